import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "../../engine/tooling/browsers.js";
import { OPTIONAL_FOLDERS, ROOT } from "../files.js";

/** Bytes gzipped. The game is over its target, as docs/performance.md says; the limit keeps it from growing unnoticed. */
const TARGET = 64_000;
export const LIMIT = 84_000;
const OPTIONAL = [...OPTIONAL_FOLDERS, "gl-matrix"];

export interface BundleSize {
  gzipped: number;
  /** Minified bytes by path. */
  files: Record<string, number>;
}

/** Bundles size-game.ts from dist/, as a user's build would. */
export async function measureBundle(): Promise<BundleSize> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/checks/size-game.ts"],
    // Our tsconfig.json would map the package's name to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    target: OLDEST_BROWSERS,
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, input]) => input.bytesInOutput);
  return {
    gzipped: gzipSync(outputFiles[0].contents).length,
    files: Object.fromEntries(inputs.map(([path, input]) => [path, input.bytesInOutput])),
  };
}

export function sizeFaults({ gzipped, files }: BundleSize): string[] {
  const strays = Object.keys(files).filter((path) => OPTIONAL.includes(partOf(path)));
  return [
    ...(gzipped > LIMIT ? [`The two-scene game is ${gzipped} bytes gzipped, over the limit of ${LIMIT}`] : []),
    ...strays.map((path) => `${path} is optional, but is in the bundle of a game that does not use it`),
  ];
}

/** A table by folder, or by file. Gzip works on the whole, so each row's part of it is an estimate. */
export function sizeReport({ gzipped, files }: BundleSize, byFile: boolean): string {
  const rows = new Map<string, number>();
  let total = 0;
  for (const [path, bytes] of Object.entries(files)) {
    const row = byFile ? path : partOf(path);
    rows.set(row, (rows.get(row) ?? 0) + bytes);
    total += bytes;
  }
  const line = (minified: number | string, zipped: number | string, name: string): string =>
    `${String(minified).padStart(9)}${String(zipped).padStart(9)}  ${name}`;
  return [
    line("minified", "gzipped", ""),
    ...[...rows].sort((a, b) => b[1] - a[1]).map(([name, n]) => line(n, `~${Math.round((n / total) * gzipped)}`, name)),
    line(
      total,
      gzipped,
      `in all; the target is ${TARGET}${gzipped > TARGET ? " (missed)" : ""} and the limit ${LIMIT}`,
    ),
  ].join("\n");
}

function partOf(path: string): string {
  return /^(?:dist\/(?:engine\/)?|.*node_modules\/)([^/]+)/.exec(path)?.[1] ?? "the game";
}
