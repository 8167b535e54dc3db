import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildOptions, Plugin } from "esbuild";
import { type BundleJob, type DriverBundle, NODE_BANNER } from "./bundle-job.js";
import { bundle, bundleOptions, ownEngine } from "./bundler.js";
import { inlineMap } from "./inline-map.js";
import { importUrlOf } from "./own-package.js";

export async function bundleWithEsbuild({ entry, source, host, leaves }: BundleJob): Promise<DriverBundle> {
  const root = dirname(entry);
  const { outputFiles } = await bundle({
    ...bundleOptions({ entry, root }, source),
    ...(host === "node" ? forNode(entry) : {}),
    outfile: join(root, "greenroom-bundle.js"),
    sourcemap: "external",
    // Snapshots of entities go by the names of classes.
    keepNames: true,
    plugins: [...(leaves ? [leaveToNode(leaves)] : []), ownEngine()],
  });
  const [code, map] = [".js", ".js.map"].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "");
  const styles = outputFiles.filter(({ path }) => path.endsWith(".css"));
  return {
    code: code + inlineMap(JSON.parse(map), (path) => new URL(path, pathToFileURL(entry)).href),
    base: "/",
    files: new Map(styles.map(({ path, text }) => [basename(path), text])),
  };
}

function forNode(entry: string): BuildOptions {
  return {
    platform: "node",
    mainFields: ["module", "main"],
    define: { "import.meta.url": JSON.stringify(pathToFileURL(entry).href) },
    banner: { js: NODE_BANNER },
  };
}

/** By their full paths, since the bundle does not lie beside them. */
function leaveToNode(leaves: NonNullable<BundleJob["leaves"]>): Plugin {
  return {
    name: "leave-to-node",
    setup: (build) =>
      build.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
        if (pluginData || kind === "require-call") return undefined;
        const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: true });
        const isLeft = found.namespace === "file" && leaves(found.path, path, importer);
        return isLeft ? { path: importUrlOf(found.path), external: true } : undefined;
      }),
  };
}
