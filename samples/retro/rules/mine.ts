import type { Random } from "greenroom-engine";
import { Scent } from "./beetles.js";
import { CELLS, COLUMNS, DOWN, type Ground, HOME, isLiquid, LEFT, RIGHT } from "./ground.js";
import { flow, quench } from "./liquids.js";
import { survey } from "./survey.js";
import { Walker } from "./walker.js";

// Times are in fixed steps.
export const FULL_LAMP = 45 * 60;
const GLOWCAP = 15 * 60;
const PACE = { air: 7, water: 14, digging: 11, pushing: 16, falling: 6 };
const WOBBLE = 36;
const WATER_BEAT = 6;
const LAVA_BEAT = 24;

export type Happening = "dig" | "gem" | "crystal" | "glowcap" | "steam" | "thud" | "beetle" | "open" | "hurt";

/** One level: all of its state and rules, and nothing of how it looks. */
export class Mine {
  readonly ground: Ground;
  /** The gems that open the door. */
  readonly quota: number;
  mole = new Walker(HOME);
  beetles: Walker[];
  /** Boulders that have come loose. They are out of the ground until they land. */
  readonly boulders: Walker[] = [];
  gems = 0;
  lamp = FULL_LAMP;
  steps = 0;
  state: "digging" | "hurt" | "home" = "digging";

  readonly #beetlePace: number;
  readonly #scent = new Scent();
  readonly #tell: (what: Happening, cell: number) => void;

  constructor(random: Random, depth: number, tell: (what: Happening, cell: number) => void) {
    this.quota = Math.min(6 + 2 * depth, 16);
    // From the third mine on there are too few gems, and the rest must be made from lava.
    const { ground, dens } = survey(random, depth, Math.min(this.quota + 2, 11));
    this.ground = ground;
    this.beetles = dens.map((cell) => new Walker(cell));
    this.#beetlePace = Math.max(16 - depth, 9);
    this.#tell = tell;
  }

  get isDoorOpen(): boolean {
    return this.gems >= this.quota;
  }

  /** `way` is where the player wants to go, or 0. Returns the state that it leaves. */
  step(way: number): Mine["state"] {
    const { ground } = this;
    this.steps++;
    if (this.steps % WATER_BEAT === 0) flow(ground, "water");
    if (this.steps % LAVA_BEAT === 0) flow(ground, "lava");
    quench(ground, this.#steam);
    this.#moveBoulders();
    this.#moveBeetles();
    if (this.state === "digging") this.#moveMole(way);
    return this.state;
  }

  /** Puts the mole back at its door, with a full lamp. */
  revive(): void {
    this.mole = new Walker(HOME);
    this.lamp = FULL_LAMP;
    this.state = "digging";
  }

  readonly #steam = (cell: number): void => this.#tell("steam", cell);

  #moveMole(way: number): void {
    const { ground, mole } = this;
    if (mole.advance()) {
      if (mole.cell === HOME && this.isDoorOpen) this.state = "home";
      else if (way) this.#walk(way);
    }
    this.lamp--;
    if (this.lamp <= 0 || ground.tiles[mole.cell] === "lava") this.#hurt();
  }

  #walk(way: number): void {
    const { ground, mole } = this;
    const to = mole.cell + way;
    const tile = ground.beside(mole.cell, way);
    if (tile === "stone" || this.boulders.some(({ cell }) => cell === to)) return;
    if (tile === "boulder") {
      if ((way !== LEFT && way !== RIGHT) || ground.beside(to, way) !== "air") return;
      ground.swap(to, to + way);
      mole.go(way, PACE.pushing);
    } else if (tile === "air" || tile === "water" || tile === "lava") {
      mole.go(way, tile === "air" ? PACE.air : PACE.water);
    } else {
      ground.set(to, "air");
      mole.go(way, PACE.digging);
      this.#tell(tile === "dirt" ? "dig" : tile, to);
      if (tile === "glowcap") this.lamp = Math.min(this.lamp + GLOWCAP, FULL_LAMP);
      if ((tile === "gem" || tile === "crystal") && ++this.gems === this.quota) this.#tell("open", HOME);
    }
  }

  #moveBoulders(): void {
    const { ground, boulders } = this;
    for (let cell = COLUMNS; cell < CELLS; cell++) {
      // The mole holds up a boulder for as long as it stands beneath it.
      if (ground.tiles[cell] !== "boulder" || !this.#canFall(cell) || cell + DOWN === this.mole.cell) continue;
      ground.set(cell, "air");
      boulders.push(new Walker(cell));
      boulders[boulders.length - 1].go(0, WOBBLE);
    }
    for (let i = boulders.length - 1; i >= 0; i--) {
      const boulder = boulders[i];
      if (boulder.way === DOWN && boulder.touches(this.mole)) this.#hurt();
      if (!boulder.advance()) continue;
      if (this.#canFall(boulder.cell)) {
        boulder.go(DOWN, PACE.falling);
        continue;
      }
      ground.set(boulder.cell, "boulder");
      boulders.splice(i, 1);
      this.#tell("thud", boulder.cell);
    }
  }

  #canFall(cell: number): boolean {
    const below = this.ground.beside(cell, DOWN);
    return below === "air" || isLiquid(below);
  }

  #moveBeetles(): void {
    const { ground, beetles, mole } = this;
    for (let i = beetles.length - 1; i >= 0; i--) {
      const beetle = beetles[i];
      if (ground.tiles[beetle.cell] !== "air" || this.boulders.some((it) => it.way === DOWN && it.touches(beetle))) {
        beetles.splice(i, 1);
        this.#tell("beetle", beetle.cell);
      } else if (beetle.touches(mole)) this.#hurt();
      if (beetle.advance()) beetle.go(this.#scent.lead(ground, beetle, mole), this.#beetlePace);
    }
  }

  #hurt(): void {
    if (this.state !== "digging") return;
    this.state = "hurt";
    this.#tell("hurt", this.mole.cell);
  }
}
