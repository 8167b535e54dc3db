import type { Owner } from "../core/owner.js";
import { Wait } from "../core/wait.js";

/** A promise that knows whether anyone has awaited it. */
class WatchedPromise<T> extends Promise<T> {
  isAwaited = false;

  // biome-ignore lint/suspicious/noThenProperty: this is a real promise, and `await` reaches a subclass through `then`.
  override then<Value = T, Recovered = never>(
    onValue?: ((value: T) => Value | PromiseLike<Value>) | null,
    onFailure?: ((thrown: unknown) => Recovered | PromiseLike<Recovered>) | null,
  ): Promise<Value | Recovered> {
    this.isAwaited = true;
    return super.then(onValue, onFailure);
  }

  /** What follows from it needs no watching, and a plain promise is a third of the size. */
  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  /** Calls `listener` in place of raising an unhandled rejection. */
  ifIgnored(listener: (thrown: unknown) => void): void {
    super.then(undefined, (thrown) => this.isAwaited || listener(thrown));
  }
}

/** The wait for a load, whose failure is heard once: by its caller or as an event. */
export class WatchedWait<T> extends Wait<T> {
  readonly #owner: Owner;

  constructor(owner: Owner) {
    super(owner, WatchedPromise);
    this.#owner = owner;
  }

  /** A failure that nobody awaits is reported, except inside `load()`, which may yet get round to awaiting it. */
  override reject(thrown: unknown): void {
    const owner = this.#owner;
    (this.promise as WatchedPromise<T>).ifIgnored(() => {
      if (!owner.isLoading && !owner.isAborted) owner.report("A load", thrown);
    });
    super.reject(thrown);
  }
}
