import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { PartialMessage, Plugin, PluginBuild } from "esbuild";
import { engineFile } from "./own-package.js";
import { isInside } from "./paths.js";

/** esbuild would drop the query and import the file itself, or else say only that it has no loader. */
const IMPORTS =
  /[?&](url|raw|inline|no-inline|worker|sharedworker|init)(&|$)|^virtual:|\.(png|jpe?g|gif|webp|avif|svg|mp3|ogg|wav|m4a|wasm|gl(b|tf)|ttf|otf|woff2?|s[ac]ss|less)$/;
/** These are text with or without the query. */
const TEXT = /\.(glsl|vert|frag|txt)\?raw$/;
const META = /import\.meta\.(env|glob)\b/;
/** Code that asks first runs under any bundler. */
const ASKS_FIRST = /typeof import\.meta\.(env|glob)|import\.meta\.(env|glob)\s*(\?|&&|\|\||\))/;

/** Fails a build by esbuild on what only Vite understands, which would otherwise fail later or give a wrong value. */
export function refuseViteIdioms(): Plugin {
  return {
    name: "vite-idioms",
    setup(build): void {
      build.onResolve({ filter: IMPORTS }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === "url-token" || TEXT.test(path)) return undefined;
        // A script's name may end like an asset's, as "hero.svg" stands for hero.svg.js.
        const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
        if (!found.suffix && /\.[cm]?[jt]sx?$/.test(found.path)) return undefined;
        return { errors: [{ text: advice(`The import of "${path}"`, "load the file through this.assets") }] };
      });
      build.onEnd(async ({ metafile }) => {
        const paths = Object.keys(metafile?.inputs ?? {}).filter((path) =>
          /^(?!.*node_modules\/).*[jt]sx?$/.test(path),
        );
        return { errors: (await Promise.all(paths.map((path) => metaIn(path, build)))).flat() };
      });
    },
  };
}

async function metaIn(path: string, { initialOptions, esbuild }: PluginBuild): Promise<PartialMessage[]> {
  const file = resolve(initialOptions.absWorkingDir ?? ".", path);
  if (isInside(resolve(engineFile("index"), ".."), file)) return [];
  const text = await readFile(file, "utf8").catch(() => "");
  if (!META.test(text) || ASKS_FIRST.test(text)) return [];
  // What a comment or a string says is no use of it, and nor is a name that --define gives a value.
  const define = { "import.meta.env": "greenroom$env", "import.meta.glob": "greenroom$glob", ...initialOptions.define };
  const { code } = await esbuild.transform(text, { loader: path.endsWith("x") ? "tsx" : "ts", define });
  const name = /greenroom\$(env|glob)/.exec(code)?.[1];
  if (!name) return [];
  const idiom = `import.meta.${name}`;
  const lines = text.split(/\r?\n/);
  const index = lines.findIndex((line) => line.includes(idiom));
  const location = { file: path, line: index + 1, column: lines[index].indexOf(idiom), lineText: lines[index] };
  const otherwise = name === "env" ? "write import.meta.env?.NAME" : "import each file by name";
  return [{ text: advice(idiom, otherwise), location }];
}

function advice(idiom: string, otherwise: string): string {
  return `${idiom} needs Vite, which this project does not have. Run "npm i -D vite", or ${otherwise}.`;
}
