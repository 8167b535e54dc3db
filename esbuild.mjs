// Builds the package into dist/: one ES module a source file, so that a game's bundler keeps only what it uses.
import { readFile, rm } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { rewriteImports } from "./scripts/build/rewrite-imports.js";
import { shaderModule } from "./scripts/build/shader-module.js";
import { shakableTwgl } from "./scripts/build/twgl.js";
import { DIST, filesUnder, ROOT, writeText } from "./scripts/files.js";
import { runTool } from "./scripts/run-tool.js";

await rm(DIST, { recursive: true, force: true });

// The compiler follows imports from the entry points, so its output also lists the files that belong in the package.
await runTool("tsc", "-p", "tsconfig.build.json");
const sources = filesUnder("dist").map((path) => path.replace(/^dist\/(.*)\.d\.ts$/, "$1.ts"));

const twgl = await shakableTwgl();
for (const [name, text] of Object.entries(twgl.files)) await writeText(join(DIST, "vendor/twgl", name), text);

for (const path of filesUnder("shaders").filter((file) => file.endsWith(".glsl"))) {
  await writeText(join(DIST, `${path}.js`), shaderModule(await readFile(join(ROOT, path), "utf8")));
}

/** @type {import("esbuild").Plugin} */
const packagedImports = {
  name: "packaged-imports",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const twglFolder = relative(dirname(path), join(ROOT, "vendor/twgl")).replaceAll("\\", "/");
      return { contents: rewriteImports(await readFile(path, "utf8"), twglFolder, twgl.namespaces), loader: "ts" };
    });
  },
};

await build({
  absWorkingDir: ROOT,
  entryPoints: sources,
  outbase: ROOT,
  outdir: DIST,
  format: "esm",
  target: "es2022",
  sourcemap: true,
  plugins: [packagedImports],
});

// The public types mention Symbol.dispose, which a consumer's own `lib` setting may lack.
const types = join(DIST, "engine/index.d.ts");
await writeText(types, `/// <reference lib="esnext.disposable" />\n${await readFile(types, "utf8")}`);
