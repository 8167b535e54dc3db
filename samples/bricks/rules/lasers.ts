import { type Brick, brickAt } from "./bricks.js";
import { PADDLE_Y, TOP } from "./field.js";
import type { Paddle } from "./paddle.js";

/** Less than a brick's height a step. */
const SPEED = 780;
const RELOAD = 0.42;

export interface Bolt {
  readonly x: number;
  y: number;
  lastY: number;
}

/**
 * A gun at each end of the paddle. They fire by themselves, so that one finger is enough to play, and through steel, so
 * that no brick can hide.
 */
export class Lasers {
  readonly bolts: Bolt[] = [];
  readonly #bricks: readonly Brick[];
  readonly #onHit: (brick: Brick) => void;
  #reload = 0;

  constructor(bricks: readonly Brick[], onHit: (brick: Brick) => void) {
    this.#bricks = bricks.filter(({ kind }) => kind !== "steel");
    this.#onHit = onHit;
  }

  /** Returns whether they were ready. */
  fire(paddle: Paddle): boolean {
    if (this.#reload > 0) return false;
    this.#reload = RELOAD;
    for (const side of [-1, 1]) {
      this.bolts.push({ x: paddle.x + side * (paddle.width / 2 - 9), y: PADDLE_Y - 10, lastY: PADDLE_Y - 10 });
    }
    return true;
  }

  advance(step: number): void {
    this.#reload -= step;
    for (let i = this.bolts.length - 1; i >= 0; i--) {
      const bolt = this.bolts[i];
      bolt.lastY = bolt.y;
      bolt.y -= SPEED * step;
      const brick = brickAt(this.#bricks, bolt.x, bolt.y, 2);
      if (brick) this.#onHit(brick);
      if (brick || bolt.y < TOP) this.bolts.splice(i, 1);
    }
  }
}
