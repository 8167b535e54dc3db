import { copyArgs, equalArgs } from "../core/args.js";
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

/** What makes two requests the same. Plain options count by value; functions and class instances by identity. */
interface Key {
  readonly path: string;
  readonly loader: object;
  readonly options: unknown;
}

/** An application's assets, each kept for as long as an owner holds it. It needs no disposing: its owners empty it. */
export class AssetCache {
  /** The assets, loaded or loading, that a request can join. */
  readonly assets = new Map<Asset, Key>();
  /** What URLs are relative to. */
  readonly base: string;

  readonly #report: ReportError;
  readonly #downloader: Downloader;

  constructor(options: AssetCacheOptions) {
    this.#report = options.report;
    this.base = resolveBase(options.baseUrl);
    this.#downloader = new Downloader(options);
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
    const url = resolveUrl(written, isPart && !/^(data|blob):/.test(owner.url) ? owner.url : this.base);
    const key = { path: url.startsWith("data:") ? url : tidyPath(url), loader, options: copyArgs(options) };
    const cached = this.#find(key) as Asset<Value> | undefined;
    if (cached && isPart && owner.isPartOf(cached)) {
      refuse(`A file asked for by ${owner.label}`, url, "one that does not lead back to it");
    }
    const asset = cached ?? new Asset<Value>(loader.kind, url, this.#report);
    asset.holders.add(owner);
    if (!cached) {
      this.assets.set(asset, key);
      asset.scope.own(() => this.assets.delete(asset));
      asset.value = asset.load(this.#downloader, loader, options, makeHandle);
      asset.value.catch(() => asset.dispose());
    }
    return asset;
  }

  release(owner: Owner, asset: Asset): void {
    asset.holders.delete(owner);
    if (!asset.holders.size) asset.dispose();
  }

  #find({ path, loader, options }: Key): Asset | undefined {
    for (const [asset, key] of this.assets) {
      if (key.path === path && key.loader === loader && equalArgs(key.options, options)) return asset;
    }
    return undefined;
  }
}

/** The assets that are loaded or loading. */
export function cachedUrls(cache: AssetCache): string[] {
  return [...cache.assets.keys()].map((asset) => asset.url);
}

/**
 * For a file that has changed: later requests read it afresh, and so too every asset that loaded it as a part.
 * Present holders keep what they have.
 */
export function invalidate({ assets, base }: AssetCache, written: string): void {
  const path = tidyPath(resolveUrl(written, base));
  for (const [changed] of [...assets].filter(([, key]) => key.path === path)) {
    for (const asset of assets.keys()) if (changed.isPartOf(asset)) assets.delete(asset);
  }
}
