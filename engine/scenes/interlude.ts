import type { Cast } from "./cast.js";
import type { Load } from "./load.js";
import type { Registration } from "./registration.js";

/** Seconds with nothing live to look at before the loading scene appears, so that quick loads do not flash it. */
const DELAY = 0.2;

/** The loading scene: brought up when a load leaves nothing to look at, and taken down again. */
export class Interlude {
  isShown = false;
  readonly #cast: Cast;
  readonly #onShow: (load: Load | undefined) => void;
  #load: Load | undefined;
  #waited = 0;

  constructor(cast: Cast, onShow: (load: Load | undefined) => void) {
    this.#cast = cast;
    this.#onShow = onShow;
  }

  /** Call once a frame with the scene that is wanted, if one is. */
  advance(dt: number, wanted: Registration | undefined): void {
    if (!wanted || (this.#load && this.#load.registration !== wanted)) this.dismiss();
    if (!wanted) return;
    this.#waited += dt;
    if (this.#waited < DELAY) return;
    // One that failed stays here, so that it is not tried again on every frame.
    this.#load ??= this.#cast.obtain(wanted, undefined);
    this.#load.start();
    if (this.isShown || this.#load.state !== "loaded") return;
    this.isShown = true;
    this.#onShow(this.#load);
    this.#load.activate(undefined);
  }

  dismiss(): void {
    const load = this.#load;
    this.#load = undefined;
    this.#waited = 0;
    if (!load) return;
    if (this.isShown) {
      this.isShown = false;
      load.deactivate();
      this.#onShow(undefined);
    }
    this.#cast.retire(load);
  }
}
