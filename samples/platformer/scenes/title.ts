import { type Graphics, iris, Scene, Stage } from "greenroom-engine";
import type { Game } from "../game.js";
import { Band } from "../sound/band.js";
import { halo } from "../view/art.js";
import { loadCape } from "../view/cape.js";
import { nextControl } from "../view/hud.js";
import { GOLD, write } from "../view/style.js";

const FIRST_LEVEL = { index: 0, coins: 0, retries: 0 };

export class Title extends Scene<Game> {
  override async load(): Promise<void> {
    const cape = await loadCape(this);
    cape.place("cast", "sulk", 304, 134);
    cape.place("cast", "frog", 188, 224);
    const wick = cape.place("wick", "idle", 150, 224);
    this.use(Stage).add(halo(cape.art, wick.y - 19, 0.7)).x = wick.x;
  }

  override activate(): void {
    this.app.use(Band).music("cape");
    this.scenes.preload("level", { args: FIRST_LEVEL });
  }

  override fixedUpdate(): void {
    if (!this.input.pressed("next")) return;
    this.app.use(Band).play("lamp");
    this.scenes.loadAndActivate("level", { args: FIRST_LEVEL, transition: iris({ center: { x: 0.15, y: 0.68 } }) });
  }

  override drawUi(g: Graphics): void {
    write(g, "Wick", 132, 15 + Math.sin(this.age * 2) * 1.5, { size: 48, align: "center", color: GOLD });
    write(g, "and the last flame on the island", 132, 71, { align: "center" });
    if (this.age % 1.2 < 0.9) write(g, `${nextControl(this.input.lastDevice)} to begin`, 132, 92, { align: "center" });
  }
}
