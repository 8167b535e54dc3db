import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { InlineConfig, Plugin, ResolvedConfig, Rolldown } from "vite";
import { GreenroomError, messageOf } from "../../core/error.js";
import { configFor, loadVite } from "./find-vite.js";

export interface ViteOutput {
  readonly config: ResolvedConfig;
  readonly output: (Rolldown.OutputChunk | Rolldown.OutputAsset)[];
  /** The files that went into it, or into a worker of its. */
  readonly inputs: string[];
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
  const ids: string[] = [];
  const collect = (): Plugin => ({
    name: "greenroom:inputs",
    generateBundle(_, bundle): void {
      const assets = Object.values(bundle).flatMap((file) => (file.type === "asset" ? file.originalFileNames : []));
      for (const id of [...this.getModuleIds(), ...assets]) ids.push(id);
    },
  });
  const listen: Plugin = {
    ...collect(),
    // A file that becomes a `data:` URL leaves no other trace.
    config({ build: { assetsInlineLimit: limit } = {} }) {
      const assetsInlineLimit = (file: string, content: Buffer): boolean | undefined => {
        ids.push(file);
        return typeof limit === "number" ? content.length < limit : limit?.(file, content);
      };
      return { build: { assetsInlineLimit } };
    },
    configResolved(resolved): void {
      config = resolved;
    },
  };
  // Vite takes DEV and PROD from NODE_ENV, and leaves its own variables behind for the next project to find.
  const { NODE_ENV, VITE_USER_NODE_ENV } = process.env;
  if (builds++ === 0) environment = { NODE_ENV, VITE_USER_NODE_ENV };
  process.env.NODE_ENV = mode;
  try {
    const listening = { plugins: [inline.plugins, listen], worker: { plugins: () => [collect()] } };
    const result = await vite.build(configFor(folder, { ...inline, ...listening, mode }));
    const files = new Set(ids.map((id) => resolve(config.root, id.replace(/\?.*/, ""))));
    const output = [result].flat().flatMap((built) => ("output" in built ? built.output : []));
    return { config, output, inputs: [...files].filter(existsSync) };
  } catch (thrown) {
    throw thrown instanceof GreenroomError ? thrown : new GreenroomError("GAME_INVALID", explain(thrown), thrown);
  } finally {
    if (--builds === 0) restoreEnvironment();
  }
}

function restoreEnvironment(): void {
  for (const [name, value] of Object.entries(environment ?? {})) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}

/** Vite's message, without its colours and the stack of the plugin that gave it. */
function explain(thrown: unknown): string {
  return stripVTControlCharacters(messageOf(thrown))
    .replace(/\n +at .*/g, "")
    .trim();
}
