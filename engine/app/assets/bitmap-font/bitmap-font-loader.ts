import { isPage } from "../../../assets/loader.js";
import type { Texture } from "../../../gl/texture.js";
import type { Font } from "../../../graphics/fonts.js";
import { SYSTEM_FACE } from "../../../graphics/text/canvas.js";
import { TextWriter } from "../../../graphics/text/writer.js";
import type { AssetLoader } from "../game-assets.js";
import { imageUrl } from "../image-url.js";
import { partsOf } from "../parts.js";
import type { TextureAssetOptions } from "../texture-loader.js";
import { bitmapSheet } from "./bitmap-sheet.js";
import { type Description, describe, fail, fieldsOf } from "./description.js";
import { pageLoader } from "./page-loader.js";
import { readAtlasGen } from "./read-atlas-gen.js";
import { readTags } from "./read-tags.js";

const MOST_BYTES = 16 * 2 ** 20;
/** In texels, as are the other measures of a font. */
const LARGEST = 4096;
/** What a record has room for. */
const MOST_RANGE = 127;

/** How a bitmap font's images are sampled. A distance field is always linear, with no mipmaps. */
export interface BitmapFontOptions extends Pick<TextureAssetOptions, "filter" | "mipmaps"> {
  /** @internal Corrects the URL of each page, or refuses it, for a project that keeps to its own folder. */
  locate?: (url: string, from: string) => string | undefined;
}

/**
 * Reads BMFont's text, XML and JSON, and msdf-atlas-gen's JSON, with the images beside them:
 * `assets.load(bitmapFontLoader, "title.fnt")`. It refuses BMFont's binary form, glyphs packed into colour channels,
 * and more than 16 MiB, 256 pages, 100,000 characters or 500,000 kerning pairs.
 */
export const bitmapFontLoader: AssetLoader<Font, BitmapFontOptions | undefined> = {
  kind: "font",
  async load(file, options = {}) {
    // The asset cache words these two.
    if (!file.bytes.length || isPage(file.bytes)) throw new Error("not a font");
    if (file.bytes.length > MOST_BYTES) fail("the file is over 16 MiB. Export fewer characters.");
    const description = read(file.text());
    const { info, common, distanceField, pages, chars } = description;
    const lineHeight = common.between("lineHeight", 1, LARGEST);
    const base = common.between("base", -LARGEST, LARGEST, lineHeight);
    // A negative size is that of the em, and a positive one that of the cell. Either is what the font is known by.
    const size = Math.abs(info.between("size", -LARGEST, LARGEST, 0)) || lineHeight;
    const range = distanceField?.between("distanceRange", 1, MOST_RANGE) ?? 0;
    if (size < 1) info.refuse("size", "1 or more");
    if (common.boolean("packed")) fail('its glyphs are packed into colour channels. Export it without "Pack chars".');
    if (!chars.length || !pages.length) fail(`it has no ${pages.length ? "chars" : "pages"}. Export the font again.`);

    const parts = partsOf(file);
    const { filter = parts.cache.filter, mipmaps = false } = range
      ? ({ filter: "linear" } as BitmapFontOptions)
      : options;
    const locate = (url: string): string => options.locate?.(url, file.url) ?? url;
    const named = pages.map((page, i) => ({
      id: page.integer("id", 0, LARGEST, i),
      url: locate(imageUrl(page.string("file"), file.url)),
    }));
    const loaded = await Promise.all(
      named.map(
        async ({ id, url }): Promise<[number, Texture]> => [
          id,
          await parts.load(pageLoader, url, { filter, mipmaps, isField: range > 0 }),
        ],
      ),
    );
    return {
      family: "",
      size,
      lineHeight: lineHeight / size,
      drop: (base - lineHeight / 2) / size,
      sheet: bitmapSheet(description, new Map(loaded), size, base, range),
      face: SYSTEM_FACE,
      Writer: TextWriter,
    };
  },
};

function read(text: string): Description {
  const start = text.trimStart()[0];
  if (text.startsWith("BMF")) fail("it is in BMFont's binary form. Export it as text or XML.");
  if (start !== "{") return readTags(text, start === "<");
  const root = fieldsOf(JSON.parse(text), "the file");
  return root.has("atlas") && root.has("glyphs") ? readAtlasGen(root) : describe(root.optional("font") ?? root);
}
