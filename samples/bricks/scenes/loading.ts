import { column, label, progressBar, Scene, Widgets } from "greenroom-engine";
import type { Game } from "../game.js";

/** The engine shows this by itself whenever a load leaves nothing else to look at. It loads no files of its own. */
export class Loading extends Scene<Game> {
  readonly #bar = progressBar(0, { width: 360 });

  override activate(): void {
    this.use(Widgets).add(column([label("Laying bricks"), this.#bar], { gap: 20 }));
    this.update();
  }

  override update(): void {
    this.#bar.value = this.scenes.progress;
  }
}
