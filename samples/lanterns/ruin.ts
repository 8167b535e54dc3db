import { cos, hypot, type Random, sin } from "greenroom-engine";

const EDGE = 10.5;

export interface Lantern {
  x: number;
  z: number;
  /** From 1, when it has just been lit, to 0. */
  fuel: number;
}

/** The rules: a wisp, lanterns that it must have alight all at once, and columns in its way. */
export class Ruin {
  readonly wisp = { x: 0, z: 0, vx: 0, vz: 0 };
  readonly lanterns: Lantern[] = [];
  readonly columns: { x: number; z: number; height: number }[] = [];
  lit = 0;
  seconds = 0;

  constructor(random: Random, count: number) {
    // A sunflower's spiral spreads them evenly.
    const start = random.range(0, 6.28);
    const spots = Array.from({ length: count + 10 }, (_, i) => i < count);
    for (const [i, isLantern] of random.shuffle(spots).entries()) {
      const radius = EDGE * Math.sqrt((i + 1.5) / (count + 12));
      const [x, z] = [radius * cos(start + i * 2.4), radius * sin(start + i * 2.4)];
      if (isLantern) this.lanterns.push({ x, z, fuel: 0 });
      else this.columns.push({ x, z, height: random.range(1, x + z > 3 ? 2 : 4.5) });
    }
  }

  get isWon(): boolean {
    return this.lit === this.lanterns.length;
  }

  /** `across` and `down` are as the camera sees them. */
  step(step: number, across: number, down: number): void {
    const { wisp, isWon } = this;
    const push = 22 / Math.max(1, hypot(across, down));
    const pull = Math.max(0, hypot(wisp.x, wisp.z) - EDGE) * 4;
    wisp.vx += ((0.8 * across + 0.6 * down) * push - wisp.vx * 3 - wisp.x * pull) * step;
    wisp.vz += ((0.8 * down - 0.6 * across) * push - wisp.vz * 3 - wisp.z * pull) * step;
    wisp.x += wisp.vx * step;
    wisp.z += wisp.vz * step;
    for (let i = 0; i < this.columns.length; i++) {
      const { x, z } = this.columns[i];
      const spring = Math.max(0, 1 - hypot(wisp.x - x, wisp.z - z)) * 500 * step;
      wisp.vx += (wisp.x - x) * spring;
      wisp.vz += (wisp.z - z) * spring;
    }
    if (isWon) return;
    if (this.seconds || across || down) this.seconds += step;
    this.lit = 0;
    const burnt = step / (6 + 0.85 * this.lanterns.length);
    for (let i = 0; i < this.lanterns.length; i++) {
      const lantern = this.lanterns[i];
      lantern.fuel = hypot(wisp.x - lantern.x, wisp.z - lantern.z) < 1.1 ? 1 : Math.max(0, lantern.fuel - burnt);
      if (lantern.fuel > 0) this.lit++;
    }
  }
}
