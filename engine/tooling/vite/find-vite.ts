import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { InlineConfig, Plugin } from "vite";
import { GreenroomError, messageOf } from "../../core/error.js";
import { ownPackage } from "../own-package.js";

const CONFIGS = ["js", "mjs", "ts", "cjs", "mts", "cts"].map((extension) => `vite.config.${extension}`);

/**
 * The folder in which one would run `vite` for this file, if its project has Vite: by a config, or by name in its
 * package.json. Merely being installed proves nothing, since vitest brings it.
 */
export function findVite(file: string): string | undefined {
  const folder = dirname(file);
  if (configIn(folder)) return folder;
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) return folder === file ? undefined : findVite(folder);
  // The engine has Vite only to test its plugin.
  return folder !== ownPackage().folder && listsVite(manifest) ? folder : undefined;
}

/** `inline`, laid over the project's own config as if `vite` were run in `folder`. */
export function configFor(folder: string, inline: InlineConfig): InlineConfig {
  // An inline root would win over the config's own.
  const root: Plugin = {
    name: "greenroom:root",
    config: { order: "pre", handler: (config) => ({ root: resolve(folder, config.root ?? ".") }) },
  };
  return { ...inline, configFile: configIn(folder) ?? false, plugins: [root, inline.plugins] };
}

/** The Vite that the project in `folder` has installed. */
export function loadVite(folder: string): Promise<typeof import("vite")> {
  let manifest: string;
  try {
    manifest = createRequire(join(folder, "package.json")).resolve("vite/package.json");
  } catch (thrown) {
    const message = `${folder} is a Vite project, but Vite is not installed there: npm i -D vite`;
    throw new GreenroomError("PACKAGE_MISSING", message, thrown);
  }
  return import(new URL("dist/node/index.js", pathToFileURL(manifest)).href);
}

function configIn(folder: string): string | undefined {
  return CONFIGS.map((name) => join(folder, name)).find(existsSync);
}

function listsVite(manifest: string): boolean {
  try {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(manifest, "utf8").trim());
    return "vite" in { ...dependencies, ...devDependencies };
  } catch (thrown) {
    throw new GreenroomError("GAME_INVALID", `${manifest} cannot be read: ${messageOf(thrown)}`, thrown);
  }
}
