import { Scene, type Timer } from "greenroom-engine";
import { HEIGHT, WIDTH } from "../art/scenery.js";
import type { Game } from "../game.js";
import { Run } from "../rules/run.js";
import { Lights } from "../view/lights.js";
import { Painter } from "../view/painter.js";
import { Terrain } from "../view/terrain.js";

const FADE = 0.4;

/**
 * A scene that is loaded once and entered many times, so `load` makes what lasts and `activate` resets the rest.
 * It comes and goes by a palette fade, with a plain cut in the dark.
 */
export abstract class Resident extends Scene<Game> {
  override unloadOnDeactivate = false;
  protected run!: Run;
  protected lights!: Lights;
  protected painter!: Painter;
  protected terrain!: Terrain;
  #departure: Timer | undefined;

  override load(): void {
    this.run = this.app.use(Run);
    this.lights = this.app.use(Lights);
    this.painter = this.app.use(Painter);
    this.terrain = new Terrain(this, this.painter);
    // `draw` goes to a picture of the game's own size. At a phone's uneven scale, the edges of letters would mix inks.
    const figures = this.gpu.target({ width: WIDTH, height: HEIGHT, filter: "nearest", name: "figures" });
    this.worldPipeline.target = figures;
    this.createPipeline({ name: "figures", draw: ({ g }) => g.sprite(figures.texture, WIDTH / 2, HEIGHT / 2) });
    this.effects.add(this.lights.palette.effect);
  }

  override activate(): void {
    this.lights.lamp = 1;
    this.stay();
  }

  protected get isLeaving(): boolean {
    return this.#departure !== undefined;
  }

  protected leaveFor(name: "main" | "level" | "tally"): void {
    if (this.isLeaving) return;
    this.lights.fadeOut(FADE);
    this.#departure = this.timers.after(FADE, () => this.scenes.loadAndActivate(name));
  }

  /** Fades in, and calls off a departure that was fading out. */
  protected stay(): void {
    this.#departure?.cancel();
    this.#departure = undefined;
    this.lights.fadeIn(FADE);
  }
}
