import { type Graphics, Random } from "greenroom-engine";
import { Ink } from "../art/inks.js";
import { ORIGIN } from "../art/scenery.js";
import { TILE } from "../art/sprites.js";
import { columnOf, rowOf } from "../rules/ground.js";
import type { Happening } from "../rules/mine.js";
import type { Painter } from "./painter.js";

const INKS: Record<Happening, number> = {
  dig: Ink.earth + 3,
  gem: Ink.gem + 2,
  crystal: Ink.crystal + 1,
  glowcap: Ink.glow,
  steam: Ink.white,
  thud: Ink.rock + 2,
  beetle: Ink.shell,
  open: Ink.bulb,
  hurt: Ink.red,
};

interface Crumb {
  x: number;
  y: number;
  /** Pixels a step. */
  vx: number;
  vy: number;
  gravity: number;
  stepsLeft: number;
  ink: number;
  /** If above 0, this number is drawn in place of a speck. */
  points: number;
}

/** Flying specks and rising scores. They have random numbers of their own, so they cannot change a mine. */
export class Crumbs {
  readonly #random = new Random("crumbs");
  readonly #all: Crumb[] = [];

  burst(what: Happening, cell: number, points: number): void {
    const random = this.#random;
    const x = ORIGIN.x + (columnOf(cell) + 0.5) * TILE;
    const y = ORIGIN.y + (rowOf(cell) + 0.5) * TILE;
    const gravity = what === "steam" ? -0.01 : 0.07;
    const ink = INKS[what];
    for (let i = what === "dig" ? 4 : 12; i > 0; i--) {
      const [vx, vy] = [random.range(-0.7, 0.7), random.range(-1.3, 0)];
      this.#all.push({ x, y, vx, vy, gravity, stepsLeft: random.int(14, 30), ink, points: 0 });
    }
    if (points) this.#all.push({ x, y: y - TILE, vx: 0, vy: -0.25, gravity: 0, stepsLeft: 40, ink, points });
  }

  step(): void {
    for (let i = this.#all.length - 1; i >= 0; i--) {
      const crumb = this.#all[i];
      crumb.vy += crumb.gravity;
      crumb.x += crumb.vx;
      crumb.y += crumb.vy;
      if (--crumb.stepsLeft === 0) this.#all.splice(i, 1);
    }
  }

  clear(): void {
    this.#all.length = 0;
  }

  draw(g: Graphics, painter: Painter): void {
    for (const { x, y, ink, points, stepsLeft } of this.#all) {
      const size = stepsLeft > 12 ? 2 : 1;
      if (points) painter.text(g, points, Math.round(x), Math.round(y), ink, "center");
      else painter.box(g, Math.round(x), Math.round(y), size, size, ink);
    }
  }
}
