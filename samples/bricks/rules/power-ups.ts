import type { Random } from "greenroom-engine";
import { HEIGHT, PADDLE_HEIGHT, PADDLE_Y } from "./field.js";
import type { Paddle } from "./paddle.js";

export const POWERS = ["wide", "split", "fire", "laser", "slow", "life"] as const;
export type Power = (typeof POWERS)[number];

/** Seconds. 0 is a power that acts at once. */
export const DURATION: Readonly<Record<Power, number>> = { wide: 16, split: 0, fire: 6, laser: 7, slow: 9, life: 0 };

/** Dealt like a pack of cards, so that no level is short of any one kind. */
const PACK: readonly Power[] = [
  "split",
  "split",
  "split",
  "wide",
  "wide",
  "fire",
  "fire",
  "laser",
  "laser",
  "slow",
  "life",
];
const FALL_SPEED = 170;

export interface Capsule {
  readonly power: Power;
  readonly x: number;
  y: number;
  lastY: number;
}

/** The capsules that are falling, and the powers in force. */
export class PowerUps {
  readonly capsules: Capsule[] = [];
  readonly secondsLeft: Record<Power, number> = { wide: 0, split: 0, fire: 0, laser: 0, slow: 0, life: 0 };
  readonly #random: Random;
  readonly #onCatch: (capsule: Capsule) => void;
  #pack: Power[] = [];

  constructor(random: Random, onCatch: (capsule: Capsule) => void) {
    this.#random = random;
    this.#onCatch = onCatch;
  }

  has(power: Power): boolean {
    return this.secondsLeft[power] > 0;
  }

  drop(x: number, y: number, power: Power = this.#deal()): void {
    this.capsules.push({ power, x, y, lastY: y });
  }

  advance(step: number, paddle: Paddle): void {
    for (const power of POWERS) this.secondsLeft[power] = Math.max(0, this.secondsLeft[power] - step);
    for (let i = this.capsules.length - 1; i >= 0; i--) {
      const capsule = this.capsules[i];
      capsule.lastY = capsule.y;
      capsule.y += FALL_SPEED * step;
      const isLevel = Math.abs(capsule.y - PADDLE_Y - PADDLE_HEIGHT / 2) < 20;
      const isCaught = isLevel && Math.abs(capsule.x - paddle.x) < paddle.width / 2 + 18;
      if (isCaught || capsule.y > HEIGHT + 30) this.capsules.splice(i, 1);
      if (!isCaught) continue;
      this.secondsLeft[capsule.power] = DURATION[capsule.power];
      this.#onCatch(capsule);
    }
  }

  clear(): void {
    this.capsules.length = 0;
    for (const power of POWERS) this.secondsLeft[power] = 0;
  }

  #deal(): Power {
    if (this.#pack.length === 0) this.#pack = this.#random.shuffle([...PACK]);
    return this.#pack.splice(0, 1)[0];
  }
}
