import type { Finish } from "./scenes/finish.js";
import type { Level } from "./scenes/level.js";
import type { Pause } from "./scenes/pause.js";
import type { Title } from "./scenes/title.js";

export interface Game {
  main: Title;
  level: Level;
  pause: Pause;
  finish: Finish;
}

/** How one course went. Times are in seconds. */
export interface Score {
  title: string;
  time: number;
  par: number;
  gems: number;
  allGems: number;
  falls: number;
}

/** A journey so far, which travels from scene to scene as args. */
export interface Journey {
  /** Of the course to play. */
  index: number;
  scores: Score[];
}

/** The least that shows is a square. A wide screen sees more to the sides, and an upright phone above and below. */
export const SIDE = 540;
export const MIDDLE = SIDE / 2;
export const COURSES = ["clover", "ember", "aurora"];
