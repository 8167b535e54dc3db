import type { Owner } from "../core/owner.js";
import type { PreparedTransition, TransitionTiming } from "./picture.js";

/** Seconds. Frame times that add up to a duration fall short of it by rounding. */
const SLACK = 1e-9;
const EASING = "A transition's easing";

/**
 * The clock of one transition.
 *
 *   a cover      closing ──▶ covered ──(open)──▶ playing ──▶ ended
 *   any other                                    playing ──▶ ended
 */
export class Playback {
  readonly timing: TransitionTiming;
  readonly prepared: PreparedTransition;
  readonly #owner: Owner;
  #state: "closing" | "covered" | "playing" | "ended";
  #elapsed = 0;
  #progress = 0;
  readonly #timeline = { progress: 0 };

  /** `owner` reports an easing that throws. */
  constructor(timing: TransitionTiming, prepared: PreparedTransition, owner: Owner) {
    this.timing = timing;
    this.prepared = prepared;
    this.#owner = owner;
    this.#state = timing.covers ? "closing" : "playing";
  }

  get state(): "closing" | "covered" | "playing" | "ended" {
    return this.#state;
  }

  /** True from the start of a cover until it may open. */
  get isCovering(): boolean {
    return this.#state === "closing" || this.#state === "covered";
  }

  /** 0 to 1, with the easing applied. */
  get progress(): number {
    return this.#progress;
  }

  /** What the game sees of it: 0 to 1, before easing. */
  get timeline(): { readonly progress: number } {
    return this.#timeline;
  }

  /** Lets a cover run on to its end. One that is still closing closes first. */
  open(): void {
    if (this.isCovering) this.#state = "playing";
  }

  advance(dt: number): void {
    const { duration, covers } = this.timing;
    this.#elapsed += dt;
    if (this.isCovering && this.#elapsed >= duration / 2 - SLACK) {
      this.#state = "covered";
      this.#elapsed = duration / 2;
    }
    const time = this.#elapsed / duration;
    this.#timeline.progress = Math.min(time, 1);
    if (this.#elapsed >= duration - SLACK) {
      this.#state = "ended";
      return;
    }
    // A cover eases each of its halves.
    const half = covers && time >= 0.5 ? 1 : 0;
    this.#progress = covers ? time * 2 - half : time;
    if (!half || time > 0.5) this.#ease();
    if (covers) this.#progress = half ? 0.5 + this.#progress / 2 : Math.min(this.#progress / 2, 0.5 - SLACK);
  }

  /** Eases the progress in place, since an argument would be boxed. An easing that fails leaves it as it is. */
  #ease(): void {
    const { timing } = this;
    try {
      const eased = timing.easing ? timing.easing(this.#progress) : this.#progress;
      if (typeof eased === "object") this.#owner.watch(EASING, eased, timing, "TRANSITION_FAILED");
      this.#progress = Math.min(Math.max(eased, 0), 1) || 0;
    } catch (thrown) {
      this.#owner.reportOnce(EASING, thrown, "TRANSITION_FAILED", timing);
    }
  }
}
