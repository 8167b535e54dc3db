// Builds the package into dist/: one ES module a source file, so that a game's bundler keeps only what it uses.
import { readFile, rm } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { writeDeclarations } from "./scripts/build/declarations.js";
import { shortNames } from "./scripts/build/private-names.js";
import { readSources } from "./scripts/build/program.js";
import { rewriteImports } from "./scripts/build/rewrite-imports.js";
import { shaderModule } from "./scripts/build/shader-module.js";
import { simplify, withNames } from "./scripts/build/shrink.js";
import { shakableTwgl } from "./scripts/build/twgl.js";
import { DIST, filesUnder, ROOT, writeText } from "./scripts/files.js";

await rm(DIST, { recursive: true, force: true });

const declared = writeDeclarations();
// Exported so that `npm test` can check the names without working them out again.
export const sources = readSources();
export const names = shortNames(sources);

const twgl = await shakableTwgl();
for (const [name, text] of Object.entries(twgl.files)) await writeText(join(DIST, "vendor/twgl", name), text);

for (const path of filesUnder("shaders").filter((file) => file.endsWith(".glsl"))) {
  await writeText(join(DIST, `${path}.js`), shaderModule(await readFile(join(ROOT, path), "utf8")));
}

/** @type {import("esbuild").Plugin} */
const packaged = {
  name: "packaged",
  setup({ onLoad }) {
    const files = new Map(sources.files.map((file) => [resolve(file.fileName), file]));
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const file = files.get(path);
      if (!file) return undefined;
      const text = withNames(file, names);
      simplify(file, text, sources.checker);
      const map = text.generateMap({ source: basename(path), includeContent: true, hires: "boundary" });
      const twglFolder = relative(dirname(path), join(ROOT, "vendor/twgl")).replaceAll("\\", "/");
      const code = rewriteImports(text.toString(), twglFolder, twgl.namespaces);
      return { contents: `${code}\n//# sourceMappingURL=${map.toUrl()}`, loader: "ts" };
    });
  },
};

await build({
  absWorkingDir: ROOT,
  entryPoints: sources.files.map((file) => file.fileName),
  outbase: ROOT,
  outdir: DIST,
  format: "esm",
  target: "es2022",
  sourcemap: true,
  plugins: [packaged],
});

await declared;
