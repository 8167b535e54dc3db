import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { atExit } from "./at-exit.js";
import type { BundleJob, DriverBundle } from "./bundle-job.js";
import { kindOf } from "./entries/kinds.js";
import { bundleWithEsbuild } from "./esbuild-bundle.js";
import { findVite } from "./vite/find-vite.js";
import { bundleWithVite } from "./vite/vite-bundle.js";
import { writeWhole } from "./write-whole.js";

/** Bundles a game's entry with `boot`, a piece of code that finds the game as `createGame`. */
export function bundleEntry(
  entry: string,
  boot: string,
  job: Pick<BundleJob, "host" | "leaves"> = { host: "page" },
): Promise<DriverBundle> {
  return bundleBeside({ ...job, entry, source: `${kindOf(entry).importGame(entry)}\n${boot}` });
}

/** Bundles with the project's own bundler. */
export function bundleBeside(job: BundleJob): Promise<DriverBundle> {
  const project = findVite(job.entry);
  return project ? bundleWithVite(job, project) : bundleWithEsbuild(job);
}

/** Evaluates a bundle in this process, and gives its default export. Node keeps its source map under `onUrl`'s URL. */
export async function importBundle<Default>(code: string, onUrl?: (url: string) => void): Promise<Default> {
  // Node keeps the map of a module only if this is on as it loads.
  process.setSourceMapsEnabled(true);
  const folder = mkdtempSync(join(tmpdir(), "greenroom-"));
  const remove = atExit(() => rmSync(folder, { recursive: true }));
  try {
    // Test runners compile what is imported, slowly, unless it lies in a folder of this name.
    const file = writeWhole(join(folder, "node_modules", "bundle.mjs"), code);
    const url = pathToFileURL(realpathSync(file)).href;
    onUrl?.(url);
    return (await import(url)).default;
  } finally {
    remove();
  }
}
