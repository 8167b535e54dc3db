import type { Easing } from "../core/easing.js";
import { lerp } from "../core/math.js";
import type { Owner } from "../core/owner.js";
import { countIn, functionIn, refuseIn, secondsIn } from "./checks.js";
import { AwaitableTask, type Pace, type Queue, SLACK, type TimeOptions } from "./task.js";

/** One part of a tween. Times are in seconds. */
export interface TweenPartOptions {
  /** The length of one pass. */
  duration: number;
  /** Default linear. */
  easing?: Easing;
  /** Waited once, before the first pass. The start values are read when it is over. */
  delay?: number;
  /** Passes after the first; may be `Infinity`. Default 0, or 1 with `yoyo`. */
  repeat?: number;
  /** Every second pass runs backwards. */
  yoyo?: boolean;
  /** Called after each write, with the eased progress. */
  onUpdate?: (progress: number) => void;
  /** Called once the end values are written; not if the tween is cancelled first. */
  onComplete?: () => void;
}

/** The first part of a tween, and the clock that all its parts run on. */
export interface TweenOptions extends TweenPartOptions, TimeOptions {
  /** Advance on the fixed step, for values that feed game state. Default false: once a frame, before `update`. */
  fixed?: boolean;
}

/** One property of one part. */
interface Track {
  readonly tween: Tween;
  readonly key: string;
  from: number;
  readonly to: number;
  /** All tracks that want this property, oldest first. Gone once this one has finished or been taken over. */
  rivals: Set<Track> | undefined;
}

interface Part extends TweenPartOptions {
  readonly target: Record<string, number>;
  readonly tracks: Track[];
  readonly delay: number;
  readonly repeat: number;
  begun: boolean;
}

/** @internal The tracks of each property of each target. One for a whole application. */
export type Claims = WeakMap<object, Map<string, Set<Track>>>;

/** A running tween or sequence. Awaiting it gives true if it reached its end, false if cancelled or taken over. */
export class Tween extends AwaitableTask<boolean> {
  /** @internal */
  override outcome: unknown = false;

  readonly #claims: Claims;
  /** The running one is at `turns`, and begins at `watch.due`. */
  readonly #parts: Part[] = [];
  #liveTracks = 0;

  /** @internal */
  constructor(owner: Owner, claims: Claims, options: TimeOptions) {
    super(owner, options);
    this.#claims = claims;
  }

  /** Makes a sequence: adds a part that begins when those before it have ended. Returns this same tween. */
  to<Target extends Record<Key, number>, Key extends keyof Target>(
    target: Target,
    values: { [K in Key]?: number },
    options: TweenPartOptions,
  ): this {
    const { owner } = this;
    const duration = secondsIn(owner, "The duration of a tween", options?.duration);
    const { delay = 0, repeat = options.yoyo ? 1 : 0 } = options;
    const part: Part = { ...options, target, tracks: [], delay, repeat, begun: false };
    secondsIn(owner, "The delay of a tween", delay);
    if (repeat !== Infinity || !duration) countIn(owner, "The repeat of a tween", repeat);
    for (const name of ["easing", "onUpdate", "onComplete"] as const) {
      if (options[name] !== undefined) functionIn(owner, `The ${name} of a tween`, options[name]);
    }
    if (!values) refuseIn(owner, "The goal of a tween", values, "an object");
    for (const [key, to] of Object.entries(values as Record<string, number>)) {
      for (const value of [part.target?.[key], to]) {
        if (!Number.isFinite(value)) refuseIn(owner, `The tweened "${key}"`, value, "a finite number");
      }
      part.tracks.push({ tween: this, key, from: to, to, rivals: undefined });
    }
    if (this.outcome === true) refuseIn(owner, "The tween to add to", "finished", "still running");
    if (!this.queue) return this;

    const claims = this.#claims.get(target) ?? new Map<string, Set<Track>>();
    this.#claims.set(target, claims);
    for (const track of part.tracks) {
      track.rivals = (claims.get(track.key) ?? new Set()).add(track);
      claims.set(track.key, track.rivals);
      this.#liveTracks++;
    }
    if (this.#parts.push(part) - 1 === this.turns) {
      this.watch.due += delay;
      if (!delay) this.#begin(part);
    }
    return this;
  }

  /** @internal */
  protected advance(pace: Pace): void {
    this.watch.advance(pace);
    try {
      // Time left over from one part goes to the next, so a sequence lasts the sum of its parts.
      while (this.queue && this.watch.isDue && this.#play(this.#parts[this.turns]));
    } catch (thrown) {
      this.end(thrown, true);
      this.owner.report("A tween", thrown);
    }
  }

  /** @internal */
  protected override release(): void {
    for (const part of this.#parts.splice(0)) this.#letGo(part);
  }

  /** Writes the values for the present time. Returns whether the part is over. */
  #play(part: Part): boolean {
    if (!part.begun) this.#begin(part);
    const { target, tracks, duration, repeat, easing } = part;
    const elapsed = Math.max(this.watch.time - this.watch.due, 0);
    const length = duration * (repeat + 1);
    const over = this.watch.time + SLACK >= this.watch.due + length;
    // The instant between two passes belongs to the one that ends, so that its end values are seen.
    const pass = over ? repeat : Math.max(Math.ceil((elapsed - SLACK) / duration) - 1, 0);
    let progress = over || elapsed + SLACK >= (pass + 1) * duration ? 1 : elapsed / duration - pass;
    if (part.yoyo && pass % 2) progress = 1 - progress;
    if (easing && progress > 0 && progress < 1) progress = easing(progress);
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i];
      if (track.rivals) target[track.key] = lerp(track.from, track.to, progress);
    }
    try {
      if (this.queue) part.onUpdate?.(progress);
    } catch (thrown) {
      this.owner.reportOnce("A tween's onUpdate", thrown);
    }
    if (!over || !this.queue) return false;

    this.#letGo(part);
    this.watch.due += length + (this.#parts[++this.turns]?.delay ?? 0);
    try {
      part.onComplete?.();
    } catch (thrown) {
      this.owner.report("A tween's onComplete", thrown);
    }
    if (this.turns === this.#parts.length) this.end(true);
    return true;
  }

  /** Reads the start values, and takes each property from all older tweens, running or still waiting. */
  #begin(part: Part): void {
    part.begun = true;
    for (const track of part.tracks) {
      track.from = part.target[track.key];
      for (const older of track.rivals ?? []) {
        if (older === track) break;
        older.tween.#drop(older);
        if (!older.tween.#liveTracks) older.tween.cancel();
      }
    }
  }

  #letGo(part: Part): void {
    for (const track of part.tracks) this.#drop(track);
  }

  #drop(track: Track): void {
    if (track.rivals?.delete(track)) this.#liveTracks--;
    track.rivals = undefined;
  }
}

/** Moves numeric properties over time. Tweens stop where they stand when their scene leaves. */
export class Tweens {
  readonly #owner: Owner;
  readonly #claims: Claims;
  readonly #steps: Queue;
  readonly #frames: Queue;

  /** @internal */
  constructor(owner: Owner, claims: Claims, steps: Queue, frames: Queue) {
    this.#owner = owner;
    this.#claims = claims;
    this.#steps = steps;
    this.#frames = frames;
  }

  /** Moves properties of `target` to exactly `values`, taking them over from older tweens. */
  to<Target extends Record<Key, number>, Key extends keyof Target>(
    target: Target,
    values: { [K in Key]?: number },
    options: TweenOptions,
  ): Tween {
    const tween = new Tween(this.#owner, this.#claims, options).start(options?.fixed ? this.#steps : this.#frames);
    try {
      return tween.to(target, values, options);
    } catch (thrown) {
      tween.cancel();
      throw thrown;
    }
  }
}
