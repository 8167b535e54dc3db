import type { Owner } from "../core/owner.js";
import type { Scope } from "../core/scope.js";
import { HAS_ENDED, SelfEnding } from "../core/self-ending.js";

/** Seconds that count as no time, so that rounding never makes anything a step late. */
export const SLACK = 1e-9;

/** What every timer, coroutine and tween accepts. */
export interface TimeOptions {
  /** Follow the clock's `scale` and `freeze`. Default false. */
  scaled?: boolean;
}

/**
 * @internal How far one pass moves time: `plain` or `scaled` ticks of `unit` seconds. Fixed steps are counted, not
 * summed, so they gather no rounding error. An object, because fractions passed as arguments are boxed on the heap.
 */
export interface Pace {
  readonly isFrame: boolean;
  plain: number;
  scaled: number;
  unit: number;
}

// A task's fractions lie in one array, since as fields each would have a heap cell of its own. These are their places.
// The first is left for what a tween hands to an easer or a writer, and those from `OWN` on for a subclass.
export const TIME = 1;
export const DUE = 2;
const TICKS = 3;
export const OWN = 4;

/** @internal Tasks of one kind, in the order started. It may still hold ended ones. */
export class Queue {
  readonly tasks: Task[] = [];
  /** The application's queue of the same kind, which runs what a `load()` waits for. */
  readonly forLoading: Queue | undefined;

  constructor(forLoading: Queue | undefined) {
    this.forLoading = forLoading;
  }

  /** Advances the first `count` tasks and drops all that have ended or moved. */
  run(count: number, pace: Pace): void {
    const { tasks } = this;
    let kept = 0;
    for (let i = 0; i < tasks.length; i++) {
      const task = tasks[i];
      if (i < count && task.queue === this) task.run(pace);
      if (task.queue === this && kept++ < i) tasks[kept - 1] = task;
    }
    if (kept < tasks.length) tasks.length = kept;
  }
}

/** Something that runs over time until it ends, is cancelled or its scene leaves. */
export abstract class Task extends SelfEnding {
  /** @internal */
  readonly owner: Owner;
  /** @internal Where it runs; nowhere once it has ended. */
  queue: Queue | undefined;
  /** @internal */
  protected readonly numbers: number[];
  /** @internal How often it has fired or been resumed. With `time` and `due`, its state for a hash. */
  turns = 0;
  /** @internal Its result, or what it threw if `failed`. */
  outcome: unknown;
  /** @internal */
  failed = false;

  readonly #activity: Scope;
  readonly #isScaled: boolean | undefined;
  #lent = false;
  #ended: Promise<unknown> | undefined;
  #settle: (() => void) | undefined;

  /** @internal NaN makes `numbers` an array of doubles from the start. */
  constructor(owner: Owner, options?: TimeOptions, numbers = [NaN, 0, 0, 0]) {
    super();
    this.owner = owner;
    this.#activity = owner.activity;
    this.#isScaled = options?.scaled;
    this.numbers = numbers;
  }

  /** @internal How long it has run. */
  get time(): number {
    return this.numbers[TIME];
  }

  /** @internal The `time` at which it next acts. */
  get due(): number {
    return this.numbers[DUE];
  }

  /** @internal */
  set due(time: number) {
    this.numbers[DUE] = time;
  }

  /** Whether it has ended, in whatever way. */
  get isDone(): boolean {
    return !this.queue;
  }

  /** @internal */
  get [HAS_ENDED](): boolean {
    return !this.queue;
  }

  /** Stops it where it stands. Harmless once it has ended. */
  cancel(): void {
    this.end(this.outcome);
  }

  /** The same as `cancel`. */
  dispose(): void {
    this.cancel();
  }

  /** @internal */
  start(queue: Queue): this {
    this.queue = queue;
    this.#activity.own(this);
    this.owner.onAdded?.(this);
    this.queue?.tasks.push(this);
    return this;
  }

  /** @internal */
  run(pace: Pace): void {
    // A cancelled load is released later than it is aborted.
    if (this.#lent && this.owner.isAborted) this.cancel();
    else this.advance(pace);
  }

  /** @internal A loading scene is not stepped, so what its `load()` waits for moves to the application's clock. */
  lendWhileLoading(): void {
    const queue = this.owner.isLoading && this.queue?.forLoading;
    if (!queue) return;
    this.#lent = true;
    this.queue = queue;
    queue.tasks.push(this);
  }

  /** @internal Its outcome, for async code. Never settles once the activity that it began in has ended. */
  wait<T>(): Promise<T> {
    this.lendWhileLoading();
    this.#ended ??= new Promise((resolve, reject) => {
      this.#settle = () => this.#activity.disposed || (this.failed ? reject : resolve)(this.outcome);
      if (!this.queue) this.#settle();
    });
    return this.owner.wait(this.#ended as Promise<T>);
  }

  /** @internal Never throws. */
  protected abstract advance(pace: Pace): void;

  /** @internal Moves its time on by one pass. */
  protected tick(pace: Pace): void {
    const { numbers } = this;
    numbers[TICKS] += this.#isScaled ? pace.scaled : pace.plain;
    numbers[TIME] = numbers[TICKS] * pace.unit;
  }

  /** @internal */
  protected get isDue(): boolean {
    return this.numbers[TIME] + SLACK >= this.numbers[DUE];
  }

  /** @internal Lets go of what it holds, once it has ended. */
  protected release(): void {}

  /** @internal */
  protected end(outcome?: unknown, failed = false): void {
    if (!this.queue) return;
    this.queue = undefined;
    this.outcome = outcome;
    this.failed = failed;
    this.#activity.disown(this);
    this.release();
    this.#settle?.();
  }
}

/** A task that async code can `await`. */
export abstract class AwaitableTask<Result> extends Task implements PromiseLike<Result> {
  /** Lets async code `await` it. */
  // biome-ignore lint/suspicious/noThenProperty: being awaitable is the purpose of this class.
  then<A = Result, B = never>(
    onEnd?: ((result: Result) => A | PromiseLike<A>) | null,
    onFailure?: ((thrown: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    return this.wait<Result>().then(onEnd, onFailure);
  }
}
