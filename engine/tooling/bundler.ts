import { builtinModules } from "node:module";
import { dirname } from "node:path";
import type { BuildFailure, BuildOptions, BuildResult, Message, Plugin } from "esbuild";
import { GreenroomError, messageOf } from "../core/error.js";
import { OLDEST_BROWSERS } from "./browsers.js";
import type { Project } from "./entries/kind.js";
import { entryPoints } from "./own-package.js";
import { importPeer } from "./peer.js";
import { readShader, SHADER } from "./shader-file.js";
import { refuseViteIdioms } from "./vite-idioms.js";

/** The name of the code that a bundle starts from. */
export const START = "greenroom-start.js";
export const ENGINE = /^greenroom-engine(\/|$)/;
/** The hosts, their libraries, and the parts of PixiJS that add themselves to it. */
export const HOSTED = /^(greenroom-engine\/(three|pixi)$|three$|pixi\.js($|\/))/;

export function loadEsbuild(): Promise<typeof import("esbuild")> {
  return importPeer("esbuild", () => import("esbuild"));
}

/** What all bundles of a game have in common. `source` is the code that the bundle starts from. */
export function bundleOptions({ entry, root, define }: Pick<Project, "entry" | "root" | "define">, source: string) {
  return {
    absWorkingDir: root,
    stdin: { contents: source, resolveDir: dirname(entry), sourcefile: START },
    define,
    bundle: true,
    format: "esm",
    target: OLDEST_BROWSERS,
    // An alias is resolved from the root, so a host and the game get the same copy of a library: the game's.
    alias: { three: "three", "pixi.js": "pixi.js" },
    logLevel: "silent",
    metafile: true,
    write: false,
  } as const satisfies BuildOptions;
}

/** Gives the game the engine that is running, so that no two copies meet. */
export function ownEngine(): Plugin {
  const files = entryPoints();
  return {
    name: "own-engine",
    setup: (build) =>
      build.onResolve({ filter: ENGINE }, ({ path }) =>
        files.has(path) ? { path: files.get(path), sideEffects: false } : undefined,
      ),
  };
}

/** For a look at the game's own code. */
export function noEngine(): Plugin {
  return { name: "no-engine", setup: (build) => build.onResolve({ filter: ENGINE }, () => ({ external: true })) };
}

/** What every bundle has. {@link bundle} adds them. */
export function commonPlugins(): Plugin[] {
  return [lazyBuiltins(), refuseViteIdioms(), shaderImports()];
}

function shaderImports(): Plugin {
  return {
    name: "shader-imports",
    setup: (build) =>
      build.onLoad({ filter: SHADER, namespace: "file" }, ({ path }) => {
        try {
          const { text, included } = readShader(path);
          // As imports they are watched, and known to be part of the bundle.
          const imports = included.map((file) => `import ${JSON.stringify(file)};`).join("");
          return { contents: `${imports}export default ${JSON.stringify(text)};` };
        } catch (thrown) {
          return { errors: [{ text: messageOf(thrown) }], watchFiles: [path], watchDirs: [dirname(path)] };
        }
      }),
  };
}

/** A library may ask for a module of Node's on a path that no page takes. */
function lazyBuiltins(): Plugin {
  const filter = new RegExp(`^(node:|(${builtinModules.join("|")})$)`);
  return {
    name: "lazy-builtins",
    setup: (build) =>
      build.onResolve({ filter }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === "import-statement") return undefined;
        // A stand-in of that name may be installed.
        const { errors } = await build.resolve(path, { kind, resolveDir, pluginData: true });
        return errors.length > 0 ? { external: true } : undefined;
      }),
  };
}

export type Bundle = BuildResult<{ metafile: true; write: false }>;

export async function bundle(options: BuildOptions): Promise<Bundle> {
  const { build } = await loadEsbuild();
  try {
    const plugins = [...commonPlugins(), ...(options.plugins ?? [])];
    return await build({ ...options, plugins, metafile: true, write: false });
  } catch (thrown) {
    const { errors } = thrown as Partial<BuildFailure>;
    throw errors ? new GreenroomError("GAME_INVALID", await explain(errors), thrown) : thrown;
  }
}

/** Build errors as plain text, each with its line of code. */
export async function explain(errors: Message[]): Promise<string> {
  const { formatMessages } = await loadEsbuild();
  return (await formatMessages(errors.slice(0, 10), { kind: "error", color: false })).join("").trim();
}
