// A count that rises, or a game that stands still, may be innocent. These try to clear it before it is called a fault.
import type { Arena } from "./arena.js";
import { type Move, wait } from "./move.js";
import type { Run } from "./run.js";
import type { Glance, Growth, Sight } from "./sight.js";

/** More than a game has kinds of transition, or a pool has items, each of which is made once. */
const CERTAIN_RISES = 40;
/** The frames that things get to end by themselves: five minutes. */
const LONGEST_LIFE = 18_000;
/** Real seconds after which a `load()` that awaits something other than the engine is given up. */
const LONGEST_LOAD = 10;

/**
 * Makes the moves that led to the latest rise again and again, then waits. Returns whether the count only grew. With
 * `isBrief` it makes only those of them that changed the scene, which repeat better but may not be enough.
 */
export async function isLeak(run: Run, { name, rises }: Growth, isBrief: boolean): Promise<boolean> {
  const growthIn = ({ growths }: Glance): Growth | undefined => growths.find((growth) => growth.name === name);
  const trip = latestTrip(run, isBrief);
  for (let trips = rises, now = rises; now < CERTAIN_RISES; trips++) {
    await run.play(trip);
    now = growthIn(run.glance)?.rises ?? 0;
    if (!run.goesOn || now < trips * 0.7) return false;
  }
  const hasFallen = (glance: Glance): boolean => (growthIn(glance)?.excess ?? 0) < CERTAIN_RISES / 2;
  await run.play(
    Array.from({ length: 30 }, () => wait(LONGEST_LIFE / 30)),
    hasFallen,
  );
  return run.goesOn && !hasFallen(run.glance);
}

/** The moves since the run last came to the scenes that it is in now. */
export function latestTrip({ moves, glances, glance: now }: Run, isBrief = false): Move[] {
  const isArrival = ({ stack, arrivals }: Glance, at: number): boolean =>
    `${stack}` === `${now.stack}` && arrivals < now.arrivals && arrivals !== glances[at - 1]?.arrivals;
  const from = Math.max(glances.findLastIndex(isArrival), 0);
  if (!isBrief) return moves.slice(from);
  const changes = moves.filter((_, at) => at >= from && glances[at + 1].arrivals > glances[at].arrivals);
  return changes.map(({ act, hold, rest }) => ({ act, hold, rest: rest + 1 }));
}

/** Plays the run again, with real time to spare. If that was all it took, later runs get it too. */
export async function isEndlessLoad(arena: Arena, { seed, moves }: Run): Promise<boolean> {
  arena.patience = LONGEST_LOAD;
  const again = await arena.start(seed, moves);
  await again.end();
  return again.glance.trouble?.kind === "loading";
}

/**
 * A change was asked for in the move `asked` and had failed by the move `failed`, and no play since has led to another
 * scene. That may be a hard level. It is a dead end if one touch was enough to ask, or if input now changes nothing.
 */
export async function isDeadEnd(arena: Arena, run: Run, asked: number, failed: number, sight: Sight): Promise<boolean> {
  const { seed, moves, glances } = run;
  const probe = moves.slice(failed);
  const matters = async (count: number, input: Move[], show: (run: Run) => unknown): Promise<boolean> => {
    const idle = input.map(({ hold, rest }) => wait(hold + rest));
    const [played, left] = [await watch(count, input, show), await watch(count, idle, show)];
    return played !== left;
  };
  const watch = async (count: number, input: Move[], show: (run: Run) => unknown): Promise<string> => {
    const twin = await arena.start(seed, moves.slice(0, count));
    const shown: unknown[] = [];
    for (const move of input) {
      await twin.play([{ ...move, hurries: true }]);
      shown.push(await show(twin));
    }
    await twin.end();
    return JSON.stringify(shown);
  };
  const change = ({ glance }: Run): unknown => [glance.isChanging, glance.arrivals];
  const state = async (twin: Run): Promise<unknown> => [change(twin), (await twin.look())?.state];

  // A touch within one frame moves nobody into a door.
  const isDirect = glances[asked].arrivals === glances[failed].arrivals;
  if (isDirect && (await matters(asked, [{ act: moves[asked].act, hold: 0, rest: 1 }], change))) return true;
  if (await matters(failed, probe, state)) return false;
  if (sight.widgets.length === 0 && !sight.buttons.some(({ isRead }) => isRead)) return true;
  // The state may be out of sight, so input must be seen to have mattered before.
  const arrival = glances.findIndex(({ arrivals }) => arrivals === glances[failed].arrivals);
  return matters(arrival, probe, state);
}
