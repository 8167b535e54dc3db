import { type Act, type Move, wait } from "./move.js";

/** With this few moves left, every stretch of them is tried. */
const FEW = 16;

/** Moves that show a fault. */
export interface Showing {
  readonly moves: readonly Move[];
  /** The stack of scenes before each move, as text. */
  readonly stacks: readonly string[];
  readonly frames: number;
}

/** Plays moves, and gives those of them that it took to show the fault. Gives nothing if it did not show. */
export type Trial<Shown> = (moves: readonly Move[]) => Promise<Shown | undefined>;

/**
 * Looks for fewer frames and plainer moves that show the same fault, until none are found or `goesOn` says no. `states`
 * has the game's state before each of the first moves, as text.
 */
export async function shrink<Shown extends Showing>(
  first: Shown,
  states: readonly string[],
  trial: Trial<Shown>,
  goesOn: (best: Shown) => boolean,
): Promise<Shown> {
  let best = first;
  const tried = new Set<string>();
  const attempt = async (candidate: readonly Move[]): Promise<boolean> => {
    const moves = joinWaits(candidate);
    const text = JSON.stringify(moves);
    if (tried.has(text) || !goesOn(best)) return false;
    tried.add(text);
    const shown = await trial(moves);
    if (!shown || !isBetter(shown, best)) return false;
    best = shown;
    return true;
  };

  /** Takes out each way that comes back to where it began, the longest first. */
  const cutLoops = async (placeOf: (at: number) => string | undefined): Promise<void> => {
    for (let from = 0; from < best.moves.length; from++) {
      const { moves } = best;
      const place = placeOf(from);
      const returns = place === undefined ? [] : [...moves.keys()].filter((at) => at > from && placeOf(at) === place);
      for (let count = returns.length; count > 0 && best.moves === moves; count >>= 2) {
        await attempt(
          moves.toSpliced(from, returns[count - 1] - from, ...lastNetwork(moves.slice(from, returns[count - 1]))),
        );
      }
      if (best.moves !== moves) from--;
    }
  };
  const stateBefore = new Map(first.moves.map((move, at) => [move, states[at]]));
  const arrivalAt = (at: number): string | undefined =>
    best.stacks[at] === best.stacks[at - 1] ? undefined : best.stacks[at];

  /** Where time has to pass, a stretch can still become one wait. */
  const cutStretches = async (): Promise<void> => {
    for (
      let size = best.moves.length;
      size > 0;
      size = size > FEW / 2 && best.moves.length > FEW ? Math.max(size >> 1, FEW / 2) : size - 1
    ) {
      if (size > best.moves.length) continue;
      for (let from = 0; from < best.moves.length; ) {
        const { moves } = best;
        const idle = wait(moves.slice(from, from + size).reduce((sum, move) => sum + lengthOf(move), 0));
        if (await attempt(moves.toSpliced(from, size))) continue;
        if (best.frames > moves.length * 3) await attempt(moves.toSpliced(from, size, idle));
        from += moves.length > FEW ? size : 1;
      }
    }
  };

  /** A way through a scene may wander where one or two keys, held down, would do. */
  const straighten = async (): Promise<void> => {
    for (let from = 0; from < best.moves.length; from++) {
      const { moves, stacks } = best;
      if (stacks[from] === stacks[from - 1]) continue;
      const next = stacks.findIndex((stack, at) => at > from && stack !== stacks[from]);
      const visit = moves.slice(from, next < 0 ? undefined : next);
      const codes = [
        ...new Set(visit.flatMap(({ act, with: held = [] }) => (act.type === "press" ? [act.code, ...held] : held))),
      ];
      const hold = visit.reduce((sum, move) => sum + lengthOf(move), 0);
      const ways = codes.flatMap((code, at): Move[] => {
        const alone: Move = { act: { type: "press", code }, hold, rest: 0 };
        return [alone, ...codes.slice(0, codes.length > 6 ? 0 : at).map((other) => ({ ...alone, with: [other] }))];
      });
      for (const move of ways) if (await attempt(moves.toSpliced(from, visit.length, move))) break;
    }
  };

  /** Takes out two moves that undo each other, and makes one of two that are alike. */
  const cutPairs = async (): Promise<void> => {
    for (let first = best.moves.length - 2; first >= 0; first--) {
      const { moves, stacks } = best;
      const [one, next] = moves.slice(first);
      const isAlike = next && JSON.stringify([one.act, one.with]) === JSON.stringify([next.act, next.with]);
      if (isAlike && (await attempt(moves.toSpliced(first, 2, { ...next, hold: one.hold + next.hold })))) continue;
      for (let second = first + 2; moves.length <= 2 * FEW && one && stacks[second] === stacks[first]; second++) {
        if (await attempt(moves.toSpliced(second, 1).toSpliced(first, 1))) break;
      }
    }
  };

  const simplify = async (): Promise<void> => {
    for (let at = 0; at < best.moves.length; ) {
      const { moves } = best;
      for (const move of simplerThan(moves[at])) if (await attempt(moves.with(at, move))) break;
      if (best.moves === moves) at++;
    }
  };

  // Often the straight way there is enough, or that and the last move over and over, as to empty a bag.
  const straight = withoutLoops(first.moves, states);
  await attempt([...straight, ...Array.from({ length: 2 * FEW }, () => straight.slice(-1)).flat()]);
  for (let before: Shown | undefined; before !== best && goesOn(best); ) {
    before = best;
    await cutLoops(arrivalAt);
    if (best.moves.length > FEW) await cutLoops((at) => stateBefore.get(best.moves[at]));
    for (const plain of PLAINER) await attempt(best.moves.map(plain));
    await straighten();
    await cutStretches();
    await simplify();
    await cutPairs();
  }
  return best;
}

/** Skips from each state to the last time that the game was in it. */
function withoutLoops(moves: readonly Move[], states: readonly string[]): Move[] {
  const lastTimes = new Map(moves.map((_, at) => [states[at], at]));
  const kept: Move[] = [];
  for (let from = 0; from < moves.length; ) {
    const at = lastTimes.get(states[from]) ?? from;
    kept.push(...lastNetwork(moves.slice(from, at)), moves[at]);
    from = at + 1;
  }
  return kept;
}

/** What must stay of moves that are taken out, for the network to be as they left it. */
function lastNetwork(moves: readonly Move[]): Move[] {
  return moves.filter(({ act }) => act.type === "network").slice(-1);
}

/** Each takes one thing from a move. They are tried on all moves at once, and then on each. */
const PLAINER: ((move: Move) => Move)[] = [
  ({ pace: _, ...move }) => move,
  ({ with: _, ...move }) => move,
  ({ hurries: _, ...move }) => move,
  (move) => {
    const hold = Math.min(move.hold, 1);
    return { ...move, hold, rest: Math.min(move.rest, move.act.type === "press" ? 1 - hold : 1) };
  },
];

function* simplerThan(move: Move): Iterable<Move> {
  const { act, hold, rest } = move;
  const candidates: Move[] = [
    ...PLAINER.map((plain) => plain(move)),
    ...plainerActs(act).map((plainer) => ({ ...move, act: plainer })),
    ...(move.with?.length === 2 ? move.with.map((code) => ({ ...move, with: [code] })) : []),
    ...(move.with ?? []).map((code): Move => ({ act: { type: "press", code }, hold: hold + rest, rest: 0 })),
    ...lessThan(rest).map((less) => ({ ...move, rest: less })),
    ...lessThan(hold).map((less) => ({ ...move, hold: less })),
  ];
  for (const candidate of candidates) {
    const takesTime = lengthOf(candidate) > 0 || act.type === "network";
    if (takesTime && weightOf([candidate]) < weightOf([move])) yield candidate;
  }
}

function plainerActs(act: Act): Act[] {
  if (act.type === "point") {
    const { to: _, ...click } = act;
    const { isTouch: __, ...byMouse } = act;
    return [click, byMouse];
  }
  if (act.type === "widget") {
    const { target, along, text } = act;
    const texts =
      text === undefined ? [] : [text.replaceAll("\b", ""), text.slice(0, text.length >> 1), text.slice(-1)];
    return [{ type: "widget", target, along }, ...texts.map((less) => ({ ...act, text: less }))];
  }
  if (act.type !== "network") return [];
  const half = act.cuts.length >> 1;
  const fewer = [[], act.cuts.slice(0, half), act.cuts.slice(half)].map((cuts) => ({ ...act, cuts }));
  const sooner = fewer.map((less) => ({ ...less, skip: 0 }));
  return [...sooner, ...fewer, ...lessThan(act.delay).map((delay) => ({ ...act, delay }))];
}

/** Nothing, then half, three quarters and so on up to one less. */
function lessThan(count: number): number[] {
  const smaller: number[] = [];
  for (let step = count; step > 0; step >>= 1) smaller.push(count - step);
  return smaller;
}

function joinWaits(moves: readonly Move[]): Move[] {
  const isIdle = (move?: Move): boolean => move?.act.type === "wait" && !move.with && !move.pace;
  const joined: Move[] = [];
  for (const move of moves) {
    if (isIdle(move) && isIdle(joined.at(-1))) joined.push({ ...move, rest: move.rest + (joined.pop()?.rest ?? 0) });
    else joined.push(move);
  }
  return joined;
}

/** Long frames make a run no shorter to watch, so they go first. */
function isBetter(shown: Showing, best: Showing): boolean {
  const paced = ({ moves }: Showing): number => moves.filter(({ pace }) => pace).length;
  return (paced(shown) - paced(best) || shown.frames - best.frames || weightOf(shown.moves) - weightOf(best.moves)) < 0;
}

function lengthOf({ hold, rest }: Move): number {
  return hold + rest;
}

/** How much there is to some moves. */
function weightOf(moves: readonly Move[]): number {
  const delayOf = ({ act }: Move): number => (act.type === "network" ? act.delay + act.skip : 0);
  return moves.reduce((sum, move) => sum + lengthOf(move) + delayOf(move), JSON.stringify(moves).length);
}
