import type { ReplayedError } from "../types.js";
import type { Recording } from "./recording.js";

const ENDINGS = {
  limit: "The recording stops where it reached its memory limit. Play went on, and what came later is not in it.",
  "hot-reload": "The recording stops at a hot reload, and is of the code from before it. What came later is not in it.",
  disposed: "",
};
const MASKED =
  "Typed text is masked in this recording: the game gets x's in its place, and only its scene stack is checked.";

/** What a reader of any replay of this recording must know, if it lacks something. */
export function gapsIn({ ended, masked }: Recording): string[] {
  return [ended && ENDINGS[ended], masked && MASKED].filter((line) => !!line) as string[];
}

/** One sentence on whether an error came again. */
export function verdictOn({ recordedAt, replayedAt, whileDrawing }: ReplayedError, canDraw: boolean): string {
  if (recordedAt === undefined) return `An error of a code that the recording met came at frame ${replayedAt}`;
  if (replayedAt === recordedAt) return `The recorded error came again at frame ${recordedAt}`;
  if (replayedAt !== undefined)
    return `The error recorded at frame ${recordedAt} came again, but at frame ${replayedAt}`;
  if (whileDrawing && !canDraw) {
    return `The error recorded at frame ${recordedAt} came while drawing, which Node skips. Replay it with --chrome`;
  }
  return `The error recorded at frame ${recordedAt} did not come again`;
}
