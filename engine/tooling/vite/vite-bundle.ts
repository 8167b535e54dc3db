import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin, Rolldown, UserConfig } from "vite";
import { type BundleJob, type DriverBundle, NODE_BANNER } from "../bundle-job.js";
import { START } from "../bundler.js";
import { inlineMap } from "../inline-map.js";
import { importUrlOf } from "../own-package.js";
import { loadVite } from "./find-vite.js";
import { runningEngine, shaderImports, virtualFile } from "./plugins.js";
import { runBuild } from "./run-build.js";

/** The name that Vite gives the one stylesheet of a build that does not split its CSS. */
const STYLES = "style.css";

/**
 * Has the Vite of the project in `folder` make one script of a game. It is a build in development mode, so that a test
 * sees the variables and the URLs that the game has under Vite's server, and a recording made there replays.
 */
export async function bundleWithVite(job: BundleJob, folder: string): Promise<DriverBundle> {
  const vite = await loadVite(folder);
  const start = join(dirname(job.entry), START);
  // Only a plugin may write there. It is not made, so that an interrupted build leaves nothing.
  const outDir = join(tmpdir(), `greenroom-${randomUUID()}`);
  const { config, output } = await runBuild(folder, "development", {
    logLevel: "silent",
    plugins: [
      job.host === "node" && forNode(job, vite),
      virtualFile(start, job.source),
      runningEngine(),
      shaderImports(),
      oneScript(job, start, outDir, "rolldownVersion" in vite),
    ],
  }).finally(() => rm(outDir, { recursive: true, force: true }));

  const script = output.find((file) => file.type === "chunk" && file.isEntry) as Rolldown.OutputChunk;
  const others = output.filter(({ fileName }) => !fileName.startsWith(script.fileName));
  return {
    code: script.code + inlineMap(script.map ?? { sources: [] }, (path) => pathToFileURL(resolve(outDir, path)).href),
    base: config.base,
    files: new Map(others.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source])),
    publicFolder: config.publicDir || undefined,
  };
}

/** Overrules what the config says of the output's shape, and nothing that gives the code its meaning. */
function oneScript({ host }: BundleJob, input: string, outDir: string, isRolldown: boolean): Plugin {
  const output: Rolldown.OutputOptions = {
    // Snapshots of entities go by the names of classes, which Rollup keeps anyway.
    ...(isRolldown ? { codeSplitting: false, keepNames: true } : { inlineDynamicImports: true }),
    entryFileNames: START,
    // Recordings go by the names of files.
    assetFileNames: ({ names, originalFileNames }) =>
      names[0] === STYLES && originalFileNames[0] === STYLES ? STYLES : "imported/[hash]/[name][extname]",
    banner: host === "node" ? NODE_BANNER : "",
  };
  const overrule = (config: UserConfig): void => {
    // As under Vite's server, where a relative base is the top, and a CDN is only its path.
    config.base = new URL(config.base ?? "/", "http://host").pathname;
    config.experimental = { ...config.experimental, renderBuiltUrl: undefined };
    const { rolldownOptions, rollupOptions = rolldownOptions, ...build } = config.build ?? {};
    const platform = isRolldown && host === "node" ? { platform: "node" as const } : {};
    config.build = {
      ...build,
      lib: false,
      ssr: false,
      watch: null,
      write: false,
      outDir,
      target: "esnext",
      minify: false,
      sourcemap: "hidden",
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      // The server inlines only small SVGs. In Node, a `data:` URL is the one kind that a game's own `fetch` can read.
      assetsInlineLimit: (file) => (file.endsWith(".svg") ? undefined : host === "node" && file.endsWith(".wasm")),
      rollupOptions: { ...rollupOptions, ...platform, input, output, preserveEntrySignatures: "strict" },
    };
  };
  return { name: "greenroom:one-script", enforce: "post", config: { order: "post", handler: overrule } };
}

/** Takes each library's build for Node. What is left to Node goes by its full path: the bundle does not lie beside it. */
function forNode({ leaves }: BundleJob, vite: typeof import("vite")): Plugin {
  const without = (list: readonly string[]): string[] => list.filter((name) => name !== "browser");
  return {
    name: "greenroom:for-node",
    enforce: "pre",
    config(config): void {
      const { conditions = vite.defaultClientConditions, mainFields = vite.defaultClientMainFields } =
        config.resolve ?? {};
      config.resolve = {
        ...config.resolve,
        conditions: [...without(conditions), "node"],
        mainFields: without(mainFields),
      };
    },
    async resolveId(specifier, importer = "", options) {
      if (specifier.startsWith("node:")) return { id: specifier, external: true };
      if (!leaves && !isBuiltin(specifier)) return undefined;
      const found = await this.resolve(specifier, importer, options);
      if (!found || !isAbsolute(found.id)) return isBuiltin(specifier) ? { id: specifier, external: true } : found;
      const isLeft = options.kind !== "require-call" && leaves?.(resolve(found.id), specifier, resolve(importer));
      return isLeft ? { id: importUrlOf(found.id), external: true } : found;
    },
  };
}
