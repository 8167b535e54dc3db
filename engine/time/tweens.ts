import type { Easing } from "../core/easing.js";
import { type Life, lifeOf } from "../core/life.js";
import { lerp } from "../core/math.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { type Easer, easerFor } from "./call-sites.js";
import { countIn, functionIn, refuseIn, secondsIn } from "./checks.js";
import { type Claims, Property, Track } from "./claims.js";
import { AwaitableTask, DUE, OWN, type Pace, type Queue, SLACK, TIME, type TimeOptions } from "./task.js";

/** How a tween, or one part of a sequence, moves. Times are in seconds. */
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

/** The clock that a tween or a sequence runs on. */
export interface TweenClockOptions extends TimeOptions {
  /** Advance on the fixed step, for values that feed game state. Default false: once a frame, before `update`. */
  fixed?: boolean;
}

/** How a tween moves, and on which clock. */
export interface TweenOptions extends TweenPartOptions, TweenClockOptions {}

// Places in a task's numbers.
/** What an easer or a writer is given. */
const VALUE = 0;
const DURATION = OWN;
const REPEAT = OWN + 1;
const LENGTH = OWN + 2;

/** A running tween. Awaiting it gives true if it reached its end, false if it was cancelled, taken over or lost its target. */
export class Tween extends AwaitableTask<boolean> {
  /** @internal */
  override outcome: unknown = false;

  readonly #target: Record<string | number, number>;
  readonly #firstTrack: Track<Tween> | undefined;
  readonly #yoyo: boolean | undefined;
  readonly #easing: Easing | undefined;
  readonly #ease: Easer | undefined;
  readonly #onUpdate: TweenPartOptions["onUpdate"];
  readonly #onComplete: TweenPartOptions["onComplete"];
  readonly #life: Life | undefined;
  /** The tracks that it has not given up. */
  #kept = 0;
  #hasBegun = false;

  /** @internal */
  constructor({ owner, claims }: Tweens, target: object, values: object, options: TweenOptions) {
    super(owner, options, [NaN, 0, 0, 0, 0, 0, 0]);
    const duration = secondsIn(owner, "The duration of a tween", options?.duration);
    const { delay = 0, yoyo, repeat = yoyo ? 1 : 0, easing, onUpdate, onComplete } = options;
    this.due = secondsIn(owner, "The delay of a tween", delay);
    if (repeat !== Infinity || !duration) countIn(owner, "The repeat of a tween", repeat);
    if (easing !== undefined) functionIn(owner, "The easing of a tween", easing);
    if (onUpdate !== undefined) functionIn(owner, "The onUpdate of a tween", onUpdate);
    if (onComplete !== undefined) functionIn(owner, "The onComplete of a tween", onComplete);
    if (Object(target) !== target) refuseIn(owner, "The target of a tween", target, "an object");
    if (!values) refuseIn(owner, "The goal of a tween", values, "an object");
    this.#target = target as Record<string, number>;
    const { numbers } = this;
    numbers[DURATION] = duration;
    numbers[REPEAT] = repeat;
    numbers[LENGTH] = duration * (repeat + 1);
    this.#yoyo = yoyo;
    this.#easing = easing;
    this.#ease = easing && easerFor(easing);
    this.#onUpdate = onUpdate;
    this.#onComplete = onComplete;

    const names = Object.keys(values);
    const properties = claims.get(target) ?? new Map<string, Property<Tween>>();
    if (properties.size === 0) claims.set(target, properties);
    let last: Track<Tween> | undefined;
    for (let i = 0; i < names.length; i++) {
      const name = names[i];
      const known = properties.get(name);
      const property = known ?? new Property<Tween>(target, name);
      const from = this.#target[property.key];
      // Goals come in every shape, and a plain read would have V8 compile this constructor again for each new one.
      const to: number = Reflect.get(values, property.key);
      if (!Number.isFinite(from) || !Number.isFinite(to)) {
        refuseIn(owner, `The tweened "${name}"`, Number.isFinite(from) ? to : from, "a finite number");
      }
      if (!known) properties.set(name, property);
      const track = new Track<Tween>(this, property);
      track.to = to;
      if (last) last.next = track;
      else this.#firstTrack = track;
      last = track;
    }
    // Only now, when nothing more can be refused.
    for (let track = this.#firstTrack; track; track = track.next, this.#kept++) track.join();
    this.#life = lifeOf(target);
    if (this.#life) this.#life.dependants = (this.#life.dependants ?? new Set()).add(this);
  }

  /** @internal Seconds from the end of its delay, which is at `due`, to its own. */
  get length(): number {
    return this.numbers[LENGTH];
  }

  /** @internal */
  override start(queue: Queue): this {
    super.start(queue);
    if (this.#life?.isDestroyed) this.cancel();
    return this;
  }

  /** @internal Reads the start values, and takes its properties from all older tweens, running or still waiting. */
  begin(): void {
    if (this.#hasBegun || !this.queue) return;
    this.#hasBegun = true;
    for (let track = this.#firstTrack; track; track = track.next) {
      if (track.write) track.from = +this.#target[track.key];
      while (track.older) {
        const { holder } = track.older;
        track.older.leave();
        if (--holder.#kept === 0) holder.cancel();
      }
    }
  }

  /** @internal */
  protected advance(pace: Pace): void {
    this.tick(pace);
    try {
      if (this.isDue) this.#play();
    } catch (thrown) {
      this.end(thrown, true);
      this.owner.report("A tween", thrown);
    }
  }

  /** @internal */
  protected override release(): void {
    for (let track = this.#firstTrack; track; track = track.next) if (track.write) track.leave();
    this.#life?.dependants?.delete(this);
  }

  /** Writes the values for the present time. */
  #play(): void {
    if (!this.#hasBegun) this.begin();
    const { numbers } = this;
    const duration = numbers[DURATION];
    const onUpdate = this.#onUpdate;
    const time = numbers[TIME];
    const due = numbers[DUE];
    const elapsed = Math.max(time - due, 0);
    const isOver = time + SLACK >= due + numbers[LENGTH];
    // The instant between two passes belongs to the one that ends, so that its end values are seen.
    const repeat = numbers[REPEAT];
    const pass = isOver || !repeat ? repeat : Math.max(Math.ceil((elapsed - SLACK) / duration) - 1, 0);
    let progress = isOver || elapsed + SLACK >= (pass + 1) * duration ? 1 : elapsed / duration - pass;
    if (this.#yoyo && pass % 2) progress = 1 - progress;
    if (this.#ease && progress > 0 && progress < 1) {
      numbers[VALUE] = progress;
      const wrong = this.#ease(this.#easing as Easing, numbers);
      if (wrong !== undefined) {
        refuseIn(this.owner, "The result of an easing", this.owner.watch("A tween", wrong), "a number");
      }
      progress = numbers[VALUE];
    }
    for (let track = this.#firstTrack; track; track = track.next) {
      numbers[VALUE] = lerp(track.from, track.to, progress);
      track.write?.(this.#target, track.key, numbers);
    }
    try {
      if (this.queue && onUpdate) this.owner.watch("A tween's onUpdate", onUpdate(progress), onUpdate);
    } catch (thrown) {
      this.owner.reportOnce("A tween's onUpdate", thrown, undefined, onUpdate);
    }
    if (!isOver || !this.queue) return;
    this.end(true);
    if (this.#onComplete) this.owner.guard("A tween's onComplete", this.#onComplete);
  }
}

/** Moves numeric properties over time. Tweens stop where they stand when their scene leaves or their target ends. */
export class Tweens extends Opaque {
  /** @internal */
  readonly owner: Owner;
  /** @internal */
  readonly claims: Claims<Tween>;
  readonly #steps: Queue;
  readonly #frames: Queue;

  /** @internal */
  constructor(owner: Owner, claims: Claims<Tween>, steps: Queue, frames: Queue) {
    super();
    this.owner = owner;
    this.claims = claims;
    this.#steps = steps;
    this.#frames = frames;
  }

  /** Moves properties of `target` to exactly `values`, taking them over from older tweens. */
  to<Target extends Partial<Record<Key, number>>, Key extends keyof Target>(
    target: Target,
    values: { [K in Key]?: number },
    options: TweenOptions,
  ): Tween {
    const tween = new Tween(this, target, values, options).start(this.queueFor(options));
    if (!options.delay) tween.begin();
    return tween;
  }

  /** @internal */
  queueFor(options: TweenClockOptions): Queue {
    return options.fixed ? this.#steps : this.#frames;
  }
}
