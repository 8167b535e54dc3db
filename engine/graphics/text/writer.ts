import { checkChoice } from "../../core/validate.js";
import { WHITE } from "../../gl/color.js";
import type { Gpu } from "../../gl/gpu.js";
import type { Texture } from "../../gl/texture.js";
import type { View } from "../../render/view.js";
import type { TextOptions, TextSize } from "../options.js";
import type { Pen } from "../pen.js";
import { TextAtlas } from "./atlas.js";
import { GlyphWriter } from "./glyph-writer.js";
import type { Layout } from "./layout.js";
import { type Content, TextLayouts } from "./layouts.js";
import type { Typeface } from "./typeface.js";

const ALIGNS = ["left", "center", "right"];
const BASELINES = ["top", "middle", "bottom", "alphabetic"];

/** What a `Graphics` lends to its text. */
export interface TextTools {
  readonly gpu: Gpu;
  readonly pen: Pen;
  /** Textures of one texel, to fill with the built-in font and with rasterised glyphs. */
  readonly glyphs: Texture;
  readonly pages: Texture[];
  /** Draws all that the pen has written. */
  readonly flush: () => void;
}

/** Measures texts and draws them: the shadow, then the outline, then the glyphs. */
export class TextWriter {
  readonly #pen: Pen;
  readonly #layouts: TextLayouts;
  readonly #atlas: TextAtlas;
  readonly #glyphs: GlyphWriter;
  /** Only a pipeline that has text asks the page about its fonts. */
  #isPollDue = false;

  constructor({ gpu, pen, glyphs, pages, flush }: TextTools) {
    const outdate = (): void => void pen.epoch++;
    pen.list.glyphs = glyphs;
    this.#pen = pen;
    this.#layouts = new TextLayouts(!gpu.gl, outdate);
    this.#atlas = new TextAtlas(gpu, pages, this.#layouts.canvas, flush, outdate);
    this.#glyphs = new GlyphWriter(pen, this.#atlas, glyphs);
  }

  /** Call it at the start of a pipeline's draw. */
  begin(): void {
    this.#isPollDue = true;
    this.#atlas.tidy();
  }

  /** Raises the pen's `epoch` for any change that comes with no event. */
  poll(): void {
    this.#isPollDue = false;
    this.#layouts.checkFonts();
  }

  measure(
    font: Typeface,
    text: Content,
    options: TextOptions,
    out: TextSize = { width: 0, height: 0, lines: 0 },
  ): TextSize {
    const { size = font.size, lineHeight = font.lineHeight } = options;
    if (!font.sheet && !this.#pen.isKept) this.poll();
    const { width, lineCount } = this.#layOut(font, text, options);
    out.width = width * size;
    out.height = lineCount * lineHeight * size;
    out.lines = lineCount;
    return out;
  }

  /** The pen brings the place and the alpha. The layout is good until the next call. */
  write(font: Typeface, text: Content, options: TextOptions, view: View): Layout | undefined {
    const { size = font.size, lineHeight = font.lineHeight, color = WHITE, align, baseline, outline, shadow } = options;
    const across = align === undefined ? 0 : ALIGNS.indexOf(checkChoice("A text's align", align, ALIGNS)) / 2;
    const down =
      baseline === undefined ? 0 : BASELINES.indexOf(checkChoice("A text's baseline", baseline, BASELINES)) / 2;
    if (!(size > 0 && size < Infinity)) return undefined;
    if (this.#isPollDue) this.poll();
    const layout = this.#layOut(font, text, options);
    const glyphs = this.#glyphs;
    glyphs.size = size;
    glyphs.lineHeight = lineHeight;
    glyphs.across = across;
    glyphs.baseline = down > 1 ? 0 : lineHeight * (0.5 - layout.lineCount * down) + font.drop;
    // V8 boxes a fraction in any expression that chooses between it and `Infinity`.
    glyphs.reveal = Infinity;
    if (options.reveal !== undefined) glyphs.reveal = options.reveal;
    glyphs.blend = options.blend;
    glyphs.density = glyphs.outline = glyphs.shiftX = glyphs.shiftY = 0;
    if (outline || shadow) this.#writeBehind(font, layout, options, view);
    glyphs.write(layout, view, color, "fill");
    return layout;
  }

  #writeBehind(font: Typeface, layout: Layout, { outline, shadow }: TextOptions, view: View): void {
    const glyphs = this.#glyphs;
    const { size } = glyphs;
    // One pixel of the built-in font, else a sixteenth of the size in whole units.
    const usual = font.sheet?.gap ? size / font.sheet.unit : Math.max(1, Math.round(size / 16));
    const width = outline ? (outline.width ?? usual) : 0;
    if (width > 0) glyphs.outline = Math.min(width / size, 1);
    if (shadow) {
      glyphs.shiftX = (shadow.x ?? usual) / size;
      glyphs.shiftY = (shadow.y ?? usual) / size;
      glyphs.write(layout, view, shadow.color ?? 0, "shadow");
      glyphs.shiftX = glyphs.shiftY = 0;
    }
    if (glyphs.outline) glyphs.write(layout, view, outline?.color ?? 0, "outline");
    glyphs.outline = 0;
  }

  #layOut(font: Typeface, text: Content, { size = font.size, wrapWidth }: TextOptions): Layout {
    this.#layouts.limit = Infinity;
    // The slack lets a text fit in the width that was measured for it.
    if (wrapWidth !== undefined && wrapWidth / size >= 0) this.#layouts.limit = wrapWidth / size + 1e-6;
    return this.#layouts.get(font, text);
  }
}
