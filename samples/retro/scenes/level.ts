import { type Graphics, type Hasher, keepPresses } from "greenroom-engine";
import { DOWN, LEFT, RIGHT, UP } from "../rules/ground.js";
import { FULL_LAMP, type Happening, Mine } from "../rules/mine.js";
import { Chimes } from "../view/chimes.js";
import { Crumbs } from "../view/crumbs.js";
import { drawCreatures, drawStatus } from "../view/mine-view.js";
import { Resident } from "./resident.js";

const CONTROLS = [
  ["left", LEFT],
  ["right", RIGHT],
  ["up", UP],
  ["down", DOWN],
] as const;
const POINTS: Partial<Record<Happening, number>> = { gem: 100, crystal: 250, beetle: 400, glowcap: 50 };
/** The share of the lamp below which the mine grows dark. */
const DUSK = 0.35;

export class Level extends Resident {
  override touchActions = ["left", "right", "up", "down", "pause"];
  mine!: Mine;
  readonly #crumbs = new Crumbs();
  #chimes!: Chimes;
  /** The latest press, kept until the mole can act on it, so that a tap in mid-stride is not lost. */
  #tapped = 0;

  override load(): void {
    super.load();
    this.#chimes = this.use(Chimes);
    keepPresses(this.input, ["pause"]);
  }

  override activate(): void {
    super.activate();
    this.mine = new Mine(this.random, this.run.depth, (what, cell) => this.#hear(what, cell));
    this.terrain.show(this.mine.ground);
    this.#crumbs.clear();
    this.#tapped = 0;
  }

  override fixedUpdate(): void {
    const { mine, run } = this;
    if (this.isLeaving) return;
    if (this.input.pressed("pause")) this.#offerMenu();
    const state = mine.step(this.#steer());
    this.#crumbs.step();
    this.lights.lamp = Math.min(mine.lamp / FULL_LAMP / DUSK, 1);
    if (state !== "home") return;
    run.bonus = Math.ceil(mine.lamp / 60) * 20;
    run.earn(run.bonus);
    run.depth++;
    this.leaveFor("tally");
  }

  override draw(g: Graphics): void {
    drawCreatures(g, this.painter, this.mine);
    this.#crumbs.draw(g, this.painter);
    drawStatus(g, this.painter, this.mine, this.run);
  }

  override hashState(hasher: Hasher): void {
    const { state, lamp, gems, mole, beetles, boulders, ground } = this.mine;
    hasher.add(state, lamp, gems, mole, beetles, boulders, this.#tapped);
    hasher.section("run").add(this.run);
    hasher.section("ground").add(ground.tiles);
  }

  async #offerMenu(): Promise<void> {
    if ((await this.scenes.push("pause")) === "quit") this.leaveFor("main");
  }

  #steer(): number {
    const { input } = this;
    const { mole } = this.mine;
    let held = 0;
    for (let i = 0; i < CONTROLS.length; i++) {
      const [action, way] = CONTROLS[i];
      if (input.pressed(action)) this.#tapped = way;
      if (input.down(action) && (!held || way === mole.way)) held = way;
    }
    const way = this.#tapped || held;
    if (mole.stepsLeft <= 1) this.#tapped = 0;
    return way;
  }

  #hear(what: Happening, cell: number): void {
    const points = POINTS[what] ?? 0;
    this.run.earn(points);
    this.#crumbs.burst(what, cell, points);
    this.#chimes.play(what);
    if (what !== "hurt") return;
    this.run.lives--;
    this.lights.flash();
    this.timers.after(1.2, () => (this.run.lives > 0 ? this.mine.revive() : this.leaveFor("tally")));
  }
}
