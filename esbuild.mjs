// Builds the package into dist/: one ES module a source file, so that a game's bundler keeps only what it uses,
// and the same code in a few chunks for Node.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./engine/tooling/browsers.js";
import { DIST, filesUnder, isShipped, ROOT } from "./scripts/files.js";
import { buildForNode } from "./scripts/node-build.js";
import { runTool } from "./scripts/run-tool.js";

const sources = filesUnder("engine").filter(isShipped);
const withShaders = sources.filter((path) => /^import .*\.glsl";$/m.test(readFileSync(join(ROOT, path), "utf8")));

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: ROOT,
  outbase: ROOT,
  outdir: DIST,
  format: "esm",
  platform: "neutral",
  target: [...OLDEST_BROWSERS, "node20.19"],
  sourcemap: true,
};

/**
 * A minifier leaves strings alone, so a shader's comments and indentation are dropped here. Its lines keep their numbers.
 * @type {import("esbuild").Plugin}
 */
const shaders = {
  name: "shaders",
  setup({ onLoad }) {
    onLoad({ filter: /\.glsl$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/ *\/\/.*|^ +/gm, ""),
      loader: "text",
    }));
  },
};

rmSync(DIST, { recursive: true, force: true });
await Promise.all([
  runTool("tsc", "-p", "tsconfig.build.json"),
  buildForNode(),
  build({ ...options, entryPoints: sources.filter((path) => !withShaders.includes(path)) }),
  // Neither Node nor a game's bundler can import a shader, so its text is bundled in. Other imports stay imports.
  build({
    ...options,
    entryPoints: withShaders,
    bundle: true,
    plugins: [shaders],
    external: ["*.js"],
    packages: "external",
  }),
]);
