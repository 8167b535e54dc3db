import type { Texture } from "../gl/texture.js";

/** Font pixels to one unit of `size`. */
export const PIXEL_EM = 8;
/** Each glyph has a cell this wide in the font's texture, and lies one texel in from its left and top. */
export const CELL = 10;

/**
 * Printable ASCII, a word for each glyph and two base-32 digits for each column, whose lowest bit is the top row.
 * To change a glyph, edit fixtures/pixel-font-art.ts: the test that compares the two prints the words to put here.
 */
export const GLYPHS = `\
0000 2v 030003 0k3v0k3v0k 141a3v1a0i 330j083433 1m292p162g 03 1s2241 41221s 0a040v040a 08081u0808 8060 08080808 20 \
601g0c03 1u2h29251u 24223v2020 322h292926 122129291m 0o0k0i3v0g 172525251p 1u2929291g 01013h0d03 1m2929291m \
062929291u 24 8064 080k12 0k0k0k0k 120k08 02012h0906 3u414p55551u 3u0909093u 3v2929291m 1u21212112 3v2121211u \
3v29292921 3v09090901 1u2121293q 3v0808083v 213v21 1020211v 3v080k1221 3v202020 3v02040804023v 3v0204083v 1u2121211u \
3v09090906 1u2121112u 3v09090p36 162929291i 01013v0101 1v2020201v 0f1g201g0f 1v20201s20201v 330k080k33 03043o0403 \
312h292523 7v41 030c1g60 417v 0402010204 4040404040 0102 102k2k3o 3v24241o 1o242424 1o24243v 1o2k2k2o 043u0505 \
1oa4a47s 3v04043o 3t 807t 3v0g1824 1v20 3s04043s04043o 3s04043o 1o24241o fs24241o 1o2424fs 3s080404 282k2k14 \
041v2424 1s20203s 0c1g201g0c 1s201g201s 24180g1824 1sa0a07s 342k2k2c 083m41 7v 413m08 0804080g08`;

/** Each glyph's width plus the gap after it, from the space on. */
export function glyphAdvances(): number[] {
  return GLYPHS.split(" ").map((glyph) => glyph.length / 2 + 1);
}

/** Fills `texture` with the glyphs, white on clear. The fragment shader knows its size. */
export function paintGlyphs(texture: Texture): void {
  const texels = new Int32Array(1024 * 16);
  GLYPHS.split(" ").forEach((glyph, index) => {
    for (let x = 0; x < glyph.length / 2; x++) {
      const column = parseInt(glyph.slice(x * 2, x * 2 + 2), 32);
      for (let y = 0; y < 9; y++) texels[(y + 1) * 1024 + index * CELL + x + 1] = -((column >> y) & 1);
    }
  });
  texture.resize(1024, 16);
  texture.upload(new Uint8Array(texels.buffer));
}
