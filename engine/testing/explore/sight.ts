import type { Point, Rect } from "../../core/geometry.js";
import type { Target } from "./move.js";

/** How long a game must have got nowhere to count as stuck: 20 seconds. */
export const STUCK_FRAMES = 1200;
/** On how many returns to a scene a count must have risen to be worth a closer look, and to show in a replay. */
export const SUSPECT_RISES = 3;

/** Where a run stands after a move. */
export interface Glance {
  frames: number;
  /** Of game time. */
  seconds: number;
  /** The names of the scenes, bottom to top. */
  stack: string[];
  /** How many times a scene has been entered or resumed. */
  arrivals: number;
  isChanging: boolean;
  /** The game has disposed of itself. */
  isOver: boolean;
  /** The counts that have risen on at least `SUSPECT_RISES` returns to one stack, and never fallen. */
  growths: Growth[];
  trouble: Trouble | undefined;
}

/** A count of things that no scene's end will free. */
export interface Growth {
  /** Tells one growth from another. */
  name: string;
  rises: number;
  /** How many more there are now than at the start of the rises. */
  excess: number;
  message: string;
}

/** What may turn out to be the end of the game's progress. */
export interface Trouble {
  /** No scene is left; a change waits for a load that stands still; a change has failed, and none has come since. */
  kind: "empty" | "loading" | "failed";
  /** In frames. */
  age: number;
  message: string;
}

/** A control that a player could work now. */
export interface Offer extends Target {
  use: "click" | "slide" | "type";
  canLift: boolean;
  takesDrops: boolean;
}

/** What a player could do now, and as much of the game's state as shows from outside. */
export interface Sight {
  /** The stack, with the args of the top scene. */
  place: string;
  /** For each action or side of an axis, its bindings, and whether the game has read it since the last look. */
  buttons: { codes: string[]; isRead: boolean }[];
  readsAxis: boolean;
  /** The keys that widgets would take. */
  menuKeys: string[];
  /** `nextPress` is waiting. */
  wantsAnyKey: boolean;
  usesWheel: boolean;
  widgets: Offer[];
  /** What shows, and the points in it where the game has something. */
  area: Rect;
  spots: Point[];
  /** Named values. A pair is a position, and a name that starts with `#` is that of a hash. */
  state: [name: string, value: Value][];
  /** The files and lazy imports asked for since the last look. */
  loads: string[];
  /** Every registered name. */
  scenes: string[];
}

export type Value = number | string | boolean | [x: number, y: number];
