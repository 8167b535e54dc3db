import { stripVTControlCharacters } from "node:util";
import type { InlineConfig, Plugin, ResolvedConfig, Rolldown } from "vite";
import { GreenroomError, messageOf } from "../../core/error.js";
import { configFor, loadVite } from "./find-vite.js";

export interface ViteOutput {
  readonly config: ResolvedConfig;
  readonly output: (Rolldown.OutputChunk | Rolldown.OutputAsset)[];
}

/** Builds under way. They share `process.env`. */
let builds = 0;
let environment: NodeJS.ProcessEnv | undefined;

/** Builds with the Vite and the config of the project in `folder`. */
export async function runBuild(
  folder: string,
  mode: "development" | "production",
  inline: InlineConfig,
): Promise<ViteOutput> {
  const vite = await loadVite(folder);
  let config!: ResolvedConfig;
  const listen: Plugin = {
    name: "greenroom:config",
    configResolved(resolved): void {
      config = resolved;
    },
  };
  // Vite takes DEV and PROD from NODE_ENV, and leaves its own variables behind for the next project to find.
  if (builds++ === 0) environment = { ...process.env };
  process.env.NODE_ENV = mode;
  try {
    const result = await vite.build(configFor(folder, { ...inline, mode, plugins: [inline.plugins, listen] }));
    return { config, output: [result].flat().flatMap((built) => ("output" in built ? built.output : [])) };
  } catch (thrown) {
    throw thrown instanceof GreenroomError ? thrown : new GreenroomError("GAME_INVALID", explain(thrown), thrown);
  } finally {
    if (--builds === 0) restoreEnvironment();
  }
}

function restoreEnvironment(): void {
  for (const name of ["NODE_ENV", "VITE_USER_NODE_ENV"]) {
    if (environment?.[name] === undefined) delete process.env[name];
    else process.env[name] = environment[name];
  }
}

/** Vite's message, without its colours and the stack of the plugin that gave it. */
function explain(thrown: unknown): string {
  return stripVTControlCharacters(messageOf(thrown))
    .replace(/\n +at .*/g, "")
    .trim();
}
