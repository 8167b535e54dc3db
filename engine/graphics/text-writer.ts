import { checkChoice } from "../core/validate.js";
import type { Gpu } from "../gl/gpu.js";
import type { View } from "../render/view.js";
import type { TextOptions, TextSize } from "./options.js";
import { type Pen, WHITE } from "./pen.js";
import { CELL, PIXEL_EM } from "./pixel-font.js";
import { FULL, GLYPH, PLAIN, SNAP } from "./record.js";
import { TextAtlas } from "./text-atlas.js";
import { type Layout, type Piece, TextLayouts, TextStyle } from "./text-layouts.js";

const NOT_BUILT_IN = /[^\t\n\r -~]/;
const HAS_EMOJI = /\p{ExtPict}|\p{RI}|\u20e3/u;
const ALIGNS = ["left", "center", "right"];
const BASELINES = ["top", "middle", "bottom", "alphabetic"];
/** Larger text is rasterised at this many texels to an em, and magnified. */
const MOST_DENSITY = 512;

/** Measures texts, and writes them as records: a quad for each glyph of the built-in font, or each rasterised line. */
export class TextWriter {
  readonly #pen: Pen;
  readonly #layouts: TextLayouts;
  readonly #atlas: TextAtlas;
  readonly #style = new TextStyle();
  readonly #glyph: Piece = { x: 0, y: -8, width: 0, height: 11, u: 0, v: 0, generation: 0 };

  constructor(gpu: Gpu, pen: Pen, flush: () => void) {
    this.#pen = pen;
    this.#layouts = new TextLayouts(!gpu.gl);
    this.#atlas = new TextAtlas(gpu, this.#layouts, flush);
  }

  measure(text: string, options: TextOptions, out: TextSize): TextSize {
    const { size = 16, lineHeight = 1.25 } = options;
    this.#setStyle(text, options);
    const { lines } = this.#layouts.get(text, this.#style);
    let width = 0;
    for (let i = 0; i < lines.length; i++) width = Math.max(width, lines[i].width);
    out.width = width * size;
    out.height = lines.length * lineHeight * size;
    out.lines = lines.length;
    return out;
  }

  /** The pen brings the place, the alpha, and in `radius` the size of a pixel. */
  write(text: string, options: TextOptions, view: View): void {
    const { size = 16, lineHeight = 1.25, color = WHITE, align = "left", baseline = "top" } = options;
    const across = ALIGNS.indexOf(checkChoice("A text's align", align, ALIGNS)) / 2;
    const down = BASELINES.indexOf(checkChoice("A text's baseline", baseline, BASELINES)) / 2;
    const pen = this.#pen;
    const style = this.#style;
    this.#setStyle(text, options);
    pen.dip(color, options.blend);
    if (!(size > 0 && pen.radius > 0)) return;
    if (style.family) {
      // Exact for a whole size at zoom 1. Otherwise it goes up in half octaves, so a zoom or a tween seldom changes it.
      const exact = Math.ceil(size) * view.pixelScale;
      const steps = Math.ceil(Math.log2(size / pen.radius / exact) * 2 - 0.01);
      style.density = Math.min(exact * 2 ** (steps / 2), MOST_DENSITY);
      // Tinting would colour the emoji too, so a text that has any is rasterised in its colour.
      if (HAS_EMOJI.test(text)) style.ink = pen.takeHue();
    }
    const layout = this.#layouts.get(text, style);
    const { lines } = layout;
    const { density } = style;
    const firstBaseline = down > 1 ? 0 : lineHeight * (0.5 - lines.length * down) + 0.375;
    pen.scaleX = size / density;
    for (let i = 0; i < lines.length; i++) {
      // In whole texels, so that snapping the pivot puts every glyph on the pixel grid.
      const x = Math.round(-lines[i].width * across * density);
      const y = Math.round((firstBaseline + i * lineHeight) * density);
      if (Number.isNaN(y)) return;
      if (style.family) this.#writePieces(layout, i, x | 0, y | 0, view);
      else this.#writeGlyphs(lines[i].text, x | 0, y | 0);
    }
  }

  #setStyle(text: string, { size = 16, font, weight = "normal", wrapWidth = Infinity }: TextOptions): void {
    const style = this.#style;
    style.family = font || (NOT_BUILT_IN.test(text) ? "sans-serif" : "");
    style.weight = weight;
    style.limit = wrapWidth / size >= 0 ? wrapWidth / size : Infinity;
    style.density = PIXEL_EM;
    style.ink = WHITE;
  }

  #writeGlyphs(text: string, x: number, y: number): void {
    const glyph = this.#glyph;
    // Each quad takes in a clear texel all round, for its edges to fade into.
    glyph.x = -1;
    for (let i = 0; i < text.length; i++) {
      const index = text.charCodeAt(i) - 32;
      glyph.u = index * CELL;
      glyph.width = this.#layouts.advances[index] + 1;
      this.#place(glyph, x, y);
      if (index) this.#write(glyph, true);
      glyph.x += glyph.width - 1;
    }
  }

  #writePieces(layout: Layout, index: number, x: number, y: number, view: View): void {
    const atlas = this.#atlas;
    const line = layout.lines[index];
    line.pieces ??= atlas.cut(line.text, layout);
    for (let i = 0; i < line.pieces.length; i++) {
      const piece = line.pieces[i];
      this.#place(piece, x, y);
      if (piece.generation !== atlas.generation) {
        // Only what shows takes room, so a long scrolling text does not overflow the atlas.
        if (this.#isOutside(view)) continue;
        atlas.paint(piece, line.text, layout);
      }
      this.#write(piece, false);
    }
  }

  #place(piece: Piece, x: number, y: number): void {
    const pen = this.#pen;
    pen.left = (x + piece.x) * pen.scaleX;
    pen.top = (y + piece.y) * pen.scaleX;
    pen.width = piece.width * pen.scaleX;
    pen.height = piece.height * pen.scaleX;
  }

  #write(piece: Piece, isGlyph: boolean): void {
    const pen = this.#pen;
    const at = isGlyph ? pen.write(undefined, GLYPH + SNAP, FULL) : pen.write(this.#atlas.texture, SNAP, PLAIN);
    pen.list.words[at + 8] = piece.u | (piece.v << 16);
    pen.list.words[at + 9] = piece.width | (piece.height << 16);
  }

  /** Whether the pen's quad is certainly out of sight. */
  #isOutside({ camera }: View): boolean {
    const { x, y, rotation, left, top, width, height } = this.#pen;
    const m = camera.viewProjection;
    const centreX = x + left + width / 2;
    const centreY = y + (top + height / 2) * (camera.yUp ? -1 : 1);
    let isOutside = false;
    for (let i = 0; i < 2; i++) {
      const reach = 1 + (Math.abs(m[i]) * width + Math.abs(m[i + 4]) * height) / 2;
      isOutside ||= Math.abs(m[i] * centreX + m[i + 4] * centreY + m[i + 12]) > reach;
    }
    return isOutside && !rotation && m[15] === 1 && !m[3] && !m[7];
  }
}
