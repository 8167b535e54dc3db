import type { GreenroomError } from "../../core/error.js";
import type { Recording } from "../recording/recording.js";
import type { Arena } from "./arena.js";
import { entryOf } from "./chance.js";
import { type Move, wait } from "./move.js";
import type { Run } from "./run.js";
import { type Showing, shrink } from "./shrink.js";
import { type Glance, type Sight, STUCK_FRAMES } from "./sight.js";
import { latestTrip } from "./suspicions.js";

/** The most that shrinking may take. It is a count, not a time, so that its result is the same on any machine. */
const MOST_FRAMES = 800_000;
/** What starting the game counts as, in frames. */
const START = { node: 300, chrome: 3000 };
/** A replay that differs by chance must do so this many times running, or it would not do for a report. */
const REPLAYS = 10;
const FEW_VALUES = 16;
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
  /** The game's. */
  readonly seed: number | string;
  readonly first: Evidence;
  /** One that `isFinal` has a load of the game's code to itself, and a recording that is fit for a report. */
  trial(moves: readonly Move[], isFinal?: boolean): Promise<Evidence | undefined>;
}

/** For a run that has ended with a fault. */
export function errorCase(arena: Arena, run: Run, fault: GreenroomError): Case {
  const show = (shown: Run, { message, cause }: GreenroomError): Evidence => ({
    ...evidenceOf(shown, message),
    thrown: cause,
  });
  return {
    kind: fault.message.startsWith("Leaked") ? "leak" : "error",
    seed: run.seed,
    first: show(run, fault),
    async trial(moves, isFinal) {
      const again = await arena.start(run.seed, moves, { isFresh: isFinal });
      await again.end();
      return again.fault && isSameFault(again.fault.message, fault.message) ? show(again, again.fault) : undefined;
    },
  };
}

/** For a run that has ended, in which the count of that name has grown. */
export function leakCase(arena: Arena, run: Run, name: string): Case {
  const messageIn = ({ growths }: Glance): string | undefined => growths.find((one) => one.name === name)?.message;
  return {
    kind: "leak",
    seed: run.seed,
    first: evidenceOf(run, messageIn(run.glance) ?? "", "leak"),
    async trial(moves, isFinal) {
      const again = await arena.start(run.seed, moves, { isFresh: isFinal, until: messageIn });
      // So that a roundabout trip can be taken out, and a plain one made again in its place.
      const trip = isFinal || again.moves.length === 0 ? [] : latestTrip(again);
      await again.play([...trip, ...trip], messageIn);
      await again.end();
      const message = messageIn(again.glance);
      return message && !again.fault ? evidenceOf(again, message, "leak") : undefined;
    },
  };
}

/** For a run that has ended stuck. Its moves from `failed` on were made in vain, and end the recording to show that. */
export function stuckCase(arena: Arena, run: Run, failed: number): Case {
  const { kind, message = "" } = run.glance.trouble ?? {};
  const inVain = kind === "failed" ? run.moves.slice(failed) : [wait(STUCK_FRAMES)];
  // Any change is a load that stands still, for a while.
  const leastAge = kind === "loading" ? STUCK_FRAMES : 0;
  const hasLasted =
    (frames: number) =>
    ({ trouble }: Glance): boolean =>
      !!trouble && trouble.age >= frames && isSameFault(trouble.message, message);
  const show = (shown: Run, count: number): Evidence => ({
    ...evidenceOf(shown, shown.glance.trouble?.message ?? "", "stuck"),
    moves: shown.moves.slice(0, count),
  });
  if (kind === "loading") arena.patience = SHORT_PATIENCE;
  return {
    kind: "stuck",
    seed: run.seed,
    first: show(run, failed),
    async trial(moves, isFinal) {
      const again = await arena.start(run.seed, moves, { isFresh: isFinal });
      const isStuck = hasLasted(isFinal ? STUCK_FRAMES : leastAge);
      if (isFinal) await again.play([...inVain, ...inVain], isStuck);
      await again.end();
      return !again.fault && isStuck(again.glance) ? show(again, moves.length) : undefined;
    },
  };
}

/** For a run that has ended, and whose replay has failed so. */
export function mismatchCase(arena: Arena, run: Run, { message }: GreenroomError): Case {
  return {
    kind: "mismatch",
    seed: run.seed,
    first: evidenceOf(run, message),
    async trial(moves, isFinal) {
      const again = await arena.start(run.seed, moves, { isFresh: isFinal });
      await again.end();
      let error: GreenroomError | undefined;
      for (let count = isFinal ? 1 : REPLAYS; count > 0; count--) {
        error = again.fault ? undefined : again.recording && (await arena.replay(again.recording, isFinal));
        if (!error) break;
      }
      return error && evidenceOf(again, error.message);
    },
  };
}

/** Gives the least that shows the fault in a fresh load of the game, or nothing if even the first moves do not. */
export async function reduce(
  arena: Arena,
  found: Case,
  onBest: (best: Evidence) => void,
): Promise<Evidence | undefined> {
  const first = await found.trial(found.first.moves, true);
  if (!first) return undefined;
  const { ground } = arena;
  const spent = (): number => arena.frames + arena.starts * START[ground.drawEvery === undefined ? "node" : "chrome"];
  for (;;) {
    const most = spent() + MOST_FRAMES;
    const start = await found.trial(first.moves);
    const states = start ? await statesAlong(arena, found.seed, start.moves) : [];
    const best =
      start &&
      (await shrink(start, states, found.trial, (sofar) => {
        onBest(sofar);
        return spent() < most;
      }));
    const confirmed = best && (await found.trial(best.moves, true));
    if (confirmed || arena.isolates || !ground.reloads) return confirmed ?? first;
    arena.isolates = true;
  }
}

/** The state before each move. A value that is seldom the same twice, such as a time, is left out. */
async function statesAlong(arena: Arena, seed: number | string, moves: readonly Move[]): Promise<string[]> {
  const run = await arena.start(seed, []);
  const sights: (Sight | undefined)[] = [];
  const values = new Map<string, Set<string>>();
  for (const move of moves) {
    sights.push(await run.look());
    for (const [name, value] of sights.at(-1)?.state ?? []) entryOf(values, name, () => new Set()).add(`${value}`);
    await run.play([move]);
  }
  await run.end();
  const isTelling = ([name]: Sight["state"][number]): boolean => (values.get(name)?.size ?? 0) <= FEW_VALUES;
  return sights.map((sight, at) => (sight ? `${sight.place} ${sight.state.filter(isTelling)}` : `${at}`));
}

function evidenceOf(
  { moves, glances, glance, recording }: Run,
  message: string,
  suspect?: Recording["suspect"],
): Evidence {
  const stacks = glances.slice(0, moves.length).map(({ stack }) => stack.join(" > "));
  const frames = recording?.frames ?? glance.frames;
  return { moves, stacks, frames, message, recording: recording && suspect ? { ...recording, suspect } : recording };
}

/** Whether two messages begin alike, but for numbers, and do not name different lines of code. */
export function isSameFault(one: string, other: string): boolean {
  const [[headline, place], [otherHeadline, otherPlace]] = [one, other].map((message) => [
    message.split("\n", 1)[0].replace(/-?\d+(\.\d+)?/g, "#"),
    /^.*\n\s+at .*?([^(\s]+:\d+):\d+/.exec(message)?.[1],
  ]);
  return headline === otherHeadline && (!place || !otherPlace || place === otherPlace);
}
