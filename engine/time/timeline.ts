import type { Owner } from "../core/owner.js";
import type { Claims } from "./claims.js";
import { Clock } from "./clock.js";
import { Coroutines } from "./coroutines.js";
import { Queue } from "./task.js";
import { Timers } from "./timers.js";
import { type Tween, Tweens } from "./tweens.js";

/** @internal The time of one owner. The application steps it, and leaves it alone while its scene is blocked. */
export class Timeline {
  readonly timers: Timers;
  readonly coroutines: Coroutines;
  readonly tweens: Tweens;
  readonly clock: Clock;
  /** Seconds since activation, less pauses: whole steps during a fixed step, smooth in update and draw. */
  age = 0;
  /** Fixed steps since activation, less pauses. With the first three queues, what a state hash covers. */
  steps = 0;
  readonly timerQueue: Queue;
  readonly coroutineQueue: Queue;
  readonly fixedTweenQueue: Queue;
  readonly frameWaitQueue: Queue;
  readonly tweenQueue: Queue;

  readonly #claims: Claims<Tween>;
  #smoothAge = 0;

  /** `app` is the application's timeline, on which a scene's waits run while it loads. */
  constructor(owner: Owner, app?: Timeline) {
    this.timerQueue = new Queue(app?.timerQueue);
    this.coroutineQueue = new Queue(app?.coroutineQueue);
    this.fixedTweenQueue = new Queue(app?.fixedTweenQueue);
    this.frameWaitQueue = new Queue(app?.frameWaitQueue);
    this.tweenQueue = new Queue(app?.tweenQueue);
    this.#claims = app ? app.#claims : new WeakMap();
    this.clock = new Clock(owner);
    this.timers = new Timers(owner, this.timerQueue, this.frameWaitQueue);
    this.coroutines = new Coroutines(owner, this.coroutineQueue);
    this.tweens = new Tweens(owner, this.#claims, this.fixedTweenQueue, this.tweenQueue);
  }

  /** For each activation. */
  reset(): void {
    this.age = this.steps = this.#smoothAge = 0;
    this.clock.reset();
  }

  /** Advances age, timers, coroutines, then fixed tweens. Returns the scaled step. */
  fixedStep(step: number, paused: boolean): number {
    const pace = this.clock.beginStep(step);
    // Counted first, so that whatever this step starts waits for the next.
    const timers = paused ? 0 : this.timerQueue.tasks.length;
    const coroutines = paused ? 0 : this.coroutineQueue.tasks.length;
    const tweens = paused ? 0 : this.fixedTweenQueue.tasks.length;
    if (!paused) this.steps++;
    this.age = this.steps * step;
    this.timerQueue.run(timers, pace);
    this.coroutineQueue.run(coroutines, pace);
    this.fixedTweenQueue.run(tweens, pace);
    // At normal speed the argument itself goes back: a computed fraction would be boxed on the heap.
    return pace.scaled === 1 ? step : step * pace.scaled;
  }

  /**
   * Advances `frames(n)` waits and tweens, just before `update`. `remainder` is the time that the fixed steps have not
   * yet spent, in seconds. Returns the scaled `dt`.
   */
  frame(dt: number, remainder: number, paused: boolean): number {
    const pace = this.clock.beginFrame(dt);
    const tweens = paused ? 0 : this.tweenQueue.tasks.length;
    const stepped = this.steps * this.clock.stepPace.unit;
    this.age = this.#smoothAge = Math.max(this.#smoothAge, paused ? stepped : stepped + remainder);
    this.frameWaitQueue.run(this.frameWaitQueue.tasks.length, pace);
    this.coroutineQueue.run(this.coroutineQueue.tasks.length, pace);
    this.tweenQueue.run(tweens, pace);
    return pace.scaled === dt ? dt : pace.scaled;
  }
}
