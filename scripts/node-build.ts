import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { DIST, entryPoints, ROOT } from "./files.js";

/** What the main entry imports. Node would read all of each, and 400 KB of twgl.js twice, for a few functions. */
const INLINED = ["twgl.js", "gl-matrix", "image-meta", "@rgrove/parse-xml"];
/** One folder below engine/, as own-package.ts is, which finds the other modules from where it runs. */
const FOLDER = join(DIST, "engine/node");

/**
 * Writes what plain Node runs: each entry point and the command, over shared chunks, so that a process has one copy of
 * the engine. Reading a module a source file took it five times as long. It takes rolldown, since esbuild renames
 * classes as it bundles, and can only give the names back by slowing every closure.
 */
export async function buildForNode(): Promise<void> {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const packages = Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !INLINED.includes(name));
  const entries = Object.entries(entryPoints()).map(([name, file]) => [name.split("/")[1] ?? "index", file]);
  await build({
    cwd: ROOT,
    input: { ...Object.fromEntries(entries), cli: "engine/cli/main.ts", navigator: "engine/pixi/lent-navigator.ts" },
    platform: "node",
    external: (id) => packages.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: { mainFields: ["module", "main"] },
    moduleTypes: { ".glsl": "text" },
    transform: { target: "node20.19" },
    output: {
      dir: FOLDER,
      // A navigator must be lent before PixiJS is evaluated, and a chunk imports packages before other chunks.
      banner: ({ name }) => (name === "pixi" ? 'import "./navigator.js";' : ""),
      keepNames: true,
      comments: { jsdoc: false },
      sourcemap: true,
      sourcemapExcludeSources: true,
    },
  });
  writeFileSync(join(FOLDER, "LICENSES.txt"), INLINED.map(licenseOf).join("\n\n"));
}

function licenseOf(name: string): string {
  const folder = join(ROOT, "node_modules", name);
  const file = readdirSync(folder).find((entry) => entry.startsWith("LICENSE")) as string;
  return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
}
