/** A promise that knows whether anyone has awaited it, so that a failure is heard once: by its caller or as an event. */
export class WatchedPromise<T> extends Promise<T> {
  isAwaited = false;

  // biome-ignore lint/suspicious/noThenProperty: this is a real promise, and `await` reaches a subclass through `then`.
  override then<Value = T, Recovered = never>(
    onValue?: ((value: T) => Value | PromiseLike<Value>) | null,
    onFailure?: ((thrown: unknown) => Recovered | PromiseLike<Recovered>) | null,
  ): Promise<Value | Recovered> {
    this.isAwaited = true;
    return super.then(onValue, onFailure);
  }

  /** Calls `listener` in place of raising an unhandled rejection. */
  ifIgnored(listener: (thrown: unknown) => void): this {
    super.then(undefined, (thrown) => this.isAwaited || listener(thrown));
    return this;
  }
}
