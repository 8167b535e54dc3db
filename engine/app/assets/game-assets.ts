import { Assets, type OnProgress } from "../../assets/assets.js";
import { AssetCache, type AssetCacheOptions } from "../../assets/cache.js";
import type { FileKinds } from "../../assets/group.js";
import type { LoadedFile, Loader } from "../../assets/loader.js";
import type { Owner } from "../../core/owner.js";
import type { Device } from "../../gl/device.js";
import type { Texture, TextureFilter } from "../../gl/texture.js";
import { type TextureAssetOptions, textureLoader } from "./texture-loader.js";

/** What each extension gives in `assets.all`. */
export type AssetKinds = FileKinds &
  Record<"png" | "jpg" | "jpeg" | "gif" | "webp" | "avif" | "bmp" | "ico" | "svg", Texture>;

/** Adds a kind of asset: pass it to `assets.load`. */
export type AssetLoader<Value, Options = undefined> = Loader<Value, Options>;

/** What an `AssetLoader` is given. */
export type AssetFile = LoadedFile;

export interface GameAssetCacheOptions extends AssetCacheOptions {
  device: Device;
  /** For textures that name none. Default `"linear"`. */
  filter?: TextureFilter;
}

/** The asset cache of an application, with the loaders that need its device. */
export class GameAssetCache extends AssetCache {
  readonly filter: TextureFilter;
  /** @internal */
  readonly device: Device;
  readonly textures: Loader<Texture, TextureAssetOptions>;

  constructor(options: GameAssetCacheOptions) {
    super(options);
    this.filter = options.filter ?? "linear";
    this.device = options.device;
    this.textures = textureLoader(options.device, this.traffic);
  }
}

/** `scene.assets` and `app.assets`: loads files, shares them with other owners, and holds them until its own ends. */
export class GameAssets extends Assets<AssetKinds> {
  /** @internal */
  readonly cache: GameAssetCache;

  /** @internal */
  constructor(cache: GameAssetCache, owner: Owner, onProgress?: OnProgress) {
    super(cache, owner, onProgress);
    this.cache = cache;
  }

  /**
   * Resolves once the image is on the GPU. Headless, the texture has a size and no pixels. The image is premultiplied,
   * converted to sRGB and turned by its EXIF orientation, as in an `<img>`. An animation gives its first frame. An SVG
   * is drawn once, at its `width` and `height` or else at the size of its `viewBox`. In Node the size comes from the
   * file's header and a PNG's checksums are checked; other damage inside compressed pixels shows only in a browser.
   */
  texture(url: string | URL, options: TextureAssetOptions = {}): Promise<Texture> {
    const { filter = this.cache.filter, wrap = "clamp", mipmaps = false } = options;
    return this.load(this.cache.textures, url, { filter, wrap, mipmaps });
  }

  /** @internal */
  protected override loadByExtension(url: string, extension: string): Promise<unknown> {
    if (/^(png|jpe?g|gif|webp|avif|bmp|ico|svg)$/.test(extension)) return this.texture(url);
    return super.loadByExtension(url, extension);
  }
}
