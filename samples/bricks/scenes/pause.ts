import { blur, column, type Graphics, label, Scene, Widgets } from "greenroom-engine";
import { fillScreen } from "../../shared/screen.js";
import type { Game } from "../game.js";
import { GOLD, NIGHT } from "../view/palette.js";
import { menuButton } from "./menu.js";

/** An overlay: the level below is drawn but stands still. The level awaits the choice, and acts on it. */
export class Pause extends Scene<Game, undefined, "resume" | "retry" | "quit"> {
  override isOverlay = true;
  readonly #haze = blur({ radius: 0 });

  override load(): void {
    this.effectsBelow.add(this.#haze);
  }

  override activate(): void {
    this.tweens.to(this.#haze, { radius: 7 }, { duration: 0.15 });
    const menu = [
      label("PAUSED", { size: 40, color: GOLD }),
      menuButton(this, "Resume", () => this.close("resume")),
      menuButton(this, "Retry level", () => this.close("retry")),
      menuButton(this, "Settings", () => this.scenes.push("settings")),
      menuButton(this, "Quit", () => this.#quit()),
    ];
    const onCancel = (): unknown => this.close("resume");
    this.use(Widgets).add(column(menu, { panel: true, width: 320 }), { focus: true, onCancel });
  }

  override update(): void {
    if (this.input.pressed("pause")) this.close("resume");
  }

  override drawUi(g: Graphics): void {
    fillScreen(g, this.app.display, NIGHT, this.#haze.radius / 24);
  }

  async #quit(): Promise<void> {
    const args = { question: "Really quit?", detail: "What this level has scored will be lost." };
    if (await this.scenes.push("confirm", { args })) this.close("quit");
  }
}
