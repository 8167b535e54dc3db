import type { Context } from "./context.js";
import type { Picture, PreparedTransition, Shot, Snapshot, TransitionTiming } from "./picture.js";
import { Playback } from "./playback.js";
import type { Stack } from "./stack.js";

/** How the picture of an interrupted transition melts into the live scenes. */
const MELT: TransitionTiming = { duration: 0.2 };
const NOTHING: readonly unknown[] = [];

/**
 * What the player sees: `to` alone, or a transition from `from` to it. Each end is in one of a few states.
 *
 *   to     the loading scene, which hides any transition; else a frozen picture; else the live stack
 *   from   the live outgoing scenes; a snapshot, once those may be unloaded; or `to` itself, while a cover closes over it
 */
export class TransitionPlayer implements Shot<unknown> {
  readonly #context: Context;
  readonly #stack: Stack;
  readonly #loadProgress: () => number;
  /** Stands in for the stack. */
  #frozen: Snapshot | undefined;
  #playing: { readonly playback: Playback; from: Picture<unknown> | undefined; onEnd?: () => void } | undefined;

  constructor(context: Context, stack: Stack, loadProgress: () => number) {
    this.#context = context;
    this.#stack = stack;
    this.#loadProgress = loadProgress;
  }

  get to(): Picture<unknown> {
    return this.#stack.loadingPicture ?? this.#frozen ?? this.#stack.visible();
  }

  get from(): Picture<unknown> {
    return this.transition ? (this.#playing?.from ?? this.to) : NOTHING;
  }

  get transition(): PreparedTransition | undefined {
    return this.#stack.loadingPicture ? undefined : this.#playing?.playback.prepared;
  }

  get progress(): number {
    // Not with `??`, which would box the fraction.
    return this.#playing ? this.#playing.playback.progress : 0;
  }

  get loadProgress(): number {
    return this.playback?.isCovering ? this.#loadProgress() : 1;
  }

  /** The running transition, if the game asked for it: a melt blocks nothing and is no change. */
  get playback(): Playback | undefined {
    const playback = this.#playing?.playback;
    return playback?.timing === MELT ? undefined : playback;
  }

  /** Undefined means a cut: none was asked for, or it could not be made. */
  prepare(timing: TransitionTiming | undefined): Playback | undefined {
    if (!timing || timing.duration === 0) return undefined;
    const { pictures, owner } = this.#context;
    try {
      return new Playback(timing, pictures.prepare(timing === MELT ? undefined : timing), owner);
    } catch (thrown) {
      owner.report("A transition", thrown, "TRANSITION_FAILED");
      return undefined;
    }
  }

  /** Ends the running transition, and freezes the picture exactly as it stands. May run hooks. */
  interrupt(): void {
    if (!this.#playing) return;
    this.#replaceFrozen(this.#context.pictures.capture(this));
    this.#end();
  }

  /** Freezes `to`, because its scenes are about to go. A running transition goes on. */
  freeze(): void {
    if (this.#stack.loadingPicture || !this.#frozen) this.#replaceFrozen(this.#capture(this.to));
  }

  /** Starts to close a cover. Call `interrupt` first. */
  cover(playback: Playback): void {
    this.#playing = { playback, from: this.#stack.isEmpty ? undefined : this.#takeFrozen() };
  }

  /**
   * Call just before the stack changes. It starts `next`, or opens the cover, from the present picture, and `onEnd` runs
   * when the outgoing scenes no longer show. With neither it is a cut, and returns false.
   */
  play(next: Playback | undefined, onEnd: () => void): boolean {
    const frozen = this.#takeFrozen();
    const present = frozen ?? [...this.#stack.visible()];
    const earlier = this.#playing;
    if (next) this.#playing = { playback: next, from: present, onEnd };
    else if (earlier?.playback.isCovering) {
      if (earlier.from) frozen?.dispose();
      earlier.playback.open();
      this.#playing = { playback: earlier.playback, from: earlier.from ?? present, onEnd };
    } else {
      // An earlier transition goes on over the cut, but the scenes it started from may now be unloaded.
      if (earlier && !isSnapshot(earlier.from)) earlier.from = this.#capture(earlier.from ?? present);
      frozen?.dispose();
      if (!this.playback) this.#end();
      return false;
    }
    return true;
  }

  /** Once a frame. May run hooks. */
  advance(dt: number): void {
    if (this.#frozen && !this.#playing && !this.#stack.isEmpty) this.#melt();
    const playback = this.#playing?.playback;
    playback?.advance(dt);
    if (playback?.state === "ended") this.#end();
  }

  dispose(): void {
    this.#end();
    this.#replaceFrozen(undefined);
  }

  #melt(): void {
    const playback = this.prepare(MELT);
    if (playback) this.#playing = { playback, from: this.#takeFrozen() };
    else this.#replaceFrozen(undefined);
  }

  #end(): void {
    if (!this.#playing) return;
    const { playback, from, onEnd } = this.#playing;
    this.#playing = undefined;
    playback.prepared.dispose();
    if (isSnapshot(from)) from.dispose();
    onEnd?.();
  }

  #capture(to: Picture<unknown>): Snapshot {
    return this.#context.pictures.capture({ to, from: NOTHING, transition: undefined, progress: 0 });
  }

  #replaceFrozen(snapshot: Snapshot | undefined): void {
    this.#takeFrozen()?.dispose();
    this.#frozen = snapshot;
  }

  #takeFrozen(): Snapshot | undefined {
    const frozen = this.#frozen;
    this.#frozen = undefined;
    return frozen;
  }
}

function isSnapshot(picture: Picture<unknown> | undefined): picture is Snapshot {
  return picture !== undefined && !Array.isArray(picture);
}
