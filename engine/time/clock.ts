import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { refuseIn, secondsIn } from "./checks.js";
import { type Pace, SLACK } from "./task.js";

/** Slow motion and hit stop. It scales a scene's step and `dt`, and whatever was started with `{ scaled: true }`. */
export class Clock extends Opaque {
  /** @internal */
  readonly stepPace: Pace = { isFrame: false, plain: 1, scaled: 1, unit: 0 };
  /** @internal */
  readonly framePace: Pace = { isFrame: true, plain: 0, scaled: 0, unit: 1 };
  /** @internal Seconds of freeze left for fixed steps. Frames count their own, so that steps never depend on them. */
  stepFreeze = 0;

  readonly #owner: Owner;
  #frameFreeze = 0;
  #scale = 1;

  /** @internal */
  constructor(owner: Owner) {
    super();
    this.#owner = owner;
  }

  /** 1 is normal speed, 0.5 half speed and 0 a standstill. Back at 1 on each activation. */
  get scale(): number {
    return this.#scale;
  }

  set scale(scale: number) {
    if (!(Number.isFinite(scale) && scale >= 0)) refuseIn(this.#owner, "clock.scale", scale, "finite and 0 or more");
    this.#scale = scale;
  }

  /** Whether a `freeze` still has time to run. */
  get isFrozen(): boolean {
    return this.stepFreeze > SLACK;
  }

  /** The latest fixed step in seconds, before scaling. */
  get unscaledStep(): number {
    return this.stepPace.unit;
  }

  /** The latest frame's `dt` in seconds, before scaling. */
  get unscaledDt(): number {
    return this.framePace.plain;
  }

  /**
   * Holds scaled time still for `seconds`. Freezes that overlap do not add up: the one that ends last counts. It runs
   * out in a pause too.
   */
  freeze(seconds: number): void {
    this.stepFreeze = Math.max(this.stepFreeze, secondsIn(this.#owner, "clock.freeze()", seconds));
    this.#frameFreeze = Math.max(this.#frameFreeze, seconds);
  }

  /** @internal */
  reset(): void {
    this.#scale = 1;
    this.stepFreeze = this.#frameFreeze = 0;
  }

  /** @internal */
  beginStep(step: number): Pace {
    const pace = this.stepPace;
    pace.unit = step;
    pace.scaled = this.isFrozen ? 0 : this.#scale;
    this.stepFreeze = Math.max(this.stepFreeze - step, 0);
    return pace;
  }

  /** @internal */
  beginFrame(dt: number): Pace {
    const pace = this.framePace;
    const thawed = dt - this.#frameFreeze;
    pace.plain = dt;
    pace.scaled = thawed > SLACK ? thawed * this.#scale : 0;
    this.#frameFreeze = thawed < -SLACK ? -thawed : 0;
    return pace;
  }
}
