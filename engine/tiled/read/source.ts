import type { AssetFile, AssetLoader } from "../../app/assets/game-assets.js";
import { partsOf } from "../../app/assets/parts.js";
import { Fields, type Raw, show } from "../../assets/fields.js";
import { isPage } from "../../assets/loader.js";
import { decodeMarked } from "../../assets/marked-text.js";
import { resolveUrl } from "../../assets/url.js";
import { GreenroomError, messageOf } from "../../core/error.js";
import type { Texture, TextureFilter, TextureWrap } from "../../gl/texture.js";
import { checkLimit, type Limited } from "../limits.js";
import type { Properties } from "../model.js";
import { Bulk } from "./bulk.js";
import { readColor } from "./color.js";
import { corrupt, TILED, unsupported } from "./errors.js";
import { keyedImageLoader } from "./keyed-image.js";
import { LETTER_COST, Pace } from "./pace.js";
import { fromXml } from "./xml.js";

/** The options of `tiledLoader`. */
export interface TiledOptions {
  /** For all the map's images. Default: the application's. */
  filter?: TextureFilter;
  /**
   * Corrects each URL that the file at `from` names, such as its letter case. Both it and the result are relative to
   * `from`. Requests share a map only if they pass the same function.
   */
  locate?: (url: string, from: string) => string;
  /** The URL of the `.tiled-project` file, relative to the map. Its classes give their members' default values. */
  project?: string;
}

/** A class that the project defines. */
export interface CustomClass {
  /** Each as a property of a JSON map, with its `type` and `propertytype`. */
  readonly members: ReadonlyMap<string, Raw>;
  readonly defaults: Properties;
}

/** What a map passes on to the files that it names. Maps share one if these are equal. */
export interface PartOptions extends Omit<TiledOptions, "project"> {
  classes?: { get(name: string): CustomClass | undefined };
}

type Kind = "map" | "tileset" | "template" | "project" | "world";

/** One file that is being read: its content, the files that it names, and how much of each limit it has used. */
export class Source {
  readonly file: AssetFile;
  readonly root: Fields;
  readonly pace: Pace;
  readonly #options: PartOptions;
  readonly #used: Partial<Record<Limited, number>> = {};
  /** Thousands of objects may name one template. */
  readonly #parts = new Map<object, Map<string, Promise<unknown>>>();

  static async open(file: AssetFile, kind: Kind, options: PartOptions): Promise<Source> {
    checkLimit("bytes", file.bytes.length);
    const pace = new Pace(file);
    return new Source(file, kind, options, pace, await parse(file, pace));
  }

  private constructor(file: AssetFile, kind: Kind, options: PartOptions, pace: Pace, raw: unknown) {
    this.file = file;
    this.pace = pace;
    this.#options = options;
    this.root = new Fields(raw, `the ${kind}`, TILED);
    const type = this.root.string("type", "") || kind;
    if (type === kind) return;
    const fix = type === "world" && kind === "map" ? "Load it with tiledWorldLoader" : "Check the URL";
    throw new GreenroomError("ASSET_CORRUPT", `it holds a ${show(type)}, not a ${kind}. ${fix}.`);
  }

  classNamed(name: string): CustomClass | undefined {
    return this.#options.classes?.get(name);
  }

  /** Counts towards a limit. Call it before the work or the memory is spent. */
  spend(what: Limited, count: number): void {
    this.#used[what] = (this.#used[what] ?? 0) + count;
    checkLimit(what, this.#used[what]);
  }

  /** Loads a tileset or a template. */
  part<T>(loader: AssetLoader<T, PartOptions>, path: string): Promise<T> {
    const known = this.#parts.get(loader) ?? new Map<string, Promise<unknown>>();
    this.#parts.set(loader, known);
    if (!known.has(path)) known.set(path, partsOf(this.file).load(loader, this.locate(path), this.#options));
    return known.get(path) as Promise<T>;
  }

  /** Loads the image of a tileset, a tile or an image layer. */
  image(holder: Fields, wrap: TextureWrap = "clamp"): Promise<Texture> {
    const parts = partsOf(this.file);
    const url = this.locate(holder.string("image"));
    const { filter = parts.cache.filter } = this.#options;
    const key = readColor(holder, "transparentcolor");
    return key ? parts.load(keyedImageLoader, url, { key, filter, wrap }) : parts.texture(url, { filter, wrap });
  }

  /** A path as `assets` wants it: relative to the base URL where it can be, so that it is the same in Node and a page. */
  urlOf(path: string, isLocated = false): string {
    const url = resolveUrl(isLocated ? this.locate(path) : toUrl(path), this.file.url);
    const folder = partsOf(this.file)
      .cache.base.replace(/[?#].*/, "")
      .replace(/[^/]*$/, "");
    return url.startsWith(folder) ? url.slice(folder.length) : url;
  }

  /** The URL of a file to load, relative to this one. */
  locate(path: string): string {
    if (!path) corrupt("it names a file by an empty path");
    if (/^[a-z]:[/\\]/i.test(path)) {
      unsupported(`it names ${show(path)} by its drive`, "Move that file near the map, and choose it again in Tiled");
    }
    return this.#options.locate?.(toUrl(path), this.file.url) ?? toUrl(path);
  }
}

/** Tiled writes file paths, in which `#`, `?` and `%` are ordinary letters. */
function toUrl(path: string): string {
  if (path.startsWith("data:")) return path.replace(/\s/g, "");
  return /^https?:/.test(path) ? path : path.replaceAll("\\", "/").replace(/[#?%]/g, encodeURIComponent);
}

async function parse(file: AssetFile, pace: Pace): Promise<unknown> {
  // The asset cache has the words for these two.
  if (!file.bytes.length || isPage(file.bytes)) throw new TypeError("not a Tiled file");
  await pace.spend(file.bytes.length);
  const text = decodeMarked(file.bytes).trim();
  const isXml = text[0] === "<";
  const read = isXml ? fromXml : JSON.parse;
  const bulk = new Bulk();
  const rest = await pace.run(bulk.lift(text, isXml), LETTER_COST);
  try {
    const raw = read(rest);
    bulk.restore(raw);
    return raw;
  } catch (thrown) {
    if (thrown instanceof GreenroomError) throw thrown;
    // The XML parser calls itself for each level.
    if (thrown instanceof RangeError) checkLimit("levels of nesting", Infinity);
    // A place in the text that is left would not be the place in the file.
    const cause = messageOf(thrown).split("\n")[0];
    const placed = rest.length === text.length ? cause : cause.replace(/ \(line \d.*| (in JSON )?at position.*/, "");
    return corrupt(`the file is truncated or is not valid ${isXml ? "XML" : "JSON"} (${placed})`, thrown);
  }
}
