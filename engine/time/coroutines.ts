import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { refuseIn, secondsIn } from "./checks.js";
import { AwaitableTask, type Pace, type Queue, Task, type TimeOptions } from "./task.js";
import { FrameWait, type Wait } from "./timers.js";

/**
 * What a coroutine can wait for: seconds, nothing (the next step), a condition, a tween, a promise such as
 * `timers.frames(n)`, another coroutine or a generator.
 */
export type Yieldable =
  number | undefined | (() => unknown) | PromiseLike<unknown> | Generator<unknown, unknown, never>;

/** The type of a coroutine's generator. `yield` gives `unknown`; `yield*` keeps the type of a result. */
export type Routine<Result = void> = Generator<Yieldable, Result, unknown>;

/** A running generator. Awaiting it gives what it returns, or `undefined` if it is cancelled, and throws what it throws. */
export class Coroutine<Result = void> extends AwaitableTask<Result | undefined> {
  /** The generator, then each one yielded from it that is still running. */
  readonly #stack: Routine<unknown>[];
  /** What it waits for besides `due`: at most one of these. */
  #test: (() => unknown) | undefined;
  #task: Task | undefined;
  #promised = false;
  /** What the pending `yield` gives, or throws. */
  #reply: unknown;
  #throws = false;
  #running = false;

  /** @internal */
  constructor(owner: Owner, generator: Routine<unknown>, options?: TimeOptions) {
    super(owner, options);
    this.#stack = [generator];
  }

  /** @internal */
  protected advance(pace: Pace): void {
    const task = this.#task;
    const test = this.#test;
    if (pace.isFrame) {
      if (!(task instanceof FrameWait && task.isDone)) return;
    } else {
      task?.lendWhileLoading();
      this.tick(pace);
      if (!this.isDue || this.#promised || task?.queue) return;
      try {
        if (test && !this.owner.watch("A coroutine", test())) return;
      } catch (thrown) {
        this.#answer(thrown, true);
      }
    }
    if (task) this.#answer(task.outcome, task.failed);
    this.#task = this.#test = undefined;
    this.#resume(task);
  }

  /** @internal */
  protected override release(): void {
    // A generator cannot be closed from inside itself; `#resume` comes back here at its next `yield`.
    if (this.#running) return;
    for (const generator of this.#stack.splice(0).reverse()) {
      try {
        // A `yield` in a `finally` block ends that block, and the blocks around it still run.
        while (!generator.return(undefined).done);
      } catch (thrown) {
        this.owner.report("A coroutine", thrown);
      }
    }
  }

  #resume(awaited: Task | undefined): void {
    const stack = this.#stack;
    this.turns++;
    this.#running = true;
    while (this.queue) {
      const generator = stack[stack.length - 1];
      try {
        const { done, value } = this.#throws ? generator.throw(this.#reply) : generator.next(this.#reply);
        this.#answer(done ? value : undefined, false);
        if (!done) {
          if (!isGenerator(value)) {
            this.#waitFor(value);
            break;
          }
          stack.push(value);
          continue;
        }
      } catch (thrown) {
        this.#answer(thrown, true);
      }
      stack.pop();
      if (!stack.length) this.end(this.#reply, this.#throws);
      // A failure that came from another task was reported there.
      const inherited = awaited?.failed && awaited.outcome === this.#reply;
      if (!this.queue && this.#throws && !inherited) this.owner.report("A coroutine", this.#reply);
    }
    this.#running = false;
    if (!this.queue) this.release();
  }

  #waitFor(value: Yieldable): void {
    if (value === undefined || value === null) return;
    const { owner } = this;
    const task = (value as Wait).task ?? value;
    try {
      if (typeof value === "number") this.due = this.time + secondsIn(owner, "The time yielded", value);
      else if (typeof value === "function") this.#test = value;
      else if (task instanceof Task && task !== this) this.#task = task;
      else if (task !== this && (value as Wait).then) {
        // The outcome is only stored here, so nothing wakes outside a step.
        this.#promised = true;
        Promise.resolve(value).then(
          (result) => this.#answer(result, false),
          (thrown) => this.#answer(thrown, true),
        );
      } else {
        refuseIn(owner, "The value yielded", value, "seconds, a function, a generator or awaitable");
      }
    } catch (thrown) {
      this.#answer(thrown, true);
    }
  }

  #answer(reply: unknown, throws: boolean): void {
    this.#reply = reply;
    this.#throws = throws;
    this.#promised = false;
  }
}

/** Runs generators on the fixed step. They end when their scene leaves, which runs their `finally` blocks. */
export class Coroutines extends Opaque {
  readonly #owner: Owner;
  readonly #queue: Queue;

  /** @internal */
  constructor(owner: Owner, queue: Queue) {
    super();
    this.#owner = owner;
    this.#queue = queue;
  }

  /** Its first lines run on the next fixed step, not inside this call. */
  start<Result>(
    routine: Generator<Yieldable, Result, never> | (() => Generator<Yieldable, Result, never>),
    options?: TimeOptions,
  ): Coroutine<Result> {
    const generator = typeof routine === "function" ? routine() : routine;
    if (!isGenerator(generator)) {
      this.#owner.watch("A coroutine", generator);
      refuseIn(this.#owner, "The coroutine", generator, "a generator (function*, not async)");
    }
    const coroutine = new Coroutine<Result>(this.#owner, generator, options);
    return coroutine.start(this.#queue);
  }
}

function isGenerator(value: unknown): value is Routine<unknown> {
  return (value as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag] === "Generator";
}
