import type { ReportError } from "../core/error.js";
import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import { Asset, type MakeHandle } from "./asset.js";
import { Downloader, type DownloadOptions } from "./downloader.js";
import type { Loader } from "./loader.js";
import { resolveBase, resolveUrl, tidyPath } from "./url.js";

export interface AssetCacheOptions extends DownloadOptions {
  /** The folder that asset URLs are relative to. Default: the page's. */
  baseUrl?: string | URL;
  report: ReportError;
}

/** An application's assets, each kept for as long as an owner holds it. It needs no disposing: its owners empty it. */
export class AssetCache {
  readonly #report: ReportError;
  readonly #base: string;
  readonly #downloader: Downloader;
  readonly #assets = new Map<string, Asset>();
  readonly #ids = new WeakMap<object, number>();
  #nextId = 0;

  constructor(options: AssetCacheOptions) {
    this.#report = options.report;
    this.#base = resolveBase(options.baseUrl);
    this.#downloader = new Downloader(options);
  }

  /** The assets that are loaded or loading. */
  get urls(): string[] {
    return [...this.#assets.values()].map((asset) => asset.url);
  }

  /** Makes `owner` a holder of the asset, and starts loading it if it is new. */
  acquire<Value, Options, Handle>(
    owner: Owner,
    loader: Loader<Value, Options, Handle>,
    written: string,
    options: Options,
    makeHandle: MakeHandle<Handle>,
  ): Asset<Value> {
    const isPart = owner instanceof Asset;
    const url = resolveUrl(written, isPart && !/^(data|blob):/.test(owner.url) ? owner.url : this.#base);
    const key = this.#keyOf([this.#idOf(loader), url.startsWith("data:") ? url : tidyPath(url), options]);
    const cached = this.#assets.get(key) as Asset<Value> | undefined;
    if (cached && isPart && owner.isPartOf(cached)) {
      refuse(`A file asked for by ${owner.label}`, url, "one that does not lead back to it");
    }
    const asset = cached ?? new Asset<Value>(loader.kind, url, this.#report);
    asset.holders.add(owner);
    if (!cached) {
      this.#assets.set(key, asset);
      asset.scope.own(() => this.#assets.get(key) === asset && this.#assets.delete(key));
      asset.value = asset.load(this.#downloader, loader, options, makeHandle);
      asset.value.catch(() => asset.dispose());
    }
    return asset;
  }

  release(owner: Owner, asset: Asset): void {
    asset.holders.delete(owner);
    if (!asset.holders.size) asset.dispose();
  }

  /**
   * For a file that has changed: later requests read it afresh, and so too every asset that loaded it as a part.
   * Present holders keep what they have.
   */
  invalidate(written: string): void {
    const path = tidyPath(resolveUrl(written, this.#base));
    for (const changed of [...this.#assets.values()].filter((asset) => tidyPath(asset.url) === path)) {
      for (const [key, asset] of this.#assets) if (changed.isPartOf(asset)) this.#assets.delete(key);
    }
  }

  /** Plain data counts by value, in any order of keys; functions and class instances by identity. */
  #keyOf(parts: unknown[]): string {
    return JSON.stringify(parts, (_, value) => {
      if (Object(value) !== value || Array.isArray(value)) return value;
      if (value.constructor !== Object) return { "#": this.#idOf(value) };
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    });
  }

  #idOf(object: object): number {
    const id = this.#ids.get(object) ?? this.#nextId++;
    this.#ids.set(object, id);
    return id;
  }
}
