import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import { type Asset, rankOf } from "./asset.js";
import type { AssetCache } from "./cache.js";
import type { FileKinds, Group, LoadedGroup } from "./group.js";
import { bytesLoader, jsonLoader, type Loader, textLoader } from "./loader.js";
import { Progress } from "./progress.js";
import { type Ledger, Reference } from "./reference.js";
import { extensionOf } from "./url.js";
import { WatchedWait } from "./watched-wait.js";

/** Must not throw. */
export type OnProgress = (fraction: number) => void;

/** Loads files for one owner, and holds them until that owner ends. */
export class Assets<Kinds = FileKinds> extends Opaque {
  readonly #cache: AssetCache;
  readonly #owner: Owner;
  readonly #ledger: Ledger;
  readonly #references = new Map<Asset, Reference>();
  readonly #progress = new Progress();
  /** Collects the references that the URLs of a group take, while `all` asks for them. */
  #taken: Reference[] | undefined;

  /** @internal */
  constructor(cache: AssetCache, owner: Owner, onProgress?: OnProgress) {
    super();
    owner.onRankChange = cache.traffic.review;
    this.#cache = cache;
    this.#owner = owner;
    this.#ledger = {
      advance: (track, isOver) => {
        const before = this.progress;
        track(isOver);
        if (this.progress !== before && !owner.isAborted) onProgress?.(this.progress);
      },
      forget: (asset, wasLoading) => {
        this.#references.delete(asset);
        // Those who still want it may be less pressing.
        if (wasLoading && asset.holders.size > 1) cache.traffic.review();
      },
    };
  }

  /**
   * 0 to 1. Inside `load()` it never falls and stays below 1; after it, it is 1 whenever nothing is loading. There it
   * starts again at 0 with each run of requests.
   */
  get progress(): number {
    return this.#isBusy ? this.#progress.value : 1;
  }

  /** Each call gives a copy of its own. `T` is not checked. */
  json<T = unknown>(url: string | URL): Promise<T> {
    return this.load(jsonLoader, url) as Promise<T>;
  }

  /** UTF-8, without a byte order mark and with `\n` for every line ending. */
  text(url: string | URL): Promise<string> {
    return this.load(textLoader, url);
  }

  /** Each call gives a copy of its own. */
  bytes(url: string | URL): Promise<Uint8Array<ArrayBuffer>> {
    return this.load(bytesLoader, url);
  }

  /**
   * Loads any kind of asset. Requests share it when their loader, resolved URL and options are the same. Options are
   * compared like a scene's args.
   */
  load<Value, Options = undefined>(
    loader: Loader<Value, Options>,
    url: string | URL,
    ...[options]: undefined extends Options ? [options?: NoInfer<Options>] : [options: NoInfer<Options>]
  ): Promise<Value> {
    const owner = this.#owner;
    if (!(url instanceof URL || (typeof url === "string" && url))) {
      refuse(`The ${loader.kind} asked for by ${owner.label}`, url, "a URL");
    }
    if (owner.isAborted) return owner.wait(new Promise(() => {}));

    const asset = this.assetFor(loader, String(url), options as Options);
    const reference = this.#references.get(asset) ?? this.#hold(asset, loader);
    this.#taken?.push(reference);
    return reference.request() as Promise<Value>;
  }

  /**
   * Loads a group, whose progress is even because its total is known. A member is a promise from this handle, or a URL
   * that is loaded and typed by its extension. If one member fails, what the URLs loaded is let go at once. Members
   * given as promises stay with the owner.
   */
  all<const Members extends Group>(group: Members): Promise<LoadedGroup<Members, Kinds>> {
    const taken: Reference[] = [];
    this.#taken = taken;
    const members = Object.entries(group).map(async ([name, member]) => [
      name,
      await (typeof member === "string" ? this.loadByExtension(member, extensionOf(member)) : member),
    ]);
    this.#taken = undefined;
    this.#progress.hasGroup = true;
    const loaded = Promise.all(members).then(Object.fromEntries, (thrown) => {
      for (const reference of taken) if (--reference.requests === 0) reference.dispose();
      throw thrown;
    });
    return new WatchedWait<LoadedGroup<Members, Kinds>>(this.#owner).follow(loaded);
  }

  /** @internal */
  protected assetFor<Value, Options>(loader: Loader<Value, Options>, url: string, options: Options): Asset<Value> {
    return (this.#cache.front ?? this.#cache).get(loader, url, options);
  }

  /** @internal */
  protected loadByExtension(url: string, extension: string): Promise<unknown> {
    if (extension === "json") return this.json(url);
    if (/^(txt|csv|md|xml|glsl|vert|frag)$/.test(extension)) return this.text(url);
    if (/^(bin|wasm)$/.test(extension)) return this.bytes(url);
    return refuse(
      `A URL in a group of ${this.#owner.label}`,
      url,
      "of a known extension, or else a call like text(url)",
    );
  }

  get #isBusy(): boolean {
    return this.#owner.isLoading || this.#progress.pending > 0;
  }

  #hold(asset: Asset, loader: Pick<Loader<unknown>, "copy">): Reference {
    const owner = this.#owner;
    if (!this.#isBusy) this.#progress.value = 0;
    const reference = new Reference(asset, owner, loader, this.#ledger, this.#progress.track(asset));
    if (asset.holders.size && rankOf(owner) > asset.rank) this.#cache.traffic.review();
    asset.holders.add(reference);
    this.#references.set(asset, reference);
    return owner.scope.keep(reference);
  }
}
