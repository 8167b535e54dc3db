import { basename, dirname, join } from "node:path";
import type { Untyped } from "../../app/host.js";
import { entryPath } from "../../tooling/paths.js";
import { recordScript } from "../boot.js";
import { checkFrames } from "../driver.js";
import { recordingOf } from "../node.js";
import type { Sighting } from "../places/outside-watch.js";
import { withSuspects } from "../places/suspects.js";
import type { Recording } from "../recording/recording.js";
import type { FirstScene, ReplayOptions, ReplayResult, RunOptions } from "../types.js";
import { awaitLayout } from "./await-layout.js";
import { ChromeGame } from "./chrome-game.js";
import { openPage, type PageOptions } from "./open-page.js";

interface Folders {
  /** The folder for screenshots and diff pictures. Default `out/<the name of the entry's folder>`. */
  screenshots?: string;
  /** The folder of the stored images that `matchImage` compares with. Default `baselines` beside the entry. */
  baselines?: string;
}

/** The options of `openGame`. */
export type OpenOptions<Game = Untyped> = PageOptions & RunOptions & Folders & FirstScene<Game>;

/** Starts a game in headless Chrome with a manual loop, and resolves once its first scene is active. Close it after. */
export async function openGame<Game = Untyped>(options: OpenOptions<NoInfer<Game>>): Promise<ChromeGame<Game>> {
  const { seed, scene, args, stack, record, loadFrames = 0, expectErrors, drawEvery = 0 } = options as OpenOptions;
  const folder = dirname(entryPath(options.entry));
  const { screenshots = join("out", basename(folder)), baselines = join(folder, "baselines") } = options;
  checkFrames(loadFrames);
  const { page, remote } = await openPage(options, options.onScene);
  return remote.guard(async () => {
    await remote.ask("boot", { seed, scene, args, stack, record, loadFrames, expectErrors, drawEvery });
    await awaitLayout(page);
    return new ChromeGame<Game>(remote, page, screenshots, baselines);
  });
}

/** Opens a game in Chrome, runs `script` on it, closes it, and returns the recording of that run. */
export async function record<Game = Untyped>(
  entry: string | URL,
  script: (game: ChromeGame<Game>) => unknown,
  options?: Omit<PageOptions, "entry"> & RunOptions & Folders & FirstScene<NoInfer<Game>>,
): Promise<Recording> {
  return recordScript(await openGame<Game>({ ...options, entry, record: true } as OpenOptions<Game>), script);
}

/** Plays a recording, or its file, in Chrome. Rejects with `REPLAY_MISMATCH` at the first step that differs. */
export async function replay(
  entry: string | URL,
  recording: Recording | string | URL,
  options: Omit<PageOptions, "entry"> & ReplayOptions = {},
): Promise<ReplayResult> {
  const checked = await recordingOf(recording);
  const { remote } = await openPage({ ...options, entry });
  return withSuspects(remote.replay(checked, options, options.drawEvery ?? 0), checked, options, async (use) => {
    const { page, remote: again } = await openPage({ ...options, entry }, undefined, true);
    await again.guard(() => use(again, () => page.evaluate("greenroomOutside.take()") as Promise<Sighting[]>));
  });
}
