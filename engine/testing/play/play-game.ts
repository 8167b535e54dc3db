import type { Diagnostic } from "../../tooling/entries/kind.js";
import { ENTRY_KINDS } from "../../tooling/entries/kinds.js";
import { readPart } from "../../tooling/paths.js";
import { markGif, markPng, PLAY_MARK } from "../../tooling/picture-marks.js";
import { writeWhole } from "../../tooling/write-whole.js";
import { type OpenOptions, openGame } from "../chrome/open-game.js";
import { writeRecording } from "../node.js";
import { FORMAT } from "../recording/recording.js";
import { film } from "./film.js";
import { loadScript } from "./load-script.js";
import { checkReplaceable, isOurPicture } from "./pictures.js";

/** Frames between two reports of progress. */
const SLICE = 60;

/** What to do with a game. All but `frames`, which run after the script, are paths. */
export interface Plan {
  frames: number;
  script?: string;
  screenshot?: string;
  gif?: string;
  record?: string;
}

export interface Played {
  frames: number;
  visited: readonly string[];
  /** The screenshots that the script took. */
  files: string[];
  diagnostics: Diagnostic[];
}

/** Plays a game in Chrome, and writes the plan's files. It fails on a page error, a GL error or a leak. */
export async function playGame(options: OpenOptions, plan: Plan, status: (text: string) => void): Promise<Played> {
  const { screenshot, gif, record } = plan;
  for (const picture of [screenshot, gif]) if (picture) checkReplaceable(picture, isOurPicture);
  if (record) checkReplaceable(record, (path) => readPart(path, 100).includes(`"${FORMAT}"`));
  const script = plan.script ? await loadScript(plan.script) : undefined;

  status("Starting Chrome");
  const game = await openGame({ ...options, record: !!record, onScene: (name) => status(`Playing "${name}"`) });
  const finishGif = gif ? film(game) : undefined;
  const writePictures = async (): Promise<void> => {
    // The film first: it can be finished when the context is lost, and a screenshot cannot.
    if (gif && finishGif) writeWhole(gif, markGif(await finishGif(), PLAY_MARK));
    if (screenshot) writeWhole(screenshot, markPng(await game.picture(), PLAY_MARK));
  };
  return game.remote.guard(async () => {
    try {
      await script?.(game);
      for (let done = 0; done < plan.frames; done += SLICE) {
        status(`Frame ${done} of ${plan.frames}`);
        await game.step(Math.min(SLICE, plan.frames - done));
      }
    } catch (thrown) {
      // The pictures of a run that failed are the ones most needed.
      await writePictures().catch(() => {});
      throw thrown;
    }
    await writePictures();
    if (record) await writeRecording(record, await game.recording());
    const frames = await game.evaluate((app) => app.stats.frames);
    const diagnostics: Diagnostic[] = [];
    for (const { diagnose } of ENTRY_KINDS) diagnostics.push(...((await diagnose?.(game.evaluate.bind(game))) ?? []));
    await game.close();
    return { frames, visited: game.visited, files: game.taken, diagnostics };
  });
}
