import { refuseIn } from "./checks.js";
import { AwaitableTask, type Pace, Queue } from "./task.js";
import { Tween, type TweenClockOptions, type TweenPartOptions, type Tweens } from "./tweens.js";

/** Starts a run of tweens, each beginning when the one before ends: `sequence(this.tweens).to(…).to(…)`. */
export function sequence(tweens: Tweens, options: TweenClockOptions = {}): Sequence {
  return new Sequence(tweens, options).start(tweens.queueFor(options));
}

/** Tweens in a row. Awaiting it gives true if its last part reached its end. It lasts the sum of its parts. */
export class Sequence extends AwaitableTask<boolean> {
  /** @internal */
  override outcome: unknown = false;

  readonly #tweens: Tweens;
  readonly #scaled: boolean | undefined;
  /** Each part is a tween that is delayed by the length of those before it, so no time is lost between them. */
  readonly #parts = new Queue(undefined);
  #last: Tween | undefined;

  /** @internal */
  constructor(tweens: Tweens, options: TweenClockOptions) {
    super(tweens.owner, options);
    this.#tweens = tweens;
    this.#scaled = options.scaled;
  }

  /** Adds a part, with the arguments of `tweens.to`. Returns this same sequence. */
  to<Target extends Record<Key, number>, Key extends keyof Target>(
    target: Target,
    values: { [K in Key]?: number },
    options: TweenPartOptions,
  ): this {
    if (this.outcome === true) refuseIn(this.owner, "The sequence to add to", "finished", "still running");
    if (!this.queue) return this;
    const part = new Tween(this.#tweens, target, values, { ...options, scaled: this.#scaled }).start(this.#parts);
    // A part's time counts from now. `due` is when the parts so far will have ended.
    part.due += this.due - this.time;
    this.due = this.time + part.due + part.length;
    if (!this.#last && !options.delay) part.begin();
    this.#last = part;
    return this;
  }

  /** @internal */
  protected advance(pace: Pace): void {
    const { tasks } = this.#parts;
    this.tick(pace);
    this.#parts.run(tasks.length, pace);
    if (!tasks.length) this.end(this.#last ? this.#last.outcome : true, this.#last?.failed);
  }

  /** @internal */
  protected override release(): void {
    for (const part of this.#parts.tasks) part.cancel();
  }
}
