import { equalArgs } from "../core/args.js";
import { digestOf } from "../core/digest.js";
import type { ReportError } from "../core/error.js";
import { type Asset, isPartOf } from "./asset.js";
import { Downloader, type DownloadOptions } from "./downloader.js";
import { FileAsset } from "./file-asset.js";
import { Importer } from "./importer.js";
import type { Loader } from "./loader.js";
import { Traffic } from "./traffic.js";
import { resolveBase, resolveUrl, tidyPath } from "./url.js";

export interface AssetCacheOptions extends DownloadOptions {
  /** The folder that asset URLs are relative to. Default: the page's. */
  baseUrl?: string | URL;
  report: ReportError;
}

/** An application's assets, each kept for as long as an owner holds it. It needs no disposing: its owners empty it. */
export class AssetCache {
  /** The assets, loaded or loading, that a request can join. */
  readonly assets = new Set<FileAsset>();
  /** What URLs are relative to. */
  readonly base: string;
  readonly downloader: Downloader;
  readonly importer: Importer;
  readonly report: ReportError;
  readonly traffic = new Traffic();
  /** Seam: answers the requests of scenes and the application. What a loader asks for in its turn passes it by. */
  front: Pick<AssetCache, "get"> | undefined;

  /** By path and a digest of the options, so each list is short. Also holds what is invalidated and not yet released. */
  readonly #byName = new Map<string, FileAsset[]>();

  constructor(options: AssetCacheOptions) {
    this.report = options.report;
    this.base = resolveBase(options.baseUrl);
    this.downloader = new Downloader(options);
    this.importer = new Importer(this.downloader.requests);
  }

  /** Finds the asset, or starts loading it. The caller must become one of its holders. */
  get<Value, Options>(
    loader: Loader<Value, Options>,
    written: string,
    options: Options,
    base: string = this.base,
  ): Asset<Value> {
    const url = resolveUrl(written, base);
    const name = options === undefined ? addressOf(url) : `${addressOf(url)} ${digestOf(options)}`;
    const alike = this.#byName.get(name) ?? [];
    for (const asset of alike) {
      // Options are compared as a scene's args are.
      const isSame = asset.loader === loader && equalArgs(asset.firstOptions, options);
      if (isSame && this.assets.has(asset)) return asset as Asset<Value>;
    }
    const asset: FileAsset = new FileAsset(this, loader, url, name, options);
    this.assets.add(asset);
    this.#byName.set(name, alike.concat(asset));
    return asset as Asset<Value>;
  }

  forget(asset: FileAsset): void {
    const others = this.#byName.get(asset.name)?.filter((other) => other !== asset);
    this.assets.delete(asset);
    if (others?.length) this.#byName.set(asset.name, others);
    else this.#byName.delete(asset.name);
  }
}

/** What URLs for one file have in common. */
export function addressOf(url: string): string {
  return url.startsWith("data:") ? url : tidyPath(url);
}

/** The assets that are loaded or loading. */
export function cachedUrls(cache: AssetCache): string[] {
  return [...cache.assets].map((asset) => asset.url);
}

/**
 * For a file that has changed: later requests read it afresh, and so too every asset that loaded it as a part.
 * Present holders keep what they have.
 */
export function invalidate({ assets, base }: AssetCache, written: string): void {
  const path = addressOf(resolveUrl(written, base));
  for (const changed of [...assets].filter(({ url }) => addressOf(url) === path)) {
    for (const asset of assets) if (isPartOf(changed, asset)) assets.delete(asset);
  }
}
