import { blur, crossfade, Scene } from "greenroom-engine";
import { PixiStage } from "greenroom-engine/pixi";
import { type Game, MIDDLE } from "../game.js";
import { card, GOLD, label } from "../view/look.js";
import { Menu } from "../view/menu.js";

/** A PixiJS menu over the blurred three.js scene. */
export class Pause extends Scene<Game, undefined, "resume" | "retry" | "quit"> {
  override isOverlay = true;
  private menu!: Menu;

  override async load(): Promise<void> {
    const { root, ready } = this.use(PixiStage);
    await ready;
    this.effectsBelow.add(blur({ radius: 5 }));
    card(root, MIDDLE, MIDDLE + 10, 350, 280);
    label(root, "Paused", MIDDLE, MIDDLE - 128, 52, GOLD);
    this.menu = root.addChild(
      new Menu(MIDDLE, MIDDLE - 42, {
        Resume: () => this.goOn(),
        "Try again": () => this.close("retry"),
        Quit: () => this.close("quit"),
      }),
    );
  }

  override update(dt: number): void {
    this.menu.update(this.input, dt);
    if (this.input.pressed("pause") || this.input.pressed("back")) this.goOn();
  }

  private goOn(): void {
    this.close("resume", { transition: crossfade({ duration: 0.15 }) });
  }
}
