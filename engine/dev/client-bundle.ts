import { dirname } from "node:path";
import type { Metafile, Plugin } from "esbuild";
import { type Bundle, bundle, bundleOptions, ENGINE, HOSTED, ownEngine } from "../tooling/bundler.js";
import { engineFile, entryPoints } from "../tooling/own-package.js";

const NODE_ONLY = /\/(chrome|vite)$/;

/** The part of a development page that never changes: the engine, and the code that reloads the game. */
export interface ClientBundle {
  /**
   * Makes a game's imports of the engine and of hosted libraries take them from the page, since a renderer lasts over
   * reloads. A page holds those libraries that its game imports, which alone need be installed.
   */
  readonly lendEngine: Plugin;
  /** The page's code for a game in the folder `root` that imports these hosted modules. */
  code(root: string, hosted: readonly string[]): Promise<string>;
}

export async function bundleClient(): Promise<ClientBundle> {
  const entry = engineFile("dev/page/connect");
  const isLent = (name: string): boolean => !NODE_ONLY.test(name) && !HOSTED.test(name);
  const engine = [...entryPoints().keys()].filter(isLent);
  const build = (source: string, root = dirname(entry), more = {}): Promise<Bundle> =>
    bundle({ ...bundleOptions({ entry, root }, source), plugins: [ownEngine()], ...more });
  const buildPage = async (specifiers: readonly string[], root?: string): Promise<string> => {
    const quoted = specifiers.map((specifier) => JSON.stringify(specifier));
    const source = [
      `import { connect } from ${JSON.stringify(entry)};`,
      ...quoted.map((specifier, i) => `import * as entry${i} from ${specifier};`),
      `connect({ ${quoted.map((specifier, i) => `${specifier}: entry${i}`).join()} });`,
    ].join("\n");
    return (await build(source, root, { sourcemap: "inline", keepNames: true })).outputFiles[0].text;
  };
  const [plain, ...exported] = await Promise.all([
    buildPage(engine),
    ...engine.map((specifier) => build(`export * from "${specifier}";`)),
  ]);
  const names = new Map(engine.map((name, i) => [name, Object.values(exported[i].metafile.outputs)[0].exports]));

  return {
    code: async (root, hosted) => (hosted.length > 0 ? buildPage([...engine, ...hosted], root) : plain),
    lendEngine: {
      name: "lend-engine",
      setup(build): void {
        build.onResolve({ filter: HOSTED }, ({ path }) => ({ path, namespace: "hosted" }));
        build.onResolve({ filter: ENGINE }, ({ path }) => (names.has(path) ? { path, namespace: "lent" } : undefined));
        build.onLoad({ filter: HOSTED, namespace: "hosted" }, ({ path }) => ({
          contents: `module.exports = greenroomLoan.modules[${JSON.stringify(path)}];`,
        }));
        build.onLoad({ filter: ENGINE, namespace: "lent" }, ({ path }) => ({
          contents: `export const { ${names.get(path)} } = greenroomLoan.modules["${path}"];`,
        }));
      },
    },
  };
}

/** The hosted modules that a build with `lendEngine` takes from the page. */
export function hostedIn(metafile: Metafile | undefined): string[] {
  return Object.keys(metafile?.inputs ?? {})
    .flatMap((input) => /^hosted:(.+)/.exec(input)?.[1] ?? [])
    .sort();
}
