import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { BuildOptions } from "esbuild";
import { DIST, ROOT } from "../files.js";
import { FROM_SOURCE as SOURCE_OPTIONS } from "../source-bundle.js";

/** The built file that stands for an import of the engine's source. Test code has none, and stays as it is. */
export function builtFile(specifier: string, folder: string): string | undefined {
  const source = specifier === "greenroom-engine" ? join(ROOT, "engine/index.ts") : resolve(folder, specifier);
  const path = relative(ROOT, source);
  const built = join(DIST, path.replace(/\.ts$/, ".js"));
  return /^engine[\\/].*\.[jt]s$/.test(path) && existsSync(built) ? built : undefined;
}

/** Takes the place of source-bundle.ts in the tests that run against dist/. */
export const FROM_SOURCE = {
  ...SOURCE_OPTIONS,
  plugins: [
    {
      name: "from-dist",
      setup({ onResolve }): void {
        onResolve({ filter: /^\.|^greenroom-engine$/ }, ({ path, resolveDir }) => {
          const built = builtFile(path, resolveDir);
          return built ? { path: built } : undefined;
        });
      },
    },
  ],
} satisfies BuildOptions;
