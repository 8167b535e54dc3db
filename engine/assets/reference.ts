import { GreenroomError } from "../core/error.js";
import type { Owner } from "../core/owner.js";
import type { Asset, Holder, Outcome } from "./asset.js";
import type { Loader } from "./loader.js";
import type { Track } from "./progress.js";
import { WatchedWait } from "./watched-wait.js";

/** What a reference needs of the handle that it belongs to. */
export interface Ledger {
  /** Runs `track`, and tells of any progress that it makes. */
  advance(track: Track, isOver: boolean): void;
  forget(asset: Asset, wasLoading: boolean): void;
}

/** An owner's one reference to an asset, with the requests that rest on it. */
export class Reference implements Holder {
  readonly owner: Owner;
  /** How many have been made and not taken back. */
  requests = 0;

  readonly #asset: Asset;
  readonly #ledger: Ledger;
  readonly #loader: Pick<Loader<unknown>, "copy">;
  /** Undefined once the asset has no more part in the owner's progress. */
  #track: Track | undefined;
  #unanswered: WatchedWait<unknown>[] | undefined;

  constructor(asset: Asset, owner: Owner, loader: Pick<Loader<unknown>, "copy">, ledger: Ledger, track: Track) {
    this.#asset = asset;
    this.owner = owner;
    this.#loader = loader;
    this.#ledger = ledger;
    this.#track = track;
  }

  request(): Promise<unknown> {
    const wait = new WatchedWait<unknown>(this.owner);
    this.requests++;
    if (this.#unanswered) this.#unanswered.push(wait);
    else {
      this.#unanswered = [wait];
      if (this.#asset.outcome) queueMicrotask(this.onEnd.bind(this));
    }
    return wait.promise;
  }

  onProgress(): void {
    if (this.#track) this.#ledger.advance(this.#track, false);
  }

  onEnd(): void {
    const { value, error } = this.#asset.outcome as Outcome<unknown>;
    const waits = this.#unanswered ?? [];
    this.#unanswered = undefined;
    this.#stopTracking();
    if (error) this.dispose();
    for (const wait of waits) {
      try {
        if (error) wait.reject(this.#inOwnName(error));
        else wait.resolve(this.#loader.copy ? this.#loader.copy(value) : value);
      } catch (thrown) {
        wait.reject(thrown);
      }
    }
  }

  dispose(): void {
    const asset = this.#asset;
    if (!asset.holders.has(this)) return;
    this.owner.scope.disown(this);
    this.#ledger.forget(asset, !!this.#track);
    asset.release(this);
    this.#stopTracking();
  }

  #inOwnName(error: GreenroomError): GreenroomError {
    const message = `Loading ${this.#asset.label} for ${this.owner.label} failed: ${error.message}`;
    return new GreenroomError(error.code, message, error.cause ?? error);
  }

  #stopTracking(): void {
    const track = this.#track;
    this.#track = undefined;
    if (track) this.#ledger.advance(track, true);
  }
}
