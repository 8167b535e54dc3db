import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { countIn, functionIn, refuseIn, secondsIn } from "./checks.js";
import { type Pace, type Queue, Task, TIME, type TimeOptions } from "./task.js";

/** Bounds the catching up that one step can be asked to do. */
const SHORTEST_PERIOD = 1e-6;

/** @internal A wait's promise carries its task, so that a coroutine that yields it resumes without a microtask. */
export type Wait = Promise<void> & { task?: Task };

/** The handle of `timers.after` and `timers.every`. */
export class Timer extends Task {
  readonly #period: number;
  readonly #callback: (() => void) | undefined;
  readonly #repeats: boolean | undefined;

  /** @internal */
  constructor(owner: Owner, period: number, options?: TimeOptions, callback?: () => void, repeats?: boolean) {
    super(owner, options);
    this.due = this.#period = period;
    this.#callback = callback;
    this.#repeats = repeats;
  }

  /** @internal */
  protected advance(pace: Pace): void {
    this.tick(pace);
    while (this.queue && this.isDue) {
      this.due = (++this.turns + 1) * this.#period;
      if (!this.#repeats) this.end();
      if (this.#callback) this.owner.guard("A timer", this.#callback, this.#repeats && this.#callback);
    }
  }
}

class Condition extends Task {
  readonly #test: () => unknown;

  constructor(owner: Owner, test: () => unknown) {
    super(owner);
    this.#test = test;
  }

  protected advance(): void {
    const test = this.#test;
    try {
      if (this.owner.watch("timers.until()", test(), test)) this.end();
    } catch (thrown) {
      this.owner.reportOnce("timers.until()", thrown, undefined, test);
    }
  }
}

/** @internal */
export class FrameWait extends Task {
  protected advance(): void {
    if (++this.numbers[TIME] >= this.due) this.end();
  }
}

/** Callbacks and waits on the fixed step. They end when their scene leaves, and its waits then never settle. */
export class Timers extends Opaque {
  readonly #owner: Owner;
  readonly #steps: Queue;
  readonly #frames: Queue;

  /** @internal */
  constructor(owner: Owner, steps: Queue, frames: Queue) {
    super();
    this.#owner = owner;
    this.#steps = steps;
    this.#frames = frames;
  }

  /** Calls `callback` once, on the first fixed step by which `seconds` have passed. */
  after(seconds: number, callback: () => void, options?: TimeOptions): Timer {
    return this.#timer("timers.after()", seconds, callback, options, false);
  }

  /**
   * Calls `callback` at each multiple of `seconds`, several times in a step if the period is shorter than one. The
   * period is at least 0.000001.
   */
  every(seconds: number, callback: () => void, options?: TimeOptions): Timer {
    if (seconds < SHORTEST_PERIOD) refuseIn(this.#owner, "The time of timers.every()", seconds, "0.000001 or more");
    return this.#timer("timers.every()", seconds, callback, options, true);
  }

  /** Resolves once `seconds` have passed. */
  delay(seconds: number, options?: TimeOptions): Promise<void> {
    secondsIn(this.#owner, "The time of timers.delay()", seconds);
    return waitFor(new Timer(this.#owner, seconds, options), this.#steps);
  }

  /** Resolves once `test`, asked on every fixed step, gives a truthy value. */
  until(test: () => unknown): Promise<void> {
    functionIn(this.#owner, "The test of timers.until()", test);
    return waitFor(new Condition(this.#owner, test), this.#steps);
  }

  /** Resolves after `count` frames, which go on counting while the scene is paused. */
  frames(count: number): Promise<void> {
    const task = new FrameWait(this.#owner);
    task.due = countIn(this.#owner, "The count of timers.frames()", count);
    return waitFor(task, this.#frames);
  }

  #timer(
    call: string,
    seconds: number,
    callback: () => void,
    options: TimeOptions | undefined,
    repeats: boolean,
  ): Timer {
    secondsIn(this.#owner, `The time of ${call}`, seconds);
    functionIn(this.#owner, `The callback of ${call}`, callback);
    const timer = new Timer(this.#owner, seconds, options, callback, repeats);
    return timer.start(this.#steps);
  }
}

function waitFor(task: Task, queue: Queue): Wait {
  return Object.assign(task.start(queue).wait<void>(), { task });
}
