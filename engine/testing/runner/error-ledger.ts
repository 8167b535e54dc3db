import type { GreenroomError } from "../../core/error.js";
import { stackOf } from "../places/stacks.js";
import { eventsOf, type Recording } from "../recording/recording.js";
import type { ReplayedError } from "../types.js";

/** Pairs the errors of a replay with those that its recording met. */
export class ErrorLedger {
  readonly all: ReplayedError[];
  /** The frames whose pictures raised one. */
  readonly #drawn: Set<number | undefined>;

  constructor(recording: Recording) {
    this.all = eventsOf(recording, "error").map(([recordedAt, , code, message, whileDrawing]) => {
      return { code, message, recordedAt, whileDrawing };
    });
    this.#drawn = new Set(this.all.filter((error) => error.whileDrawing).map((error) => error.recordedAt));
  }

  needsPicture(frame: number): boolean {
    return this.#drawn.has(frame);
  }

  /** The same error may be worded otherwise, by another browser or a minified build, so the frame counts too. */
  hear(heard: GreenroomError, frame: number, whileDrawing: boolean): void {
    const { code, message } = heard;
    // The driver maps it to the source.
    const trace = stackOf(heard);
    const open = this.all.filter(
      (error) => error.code === code && error.whileDrawing === whileDrawing && error.replayedAt === undefined,
    );
    const onTime = open.filter((error) => error.recordedAt === frame);
    const isWordedSo = (error: ReplayedError): boolean => error.message === message;
    const recorded = onTime.find(isWordedSo) ?? onTime[0] ?? open.find(isWordedSo);
    if (recorded) Object.assign(recorded, { message, trace, replayedAt: frame });
    else this.all.push({ code, message, trace, replayedAt: frame, whileDrawing });
  }
}
