// All that needs Node. In a page's bundle node.browser.ts takes its place.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { AppOptions } from "../app/options.js";
import { GreenroomError, messageOf } from "../core/error.js";
import { refuse } from "../core/validate.js";
import { bundleEntry } from "../tooling/bundle-entry.js";
import { assetFolders } from "../tooling/driver-site.js";
import { engineFile } from "../tooling/own-package.js";
import { assetFolder, entryPath, pathOf } from "../tooling/paths.js";
import { findVite } from "../tooling/vite/find-vite.js";
import { writeWhole } from "../tooling/write-whole.js";
import { evaluatorOf } from "./evaluator.js";
import { mappingErrors } from "./places/bundled-errors.js";
import { locateInNode } from "./places/locate.js";
import { stackOf } from "./places/stacks.js";
import { traceOf } from "./places/trace.js";
import type { Link, Venue } from "./protocol.js";
import { type ReadFile, readAsset, readOnce, type Site } from "./read-asset.js";
import { checkRecording, formatRecording, parseRecording } from "./recording/format.js";
import { FORMAT, type Recording } from "./recording/recording.js";
import { type BundledGame, shareGame } from "./sharing/shared-game.js";
import type { CreateGame, NodeOptions } from "./types.js";

/** @internal */
export { locateInNode } from "./places/locate.js";
/** @internal */
export { watchInNode } from "./places/watch-in-node.js";

/** Reads a recording's file. */
export async function readRecording(file: string | URL): Promise<Recording> {
  const path = pathOf(file);
  const text = await readFile(path, "utf8").catch((error) => {
    throw new GreenroomError("RECORDING_INVALID", `The recording ${path} cannot be read: ${messageOf(error)}`, error);
  });
  return parseRecording(text, path);
}

/** Writes a recording's file, and makes its folder. It replaces an earlier recording, and no other kind of file. */
export async function writeRecording(file: string | URL, recording: Recording): Promise<void> {
  const path = pathOf(file);
  const text = formatRecording(checkRecording(recording));
  await checkRecordingFile(path);
  writeWhole(path, text);
}

/** @internal Refuses a file that is there, and is no recording. */
export async function checkRecordingFile(file: string | URL): Promise<void> {
  const path = pathOf(file);
  const present = await readFile(path, "utf8").catch(({ code }) => (code === "ENOENT" ? "" : "unreadable"));
  if (present && !present.slice(0, 100).includes(`"${FORMAT}"`)) {
    refuse("The file for a recording", path, "a new one, or an earlier recording");
  }
}

/** @internal */
export function recordingOf(source: Recording | string | URL): Promise<Recording> | Recording {
  return typeof source === "string" || source instanceof URL ? readRecording(source) : checkRecording(source);
}

/** @internal Makes a runner in this process. `isShared` is for a test that is given the application. */
export async function linkInNode(
  game: CreateGame | string | URL,
  options: NodeOptions,
  isShared = false,
): Promise<Link> {
  return (await linkerInNode(game, options, isShared, readFile))();
}

/** @internal Gives the function that makes runners. For an entry, each has the game's modules evaluated anew. */
export async function linkerInNode(
  game: CreateGame | string | URL,
  { assets, options }: NodeOptions,
  isShared = false,
  read: ReadFile = readOnce(),
): Promise<() => Promise<Link>> {
  const venueOf = (site: Site, folders: string[]): Venue => {
    const fetch: AppOptions["fetch"] = async (url, init) => {
      return (await options?.fetch?.(url, init)) ?? readAsset(site, folders, url, init, read);
    };
    return { appOptions: { retries: 0, ...options, fetch }, nextTask: () => setImmediate(), hearStrays };
  };
  if (typeof game !== "string" && !(game instanceof URL)) {
    const venue = venueOf({ base: "/", files: new Map() }, assets ? [assetFolder(assets)] : presentFolders());
    // Imported late, so that a tool which only passes entries never loads the engine itself.
    return async () => (await import("./runner/runner.js")).linkTo(game, venue);
  }
  const entry = entryPath(game);
  const { bundle, link } = await (isShared ? shareGame(entry) : bundleGame(entry));
  const venue = venueOf(bundle, assetFolders(bundle, entry, assets));
  const explain = (error: unknown): never => {
    const cause = messageOf(error) + traceOf(stackOf(error), locateInNode);
    throw new GreenroomError("GAME_INVALID", `${entry} failed as it was imported in Node: ${cause}`, error);
  };
  return async () => mappingErrors(await link(venue).catch(explain));
}

/** With an engine of its own. */
async function bundleGame(entry: string): Promise<BundledGame> {
  const boot = `import { linkTo } from ${JSON.stringify(engineFile("testing/runner/runner"))};
export default (venue) => linkTo(createGame, venue);`;
  const bundle = await bundleEntry(entry, boot, { host: "node" });
  const evaluate = evaluatorOf<(venue: Venue) => Link>(bundle.code);
  return { bundle, link: async (venue) => (await evaluate())(venue) };
}

/** Where a game that the test has imported finds its files. A Vite project's test runner gives URLs from its top. */
function presentFolders(): string[] {
  const project = findVite(resolve("package.json"));
  return project ? [join(project, "public"), resolve(".")] : [resolve(".")];
}

function hearStrays(listener: (thrown: unknown) => void): () => void {
  process.on("uncaughtException", listener).on("unhandledRejection", listener);
  return () => void process.off("uncaughtException", listener).off("unhandledRejection", listener);
}
