import { GreenroomError } from "../../core/error.js";
import type { Recording } from "../recording/recording.js";
import type { Remote } from "../remote.js";
import type { ReplayMismatch, ReplayOptions, ReplayResult } from "../types.js";
import type { Sighting } from "./outside-watch.js";
import { lineOf, type StackFrame } from "./trace.js";

/** Gives the sightings since the last call. */
type Take = () => Sighting[] | Promise<Sighting[]>;

/** Opens the game anew, under `watchOutside` from before its code is imported, and lends it to `use`. */
export type Retrial = (use: (remote: Remote, take: Take) => Promise<void>) => Promise<void>;

type Accused = Sighting & { caller: StackFrame };

const MOST_SUSPECTS = 4;
const ADVICE: Record<Sighting["kind"], string> = {
  chance: "which has no seed. Use this.random",
  clock: "which reads the real clock. Use this.age",
  timer: "which runs on real time. Use this.timers",
  file: "which ends in real time. Use this.assets",
  storage: "which a recording does not hold. Use Saves",
  maths: "whose last bit may differ from the recording host's. Use the engine's portable maths",
};

/**
 * Passes on the outcome of a replay. One that differs is run again to find the likely cause, so that one which matches
 * patches no global and pays nothing.
 */
export async function withSuspects(
  replayed: Promise<ReplayResult>,
  recording: Recording,
  options: ReplayOptions,
  retrial: Retrial,
): Promise<ReplayResult> {
  try {
    return await replayed;
  } catch (error) {
    if (!(error instanceof GreenroomError) || error.code !== "REPLAY_MISMATCH") throw error;
    const mismatch = error.cause as ReplayMismatch;
    let found: Accused[] = [];
    // If the game cannot be opened again, the mismatch is still the news.
    await retrial(async (remote, take) => {
      found = await findSuspects(remote, take, recording, options, mismatch.frame);
    }).catch(() => {});
    if (found.length === 0) throw error;
    const suspects = found.map(({ call, caller: { file, line, column } }) => ({ call, file, line, column }));
    throw new GreenroomError(error.code, error.message + found.map(describe).join(""), { ...mismatch, suspects });
  }
}

/** The game's own calls up to `frame`, the likeliest first. */
async function findSuspects(
  remote: Remote,
  take: Take,
  recording: Recording,
  options: ReplayOptions,
  frame: number,
): Promise<Accused[]> {
  let earlier: Sighting[] = [];
  try {
    await remote.cue(recording, options, 0);
    await remote.inSlices(frame, (count) => remote.ask("playFrames", count));
    earlier = await take();
    await remote.ask("playFrames", 1);
  } catch {
    // It differs again, though a game of chance may not do so at the same step.
  }
  // Before closing, which draws.
  const sightings = [...(await take()), ...earlier.reverse()];
  await remote.close().catch(() => {});

  const byPlace = new Map<string, Accused>();
  for (const sighting of sightings) {
    const [caller] = remote.locate(sighting.stack);
    if (caller?.home === "game") byPlace.set(sighting.call + lineOf(caller), { ...sighting, caller });
  }
  const suspects = [...byPlace.values()];
  // Most sines are harmless, so they come last.
  return suspects.sort((a, b) => +(a.kind === "maths") - +(b.kind === "maths")).slice(0, MOST_SUSPECTS);
}

function describe({ call, kind, caller }: Accused, rank: number): string {
  return `\n${rank === 0 ? "Likely cause" : "Or"}: the game calls ${call}, ${ADVICE[kind]}.${lineOf(caller)}`;
}
