import type { GreenroomError } from "../../core/error.js";
import type { Recording } from "../recording/recording.js";
import type { Arena } from "./arena.js";
import type { Move } from "./move.js";
import type { Run } from "./run.js";
import { type Showing, shrink } from "./shrink.js";
import { type Glance, STUCK_FRAMES } from "./sight.js";

/** The most that shrinking may take. They are counts, not times, so that its result is the same on any machine. */
const MOST_STARTS = { node: 3000, chrome: 300 };
const MOST_FRAMES = 1_000_000;
/** A replay that differs by chance must do so this many times running, or it would not do for a report. */
const REPLAYS = 10;
/** Real seconds for a `load()` that is already known not to end. */
const SHORT_PATIENCE = 0.1;

/** A fault, as one run showed it. */
export interface Evidence extends Showing {
  readonly message: string;
  readonly recording: Recording | undefined;
  /** What the game threw. */
  readonly thrown?: unknown;
}

/** A fault that has been seen, and the way to tell whether other moves show it too. */
export interface Case {
  readonly kind: "error" | "leak" | "stuck" | "mismatch";
  readonly first: Evidence;
  trial(moves: readonly Move[], isFresh?: boolean): Promise<Evidence | undefined>;
}

/** For a run that has ended with a fault. */
export function errorCase(arena: Arena, run: Run, fault: GreenroomError): Case {
  const show = (shown: Run, { message, cause }: GreenroomError): Evidence => ({
    ...evidenceOf(shown, message),
    thrown: cause,
  });
  return {
    kind: fault.message.startsWith("Leaked") ? "leak" : "error",
    first: show(run, fault),
    async trial(moves, isFresh) {
      const again = await arena.start(run.seed, moves, { isFresh });
      await again.end();
      return again.fault && isSameFault(again.fault.message, fault.message) ? show(again, again.fault) : undefined;
    },
  };
}

/** For a run that has ended, in which the count of that name has grown. */
export function leakCase(arena: Arena, run: Run, name: string): Case {
  const messageIn = ({ growths }: Glance): string | undefined => growths.find((one) => one.name === name)?.message;
  return suspectCase(arena, run, "leak", [], messageIn);
}

/** For a run that has ended stuck. Its moves from `failed` on were made in vain, and are kept as they are to show that. */
export function stuckCase(arena: Arena, run: Run, failed: number): Case {
  const { kind, message = "" } = run.glance.trouble ?? {};
  if (kind === "loading") arena.patience = SHORT_PATIENCE;
  return suspectCase(arena, run, "stuck", run.moves.slice(failed), ({ trouble }) =>
    trouble && trouble.age >= STUCK_FRAMES && isSameFault(trouble.message, message) ? trouble.message : undefined,
  );
}

/** For a run that has ended, and whose replay has failed so. */
export function mismatchCase(arena: Arena, run: Run, { message }: GreenroomError): Case {
  return {
    kind: "mismatch",
    first: evidenceOf(run, message),
    async trial(moves, isFresh) {
      const again = await arena.start(run.seed, moves, { isFresh });
      await again.end();
      let error: GreenroomError | undefined;
      for (let count = isFresh ? 1 : REPLAYS; count > 0; count--) {
        error = again.fault ? undefined : again.recording && (await arena.replay(again.recording, isFresh));
        if (!error) break;
      }
      return error && evidenceOf(again, error.message);
    },
  };
}

/** Gives the least that shows the fault in a fresh load of the game's code, or nothing if even the first moves do not. */
export async function reduce(
  arena: Arena,
  found: Case,
  onBest: (best: Evidence) => void,
): Promise<Evidence | undefined> {
  const first = await found.trial(found.first.moves, true);
  if (!first) return undefined;
  const { ground } = arena;
  for (;;) {
    const lastStart = arena.starts + MOST_STARTS[ground.drawEvery === undefined ? "node" : "chrome"];
    const lastFrame = arena.frames + MOST_FRAMES;
    const best: Evidence = await shrink(first, found.trial, (sofar) => {
      onBest(sofar);
      return arena.starts < lastStart && arena.frames < lastFrame;
    });
    if (arena.isolates || !ground.reloads) return best;
    const isShared = best !== first || (await found.trial(first.moves));
    const confirmed = isShared && (await found.trial(best.moves, true));
    if (confirmed) return confirmed;
    arena.isolates = true;
  }
}

function suspectCase(
  arena: Arena,
  run: Run,
  suspect: "leak" | "stuck",
  inVain: Move[],
  messageIn: (glance: Glance) => string | undefined,
): Case {
  const show = (shown: Run, count: number): Evidence => {
    const { moves, stacks, recording, ...rest } = evidenceOf(shown, messageIn(shown.glance) ?? "");
    return {
      ...rest,
      moves: moves.slice(0, count),
      stacks: stacks.slice(0, count),
      recording: recording && { ...recording, suspect },
    };
  };
  return {
    kind: suspect,
    first: show(run, run.moves.length - inVain.length),
    async trial(moves, isFresh) {
      const again = await arena.start(run.seed, moves, { isFresh, until: messageIn });
      const { frames, trouble } = again.glance;
      if (trouble) await again.play([...inVain, ...inVain], messageIn);
      arena.frames += again.glance.frames - frames;
      await again.end();
      return !again.fault && messageIn(again.glance) ? show(again, moves.length) : undefined;
    },
  };
}

function evidenceOf({ moves, glances, glance, recording }: Run, message: string): Evidence {
  const stacks = glances.slice(0, moves.length).map(({ stack }) => stack.join(" > "));
  return { moves, stacks, frames: recording?.frames ?? glance.frames, recording, message };
}

/** Whether two messages begin alike, but for numbers, and do not name different lines of code. */
export function isSameFault(one: string, other: string): boolean {
  const [[headline, place], [otherHeadline, otherPlace]] = [one, other].map((message) => [
    message.split("\n", 1)[0].replace(/-?\d+(\.\d+)?/g, "#"),
    /^.*\n\s+at .*?([^(\s]+:\d+):\d+/.exec(message)?.[1],
  ]);
  return headline === otherHeadline && (!place || !otherPlace || place === otherPlace);
}
