import type { AssetFile, AssetLoader } from "../app/assets/game-assets.js";
import { imageUrl } from "../app/assets/image-url.js";
import { partsOf } from "../app/assets/parts.js";
import type { TextureAssetOptions } from "../app/assets/texture-loader.js";
import type { Fields } from "../assets/fields.js";
import { decodeMarked } from "../assets/marked-text.js";
import { resolveUrl } from "../assets/url.js";
import { refuse } from "../core/validate.js";
import { Atlas } from "./atlas.js";
import { loadImage } from "./images.js";
import { distinctNames, fail, mapMembers, objectsIn, parseAtlas } from "./json.js";
import { cutOut, readTriangles } from "./polygons.js";
import { readClips } from "./read-clips.js";
import { listFrames, readFrame, readSliceKeys } from "./read-frames.js";
import { fromStarling } from "./starling.js";
import { hasSeveralSprites } from "./tag-starts.js";

const MOST_BYTES = 32 * 2 ** 20;
const MOST_IMAGES = 256;

/** How an atlas is loaded. */
export interface AtlasOptions extends TextureAssetOptions {
  /** The URL of the image, relative to the atlas, in place of the one that it names. */
  image?: string;
  /** Texels to a unit, in place of the scale that the file gives. */
  scale?: number;
}

/** One file of an atlas. Its URL is relative to the first, whose own is empty. */
interface Sheet {
  readonly url: string;
  readonly root: Fields;
}

/**
 * Reads the JSON of TexturePacker and Aseprite or Starling's XML, with its images: `assets.load(atlasLoader, url)`. An
 * absolute path to an image means the file of that name beside the atlas, and no path the `.png` of the atlas's name;
 * in XML, so too a path that leads nowhere. An image may be larger than the file says by a margin or up to the next
 * power of two, but not smaller or rescaled. The limits are 32 MiB of text, nesting of 256 in JSON and 64 in XML, 256
 * images, a million frames in all clips, and 2²⁷ texels of polygons.
 */
export const atlasLoader: AssetLoader<Atlas, AtlasOptions | undefined> = {
  kind: "atlas",
  async load(file, options = {}) {
    const { scale } = options;
    if (scale !== undefined && !(scale > 0 && scale < Infinity)) refuse("An atlas's scale", scale, "above 0");
    const sheets = await readSheets(file);
    // TexturePacker's form for Phaser lists its images, each with its own frames.
    const pages = sheets.flatMap((sheet) => {
      const { root } = sheet;
      if (!root.has("textures")) return { sheet, about: root.child("meta"), list: listFrames(root) };
      return objectsIn(root, "textures").map((about) => ({ sheet, about, list: listFrames(about) }));
    });
    if (pages.length > MOST_IMAGES) fail(`it names over ${MOST_IMAGES} images. Split the atlas.`);
    if (!pages.some(({ list }) => list.length)) fail("it has no frames. Export it again with its sprites.");
    if (options.image && pages.length > 1) fail("it has several images, so the image option cannot be used.");
    const textures = await Promise.all(pages.map(({ sheet, about }) => loadImage(file, sheet.url, about, options)));

    const distinct = distinctNames();
    const packed = pages.flatMap(({ about, list }, page) => {
      const resolution = scale ?? about.between("scale", 1e-6, 1e6, 1);
      const isShared = hasSeveralSprites(list.map(([name]) => name));
      const [pivots, centers] = (["pivot", "center"] as const).map((part) =>
        isShared ? [] : readSliceKeys(about, list.length, part),
      );
      return list.map(([name, entry], i) =>
        readFrame(distinct(name), entry, textures[page], resolution, { pivot: pivots[i], center: centers[i] }),
      );
    });
    const outlines = pages.flatMap(({ list }) => list.map(([, entry]) => readTriangles(entry)));
    const frames = cutOut(file, packed, outlines, options).map((frame) => Object.freeze(frame));
    let end = 0;
    const read = sheets.map((sheet) => {
      const names = pages.flatMap((page) => (page.sheet === sheet ? page.list.map(([name]) => name) : []));
      end += names.length;
      return { root: sheet.root, names, frames: frames.slice(end - names.length, end) };
    });
    return new Atlas(file.url, textures, frames, readClips(read));
  },
};

/** The file, and the others of its multipack, which PixiJS's form links to. */
async function readSheets(file: AssetFile): Promise<Sheet[]> {
  let size = 0;
  const parse = (url: string, bytes: Uint8Array): Sheet => {
    size += bytes.length;
    if (size > MOST_BYTES) fail("it is over 32 MiB. Split the atlas.");
    const text = decodeMarked(bytes);
    return { url, root: text.trimStart()[0] === "<" ? fromStarling(bytes) : parseAtlas(text) };
  };
  const sheets = [parse("", file.bytes)];
  const seen = new Set([resolveUrl(file.url.split(/[?#]/)[0], "")]);
  for (const { url, root } of sheets) {
    const links = mapMembers(root.child("meta"), "related_multi_packs", (list, key) =>
      imageUrl(list.string(key), file.url),
    );
    const fresh = links
      .map((link) => resolveUrl(link, url))
      .filter((link) => seen.size < seen.add(resolveUrl(link, file.url)).size);
    if (seen.size > MOST_IMAGES) fail(`it links over ${MOST_IMAGES} files. Split the atlas.`);
    const files = await Promise.all(fresh.map((link) => partsOf(file).bytes(link)));
    for (const [i, bytes] of files.entries()) sheets.push(parse(fresh[i], bytes));
  }
  return sheets;
}
