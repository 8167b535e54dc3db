import { Scene } from "greenroom-engine";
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
  #isLeaving = false;

  override load(): void {
    this.run = this.app.use(Run);
    this.lights = this.app.use(Lights);
    this.painter = this.app.use(Painter);
    this.terrain = new Terrain(this, this.painter);
    this.effects.add(this.lights.palette.effect);
  }

  override activate(): void {
    this.#isLeaving = false;
    this.lights.lamp = 1;
    this.lights.fadeIn(FADE);
  }

  protected leaveFor(name: keyof Game): void {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    this.lights.fadeOut(FADE);
    this.timers.after(FADE, () => this.scenes.loadAndActivate(name));
  }
}
