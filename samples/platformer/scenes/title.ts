import { button, type Graphics, iris, row, Scene, Stage, type Widget, Widgets } from "greenroom-engine";
import { GO_ON, hintFor } from "../../shared/hints.js";
import { Diary } from "../diary.js";
import type { Game } from "../game.js";
import type { LevelArgs } from "../levels.js";
import { Band } from "../sound/band.js";
import { halo } from "../view/art.js";
import { loadCape } from "../view/cape.js";
import { GOLD, WIDTH, write } from "../view/style.js";

const FIRST_LEVEL = { index: 0, coins: 0, retries: 0 };

export class Title extends Scene<Game> {
  /** Whether there is a journey to continue. */
  #hasMenu = false;
  #motto = "";

  override async load(): Promise<void> {
    const cape = await loadCape(this);
    cape.place("cast", "sulk", 304, 134);
    cape.place("cast", "frog", 188, 224);
    const wick = cape.place("wick", "idle", 150, 224);
    this.use(Stage).add(halo(cape.art, wick.y - 19, 0.7)).x = wick.x;
  }

  override activate(): void {
    const { checkpoint, mostCoins } = this.app.use(Diary);
    this.#hasMenu = checkpoint !== undefined;
    this.#motto = mostCoins > 0 ? `Most coins brought home: ${mostCoins}` : "and the last flame on the island";
    this.app.use(Band).music("cape");
    this.scenes.preload("level", { args: checkpoint ?? FIRST_LEVEL });
    if (!checkpoint) return;
    const option = (text: string, args: LevelArgs): Widget =>
      button(text, () => this.#begin(args), { id: text, width: 68, height: 18 });
    const menu = row([option("Continue", checkpoint), option("Start over", FIRST_LEVEL)]);
    this.use(Widgets).add(menu, { x: 132 - WIDTH / 2, y: 6, focus: true });
  }

  override fixedUpdate(): void {
    if (!this.#hasMenu && this.input.pressed("next")) this.#begin(FIRST_LEVEL);
  }

  override drawUi(g: Graphics): void {
    write(g, "Wick", 132, 15 + Math.sin(this.age * 2) * 1.5, { size: 48, align: "center", color: GOLD });
    write(g, this.#motto, 132, 71, { align: "center" });
    if (this.#hasMenu || this.age % 1.2 >= 0.9) return;
    write(g, `${hintFor(this.input, GO_ON)} to begin`, 132, 92, { align: "center" });
  }

  #begin(args: LevelArgs): void {
    this.app.use(Band).play("lamp");
    this.scenes.loadAndActivate("level", { args, transition: iris({ center: { x: 0.15, y: 0.68 } }) });
  }
}
