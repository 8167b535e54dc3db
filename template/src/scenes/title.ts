import { crossfade, type Graphics, pixelFont, Scene, type Texture } from "greenroom-engine";
import { type Game, Scores, WIDTH } from "../game.js";
import { drawNight, GOLD, PALE } from "../night.js";

export class Title extends Scene<Game> {
  private star!: Texture;
  private best = 0;

  override async load(): Promise<void> {
    // Whatever a scene loads is released with it.
    this.star = await this.assets.texture("assets/star.svg");
  }

  override activate(): void {
    this.best = this.app.use(Scores).best;
  }

  override update(): void {
    if (this.input.pressed("start")) {
      this.scenes.loadAndActivate("level", { args: { lives: 3 }, transition: crossfade({ duration: 0.4 }) });
    }
  }

  override draw(g: Graphics): void {
    drawNight(g, this.age);
    g.sprite(this.star, WIDTH / 2, 92, { width: 80, height: 80, rotation: Math.sin(this.age) / 4 });
  }

  override drawUi(g: Graphics): void {
    g.text(pixelFont, "STARCATCHER", WIDTH / 2, 146, { size: 40, color: GOLD, align: "center" });
    g.text(pixelFont, "Enter to start, arrows to move", WIDTH / 2, 208, { size: 16, color: PALE, align: "center" });
    if (this.best > 0)
      g.text(pixelFont, `Best ${this.best}`, WIDTH / 2, 238, { size: 16, color: GOLD, align: "center" });
  }
}
