import type { Rect } from "../core/geometry.js";
import { softwareCanvas } from "../gl/color.js";
import { glyphAdvances, PIXEL_EM } from "./pixel-font.js";
import { wrap } from "./wrap.js";

/** Canvas fonts are shaped at this size and scaled to any other, so lines break alike at every zoom and pixel ratio. */
export const CANVAS_EM = 32;
/** The size of each of the cache's two generations. */
const MOST_BYTES = 500_000;

/** What decides a layout, apart from its text. */
export class TextStyle {
  /** Empty for the built-in font. */
  family = "";
  weight: number | string = "normal";
  /** The wrap width, in ems. */
  limit = NaN;
  /** Texels to an em when rasterised. */
  density = NaN;
  /** The colour `0xRRGGBB` that it is rasterised in. */
  ink = 0;
}

/** Part of a rasterised line: its texels from the start of the baseline, and their place in the atlas. */
export interface Piece extends Rect {
  u: number;
  v: number;
  generation: number;
}

export interface Line {
  readonly text: string;
  /** In ems. */
  readonly width: number;
  /** Its places in the atlas, once it has been drawn in a canvas font. */
  pieces?: Piece[];
}

export interface Layout {
  readonly style: TextStyle;
  readonly lines: Line[];
  readonly isRightToLeft: boolean;
  /** Another layout of the same text. */
  next?: Layout;
}

/** Breaks texts into measured lines. A layout that goes unused while half the cache fills up is forgotten. */
export class TextLayouts {
  readonly advances = glyphAdvances();
  readonly #isHeadless: boolean;
  #young = new Map<string, Layout>();
  #old = new Map<string, Layout>();
  #bytes = 0;
  #fontCount = 0;
  #context: OffscreenCanvasRenderingContext2D | undefined;

  constructor(isHeadless: boolean) {
    this.#isHeadless = isHeadless;
  }

  get(text: string, style: TextStyle): Layout {
    // A face that was loaded before it was added raises no event.
    if (style.family && !this.#isHeadless && document.fonts.size !== this.#fontCount) this.#forget();
    let layout = find(this.#young.get(text), style);
    if (layout) return layout;
    layout = find(this.#old.get(text), style) ?? this.#layOut(text, { ...style });
    if (this.#bytes > MOST_BYTES) this.#age();
    // The text twice over, and the objects around it.
    this.#bytes += text.length * 4 + layout.lines.length * 150 + 200;
    layout = { ...layout, next: this.#young.get(text) };
    this.#young.set(text, layout);
    return layout;
  }

  #forget(): void {
    this.#fontCount = document.fonts.size;
    this.#age();
    this.#age();
  }

  #age(): void {
    this.#old = this.#young;
    this.#young = new Map();
    this.#bytes = 0;
  }

  /** The shared 2D context, set to the font of a layout and, if given, cleared to a new size. */
  context({ style, isRightToLeft }: Layout, width?: number, height = 1): OffscreenCanvasRenderingContext2D {
    this.#context ??= softwareCanvas(1, 1);
    const context = this.#context;
    if (width) Object.assign(context.canvas, { width, height });
    // A name such as Press Start 2P is valid CSS only in quotes, and a generic family only without.
    const families = style.family
      .split(",")
      .map((name) => (/^\s*([a-z-]+\s*$|["'])/i.test(name) ? name : JSON.stringify(name.trim())));
    // A font that does not parse is ignored, and must not leave the last one in place.
    context.font = `${CANVAS_EM}px sans-serif`;
    context.font = `${style.weight} ${CANVAS_EM}px ${families},sans-serif`;
    context.textRendering = "geometricPrecision";
    context.textAlign = "left";
    context.direction = isRightToLeft ? "rtl" : "ltr";
    return context;
  }

  #layOut(text: string, style: TextStyle): Layout {
    const layout: Layout = { style, lines: [], isRightToLeft: /^\P{L}*(?=\p{L})[\u0590-\u08ff]/u.test(text) };
    const context = style.family && !this.#isHeadless && this.context(layout);
    if (context && !document.fonts.check(context.font, text)) {
      // A font that fails to load leaves the fallback in place, as it does on a page.
      document.fonts.load(context.font, text).then(
        () => this.#forget(),
        () => {},
      );
    }
    const measure = (line: string): number => {
      if (context) return context.measureText(line).width / CANVAS_EM;
      let width = 0;
      if (style.family) for (const char of line) width += char > "\u2e7f" ? 1 : 0.55;
      else for (let i = 0; i < line.length; i++) width += (this.advances[line.charCodeAt(i) - 32] - +!i) / PIXEL_EM;
      return width;
    };
    // The slack lets a text fit in the width that was measured for it.
    for (const line of wrap(text.replaceAll("\t", "    "), style.limit + 1e-6, measure)) {
      layout.lines.push({ text: line, width: measure(line) });
    }
    return layout;
  }
}

function find(first: Layout | undefined, style: TextStyle): Layout | undefined {
  let layout = first;
  for (; layout; layout = layout.next) {
    const { family, weight, limit, density, ink } = layout.style;
    const isSameFont = family === style.family && weight === style.weight;
    if (isSameFont && limit === style.limit && density === style.density && ink === style.ink) break;
  }
  return layout;
}
