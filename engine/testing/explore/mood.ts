import type { Random } from "../../core/random.js";
import { anySize, pickByWeight } from "./chance.js";
import type { Act, Move } from "./move.js";

/** The most frames that a key is held, and the share of the frames that this gets in a still scene and a lively one. */
const TEMPOS = [
  { longest: 2, still: 0.8, lively: 0.1 },
  { longest: 20, still: 0.08, lively: 0.3 },
  { longest: 60, still: 0.07, lively: 0.35 },
  { longest: 150, still: 0.05, lively: 0.25 },
];

/** A manner of playing, kept for some dozens of moves. An even mix would hardly ever empty a bag or cross a room. */
export interface Mood {
  movesLeft: number;
  /** The most frames that a key is held. */
  longest: number;
  readonly hurries: boolean;
  readonly pace: number | undefined;
  /** How much each choice is favoured, drawn when it is first met. */
  readonly likings: Map<string, number>;
}

export function plainMood(movesLeft: number): Mood {
  return { movesLeft, longest: 40, hurries: false, pace: undefined, likings: new Map() };
}

export function drawMood(random: Random, isLively: boolean): Mood {
  return {
    movesLeft: random.int(8, 40),
    longest: drawTempo(random, isLively),
    hurries: random.chance(0.2),
    pace: random.chance(0.1) ? random.pick([0.4, 2, 6]) : undefined,
    likings: new Map(),
  };
}

export function drawTempo(random: Random, isLively: boolean): number {
  return pickByWeight(random, TEMPOS, ({ longest, still, lively }) => (isLively ? lively : still) / (longest + 8))
    .longest;
}

/** Slow files, one that fails, or both. `loads` names those that the game is known to ask for. */
export function drawBadNetwork(random: Random, loads: ReadonlySet<string>): Act {
  const share = random.pick([0, 0, 0.1, 0.4, 1]);
  const cuts = [...loads].filter(() => random.chance(share));
  return drawCut(random, cuts);
}

/** A network on which one of `cuts` fails, or with none is only slow. */
export function drawCut(random: Random, cuts: string[]): Act {
  const delay = cuts.length > 0 && random.chance(0.6) ? 0 : anySize(random, 2, 90);
  return { type: "network", delay, cuts, skip: random.pick([0, 0, 0, 0, 1, 2]) };
}

/** Gives an act its timing. */
export function timeAct(random: Random, { longest, hurries, pace }: Mood, act: Act, isInMenu: boolean): Move {
  const { type } = act;
  const isQuick = type === "widget" || ((isInMenu || type === "point") && random.chance(0.85));
  const size = anySize(random, 1, isQuick ? 2 : longest);
  const isHeld = type === "press" || type === "point" || type === "widget";
  // Only a key's release may fall to the next move, since a click acts when it ends.
  const rest = type === "press" ? random.int(0, 1) : isHeld ? 1 : size * (type === "wait" ? 3 : 1);
  return {
    act,
    hold: isHeld ? size - +(type === "point" && isQuick) : 0,
    rest,
    ...(hurries && random.chance(0.7) && { hurries }),
    ...(pace && { pace }),
  };
}
