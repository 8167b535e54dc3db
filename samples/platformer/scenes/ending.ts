import { easeOutQuad, fade, type Graphics, Group, PolygonNode, Scene, Stage } from "greenroom-engine";
import { GO_ON, hintFor } from "../../shared/hints.js";
import type { Game } from "../game.js";
import type { Score } from "../levels.js";
import { Band } from "../sound/band.js";
import { flame } from "../view/art.js";
import { loadCape } from "../view/cape.js";
import { GOLD, INK, write } from "../view/style.js";

/** Seconds before a press can leave, so that a last jump does not skip it. */
const LINGER = 1.5;

export class Ending extends Scene<Game, Score> {
  readonly #beam = new Group({ alpha: 0.12, blend: "add" });

  override async load(): Promise<void> {
    const cape = await loadCape(this);
    const lighthouse = cape.map.object("lighthouse");
    const lantern = this.use(Stage).add(new Group({ x: lighthouse.x, y: lighthouse.bounds.y + 20, z: 1 }));
    lantern.add(flame(cape.art, 0, 1)).scale = 1.5;
    lantern.add(this.#beam);
    for (const spread of [16, 32, 48])
      this.#beam.add(new PolygonNode([0, 0, 420, -spread, 420, spread], { color: GOLD }));
    cape.place("wick", "cheer", 246);
    cape.place("cast", "frog", 316);
    for (const x of [52, 100]) {
      this.tweens.to(cape.place("cast", "boat", x - 40, 230), { x }, { duration: 3, easing: easeOutQuad });
    }
    cape.place("cast", "smile", 206, 186);
  }

  override activate(): void {
    this.app.use(Band).music("cape");
  }

  override fixedUpdate(): void {
    if (this.age < LINGER || !this.input.pressed("next")) return;
    this.scenes.loadAndActivate("main", { transition: fade({ color: INK }) });
  }

  override update(): void {
    this.#beam.scaleX = Math.cos(this.age * 0.7 + 2);
  }

  override drawUi(g: Graphics): void {
    const { coins, retries } = this.args;
    write(g, "The boats come home", 150, 10, { size: 16, align: "center", color: GOLD });
    write(g, `Coins: ${coins}    Times snuffed: ${retries}`, 150, 32, { align: "center" });
    if (this.age > LINGER) write(g, `${hintFor(this.input, GO_ON)} to play again`, 222, 166, { align: "center" });
  }
}
