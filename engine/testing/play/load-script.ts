import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { GreenroomError } from "../../core/error.js";
import { bundleBeside, importBundle } from "../../tooling/bundle-entry.js";
import { ENGINE } from "../../tooling/bundler.js";
import { specifierOf } from "../../tooling/paths.js";
import type { ChromeGame } from "../chrome/chrome-game.js";

export type Script = (game: ChromeGame) => unknown;

/** Imports a play script. It is bundled first, so it may be TypeScript and import the game's modules and shaders. */
export async function loadScript(given: string): Promise<Script> {
  const entry = resolve(given);
  if (!existsSync(entry)) throw new GreenroomError("SCRIPT_INVALID", `The script ${given} does not exist.`);
  const source = `export * as default from ${specifierOf(entry)};`;
  const { code } = await bundleBeside({ entry, source, host: "node", leaves: isPackage });
  const script = (await importBundle<{ default?: unknown }>(code)).default;
  if (typeof script === "function") return script as Script;
  throw new GreenroomError("SCRIPT_INVALID", `${given} must default-export a function that takes the game.`);
}

/** Packages are left to Node. */
function isPackage(file: string, specifier: string): boolean {
  // As source the engine imports shaders, which Node cannot.
  if (ENGINE.test(specifier)) return file.endsWith(".js") || /\/(testing|chrome)$/.test(specifier);
  return /^[\w@]/.test(specifier) && /node_modules.*\.[cm]?js$/.test(file);
}
