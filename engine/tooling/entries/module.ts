import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { Worker } from "node:worker_threads";
import { GreenroomError } from "../../core/error.js";
import { bundle, bundleOptions, ownEngine } from "../bundler.js";
import { specifierOf } from "../paths.js";
import type { EntryKind, Project } from "./kind.js";

const USUAL_ENTRIES = ["main", "src/main", "index", "src/index", "game", "src/game"].flatMap((name) => [
  `${name}.ts`,
  `${name}.js`,
]);
/** For a game that never yields. One that only waits gets a second. */
const PATIENCE_MS = 20_000;

/** Exits with 3 if the export is wrong. A game that throws or waits may only be missing a page, which proves nothing. */
const PROBE = `
  const giveUp = () => setTimeout(() => process.exit(0), 1000).unref();
  globalThis.fetch = () => new Promise(() => {});
  import("data:text/javascript," + encodeURIComponent(require("node:worker_threads").workerData)).then(async ({ default: game }) => {
    if (typeof game.default !== "function" || /^class\\b/.test(game.default)) process.exit(3);
    giveUp();
    const app = await game.default({ loop: "manual" });
    process.exit(typeof app?.step === "function" ? 0 : 3);
  }).catch(() => process.exit(0));`;

/** A module that default-exports `createGame(options)`. */
export const MODULE_ENTRY: EntryKind = {
  claims: () => true,
  findIn(folder) {
    const files = USUAL_ENTRIES.map((name) => join(folder, name)).filter(existsSync);
    // In a Vite project, main.ts is often the page's script.
    return files.find(hasDefaultExport) ?? files[0];
  },
  locate(entry) {
    const folder = dirname(entry);
    const isTop = existsSync(join(folder, "package.json"));
    // The folder above counts only if it is the top of the package, as with src/main.ts.
    const isNested = !isTop && existsSync(join(folder, "../package.json"));
    const page = [folder, ...(isNested ? [dirname(folder)] : [])].map((at) => join(at, "index.html")).find(existsSync);
    const title = basename(!isTop && basename(folder) === "src" ? dirname(folder) : folder);
    return { entry, page, root: page ? dirname(page) : folder, title };
  },
  importGame: (entry) => `import createGame from ${specifierOf(entry)};`,
  read: async () => ({ diagnostics: [], checkStart: checkExport }),
};

/** By the look of it. */
export function hasDefaultExport(file: string): boolean {
  return existsSync(file) && /\bexport\s*(default\b|\{[^}]*\bdefault\b)/.test(readFileSync(file, "utf8"));
}

/** The default export must make an application. It is tried headless, in a worker. */
async function checkExport(project: Project): Promise<void> {
  const source = `export * as default from ${JSON.stringify(project.entry)};`;
  const built = await bundle({ ...bundleOptions(project, source), plugins: [ownEngine()] }).catch((thrown) => {
    // Code that does not build is for the command to report in its own way.
    if (thrown.code !== "GAME_INVALID") throw thrown;
  });
  if (!built) return;
  const worker = new Worker(PROBE, {
    eval: true,
    workerData: built.outputFiles[0].text,
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  const [code] = await once(worker, "exit", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => []);
  await worker.terminate();
  const rule = "must default-export createGame(options), a function that returns the Application";
  if (code === 3) throw new GreenroomError("GAME_INVALID", `${relative(".", project.entry)} ${rule}.`);
}
