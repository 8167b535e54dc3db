import { readFile } from "node:fs/promises";
import { resolve, sep } from "node:path";
import type { Plugin } from "vite";
import { entryPoints } from "../own-package.js";
import { readShader, SHADER } from "../shader-file.js";

/** Lets a shader file be imported as text, with its includes, unless another plugin has made a module of it. */
export function shaderImports(): Plugin {
  return {
    name: "greenroom:shaders",
    enforce: "post",
    async transform(code, id) {
      if (!SHADER.test(id) || code !== (await readFile(id, "utf8").catch(() => undefined))) return undefined;
      const { text, included } = readShader(resolve(id));
      for (const file of included) this.addWatchFile(file);
      return { code: `export default ${JSON.stringify(text)};`, map: { mappings: "" }, moduleType: "js" };
    },
  };
}

/** Gives the game the engine that is running, so that no two copies meet. `others` gives files for more specifiers. */
export function runningEngine(others: Record<string, string> = {}): Plugin {
  const files = new Map([...entryPoints(), ...Object.entries(others)]);
  return {
    name: "greenroom:running-engine",
    enforce: "pre",
    // A host and the game get the same copy of a library: the game's.
    config: () => ({ resolve: { dedupe: ["three", "pixi.js"] } }),
    resolveId(specifier, importer) {
      const file = files.get(specifier);
      return file && this.resolve(idOf(file), importer);
    },
  };
}

/** Serves `code` as if it were the file at `path`. */
export function virtualFile(path: string, code: string): Plugin {
  const id = idOf(path);
  return {
    name: "greenroom:virtual-file",
    enforce: "pre",
    resolveId: (specifier) => (idOf(specifier) === id ? id : undefined),
    load: (asked) => (asked === id ? code : undefined),
  };
}

/** Vite names a file by its path with forward slashes. */
export function idOf(file: string): string {
  return file.replaceAll(sep, "/");
}
