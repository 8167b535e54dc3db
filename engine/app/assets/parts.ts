import { type Asset, isPartOf } from "../../assets/asset.js";
import { DOWNLOAD_SHARE, type FileAsset } from "../../assets/file-asset.js";
import type { Loader } from "../../assets/loader.js";
import { refuse } from "../../core/validate.js";
import { type AssetFile, type GameAssetCache, GameAssets } from "./game-assets.js";

/** Parts of parts are released by nested calls, and a chain of them need never end. */
const DEEPEST = 64;

/**
 * For a loader: loads further assets, with URLs relative to `file`. They are released with it. Files that load each
 * other in a circle, or in a chain of over 64, fail with `BAD_ARGUMENT`.
 */
export function partsOf(file: AssetFile): GameAssets {
  const whole = file.owner as FileAsset & { parts?: Parts };
  whole.parts ??= new Parts(file.cache as GameAssetCache, whole);
  return whole.parts;
}

class Parts extends GameAssets {
  readonly #whole: FileAsset;

  constructor(cache: GameAssetCache, whole: FileAsset) {
    super(cache, whole, (fraction) => whole.advance(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * fraction));
    this.#whole = whole;
  }

  protected override assetFor<Value, Options>(
    loader: Loader<Value, Options>,
    url: string,
    options: Options,
  ): Asset<Value> {
    const whole = this.#whole;
    if (whole.depth >= DEEPEST) refuse(`A file asked for by ${whole.label}`, url, `at most ${DEEPEST} parts deep`);
    const asset = this.cache.get(loader, url, options, /^(data|blob):/.test(whole.url) ? undefined : whole.url);
    if (isPartOf(whole, asset))
      refuse(`A file asked for by ${whole.label}`, asset.url, "one that does not lead back to it");
    asset.depth = Math.max(asset.depth, whole.depth + 1);
    // Its parts take its place, or a few wholes would use up the turns that their parts are waiting for.
    whole.leaveTraffic();
    return asset;
  }
}
