import type { Scope } from "./scope.js";

/** What a wait needs of its owner. */
export interface Waiter {
  readonly activity: Scope;
  readonly signal: AbortSignal;
  readonly isAborted: boolean;
  readonly isLoading: boolean;
  /** Those that `load()` has under way, which the owner cancels when it is aborted. */
  loadWaits: Set<{ cancel(): void }> | undefined;
}

/**
 * A promise for game code. It never settles once the activity that it began in has ended, except that inside `load()`
 * a cancellation rejects it, so that the load can finish and be cleaned up.
 */
export class Wait<T> {
  readonly promise: Promise<T>;
  readonly #owner: Waiter;
  readonly #activity: Scope;
  #resolve!: (value: T) => void;
  #reject!: (thrown: unknown) => void;

  constructor(owner: Waiter, Kind: new (...args: ConstructorParameters<typeof Promise<T>>) => Promise<T> = Promise) {
    this.#owner = owner;
    this.#activity = owner.activity;
    this.promise = new Kind((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    if (owner.isAborted) this.cancel();
    else if (owner.isLoading) owner.loadWaits = (owner.loadWaits ?? new Set()).add(this);
  }

  resolve(value: T): void {
    if (this.#end()) this.#resolve(value);
  }

  reject(thrown: unknown): void {
    if (this.#end()) this.#reject(thrown);
  }

  /** Settles as `source` does. Returns its own promise. */
  follow(source: Promise<T>): Promise<T> {
    source.then(
      (value) => this.resolve(value),
      (thrown) => this.reject(thrown),
    );
    return this.promise;
  }

  cancel(): void {
    if (!this.#owner.isLoading) return;
    this.#reject(this.#owner.signal.reason);
    // A cancellation is no failure, even when nobody awaits this promise.
    queueMicrotask(() => this.promise.catch(() => {}));
  }

  /** Returns whether the code that waited may wake. */
  #end(): boolean {
    this.#owner.loadWaits?.delete(this);
    return !this.#activity.disposed && !this.#owner.isAborted;
  }
}
