import type { Gpu } from "../gl/gpu.js";
import type { Texture } from "../gl/texture.js";
import { PIXEL_FONT_ART } from "./pixel-font-art.js";

/** Font pixels to one unit of `size`. */
export const PIXEL_EM = 8;
/** Each glyph has a cell this wide in the font's texture, and lies one texel in from its left and top. */
export const CELL = 10;

/** The nine rows of each glyph, from the space on. */
function glyphs(): string[][] {
  return PIXEL_FONT_ART.split("\n\n").flatMap((strip) => {
    const rows = strip.split("\n").map((row) => row.split(" "));
    return rows[0].map((_, column) => rows.map((row) => row[column]));
  });
}

/** Each glyph's width plus the gap after it, from the space on. */
export function glyphAdvances(): number[] {
  return glyphs().map((rows) => rows[0].length + 1);
}

/** White on clear. The fragment shader knows its size. */
export function makeFontTexture(gpu: Gpu): Texture {
  const data = new Uint8Array(1024 * 16 * 4);
  glyphs().forEach((rows, glyph) => {
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const at = ((y + 1) * 1024 + glyph * CELL + x + 1) * 4;
        if (row[x] === "#") data.fill(255, at, at + 4);
      }
    });
  });
  return gpu.texture({ width: 1024, height: 16, data, name: "pixel font" });
}
