import type { Loader } from "../../assets/loader.js";
import { type Font, webFont } from "../../graphics/fonts.js";

/** The options of `fontLoader`. */
export interface FontAssetOptions {
  /** The name to give it, for use in the page's CSS too. Default: a name that no other file has. */
  family?: string;
}

/** The first four bytes of TrueType, OpenType ("OTTO"), Apple ("true"), collection ("ttcf"), WOFF and WOFF2 files. */
const SIGNATURES = [0x10000, 0x4f54544f, 0x74727565, 0x74746366, 0x774f4646, 0x774f4632];

/**
 * For `assets.load(fontLoader, url)`: adds a font to the page for as long as it is held, and resolves to a font for
 * `g.text`. It reads TTF, OTF, WOFF and WOFF2.
 */
export const fontLoader: Loader<Font, FontAssetOptions | undefined> = {
  kind: "font",
  async load({ url, bytes, own }, { family = familyFor(url) } = {}) {
    if (!SIGNATURES.includes(new DataView(bytes.buffer).getUint32(0))) throw new TypeError("not a font");
    const fonts = globalThis.document?.fonts;
    if (fonts) {
      const face = await new FontFace(family, bytes).load();
      fonts.add(face);
      own(() => fonts.delete(face));
    }
    return webFont(family);
  },
};

/** From the whole URL: fonts belong to the page, where two files may well both be called "regular.woff2". */
function familyFor(url: string): string {
  let hash = 0;
  for (let i = 0; i < url.length; i++) hash = Math.imul(hash ^ url.charCodeAt(i), 16777619);
  return `font${hash >>> 0}`;
}
