import type { Pause } from "../shared/pause.js";
import type { Level } from "./scenes/level.js";
import type { Result } from "./scenes/result.js";
import type { Title } from "./scenes/title.js";

export interface Game {
  main: Title;
  level: Level;
  pause: Pause;
  result: Result;
}

/** A match so far. It travels from scene to scene as args. */
export interface Match {
  players: 1 | 2;
  /** Both ships' points on each planet that has been played. Its length is the index of the next. */
  scores: number[][];
}

/** The least that shows is a square. A wide screen sees more to the sides, and an upright phone above and below. */
export const SIDE = 540;
export const MIDDLE = SIDE / 2;
export const SHIP_COLORS = ["#3fe0ff", "#ff5fa8"];

export function nameOf(match: Match, ship: number): string {
  return match.players === 1 ? ["YOU", "PILOT"][ship] : ["CYAN", "PINK"][ship];
}

export function planetsWon(match: Match, ship: number): number {
  return match.scores.filter((pair) => pair[ship] > pair[1 - ship]).length;
}
