import type { Ball } from "./ball.js";
import type { Brick } from "./bricks.js";
import type { Capsule } from "./power-ups.js";

/** What the arena tells the rest of the game. */
export type ArenaEvent =
  | { type: "wall" | "paddle" | "drain"; ball: Ball }
  | { type: "dent"; brick: Brick }
  | { type: "break"; brick: Brick; points: number; combo: number }
  | { type: "catch"; capsule: Capsule }
  | { type: "laser" | "miss" | "won" | "lost" };
