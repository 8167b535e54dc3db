import { clamp } from "greenroom-engine";
import { BRICK_HEIGHT, BRICK_WIDTH, LEFT, TOP } from "./field.js";

/** A file of assets/levels. */
export interface LevelFile {
  name: string;
  /** The ball's, at launch. */
  speed: number;
  /** The aurora's red, green and blue, from 0 to 1. */
  sky: { r: number; g: number; b: number };
  /** Beats a minute, and semitones from A. */
  music: { tempo: number; key: number };
  /** The colours of the letters a, b, c and so on. */
  colors: string[];
  /** A small letter is a brick and a capital an armoured one. `*` is a bomb, `#` is steel and `.` is nothing. */
  rows: string[];
}

export interface Brick {
  readonly kind: "plain" | "armoured" | "bomb" | "steel";
  readonly color: string;
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  /** Hits to go. At 0 it is gone. */
  health: number;
  /** Seconds until a nearby blast reaches it, or 0. */
  fuse: number;
  /** The arena's time when it was last struck. */
  struckAt: number;
}

const HEALTH = { plain: 1, armoured: 2, bomb: 1, steel: Infinity };

export function layBricks({ rows, colors }: LevelFile): Brick[] {
  const bricks: Brick[] = [];
  for (const [row, line] of rows.entries()) {
    for (const [column, sign] of [...line].entries()) {
      if (sign === ".") continue;
      const kind = sign === "*" ? "bomb" : sign === "#" ? "steel" : sign < "a" ? "armoured" : "plain";
      bricks.push({
        kind,
        color: colors["abcdefgh".indexOf(sign.toLowerCase())] ?? (kind === "bomb" ? "#ffb03a" : "#c5d0ea"),
        x: LEFT + (column + 0.5) * BRICK_WIDTH,
        y: TOP + (row + 2.5) * BRICK_HEIGHT,
        health: HEALTH[kind],
        fuse: 0,
        struckAt: -Infinity,
      });
    }
  }
  return bricks;
}

/** The nearest standing brick that a circle overlaps. */
export function brickAt(bricks: readonly Brick[], x: number, y: number, radius: number): Brick | undefined {
  let nearest: Brick | undefined;
  let least = radius * radius;
  for (const brick of bricks) {
    if (brick.health <= 0) continue;
    const dx = x - clamp(x, brick.x - BRICK_WIDTH / 2, brick.x + BRICK_WIDTH / 2);
    const dy = y - clamp(y, brick.y - BRICK_HEIGHT / 2, brick.y + BRICK_HEIGHT / 2);
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = brick;
  }
  return nearest;
}

/** Whether two bricks share a side or a corner. */
export function areNeighbours(a: Brick, b: Brick): boolean {
  return Math.abs(a.x - b.x) <= BRICK_WIDTH && Math.abs(a.y - b.y) <= BRICK_HEIGHT;
}
