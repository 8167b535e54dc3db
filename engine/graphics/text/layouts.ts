import { refuse } from "../../core/validate.js";
import { TextCanvas } from "./canvas.js";
import { HAS_RIGHT_TO_LEFT } from "./characters.js";
import { Face } from "./face.js";
import { Layout } from "./layout.js";
import { joinLines } from "./right-to-left.js";
import { shape } from "./shape.js";
import type { Sheet } from "./sheet.js";
import { SteadyCache } from "./steady-cache.js";
import type { Typeface } from "./typeface.js";
import { wrap } from "./wrap.js";

/** Plain text up to this length is laid out whenever it is used, which takes less time than keeping it would. */
const LONGEST_UNKEPT = 48;
/** The most wrap widths that are kept for one text. */
const MOST_LIMITS = 4;

/** What a layout needs of a styled text, whose code is bundled only by games that make one. */
interface Styled {
  readonly text: string;
  shape(layout: Layout, layouts: TextLayouts, isByCanvas: boolean): void;
}

export type Content = string | number | Styled;

/** A face, with the layouts in it that are dear to work out again: by their string, or by the styled text. */
class KeepingFace extends Face {
  readonly layouts = new SteadyCache<Layout>((layout) => 1200 + layout.starts.length * 40);
  readonly styledLayouts = new WeakMap<object, Layout>();
}

/** Lays out texts, and keeps those that are dear to lay out again. */
export class TextLayouts {
  readonly canvas: TextCanvas;
  /** The wrap width for `get`, in ems. A field, for the reason that the pen's numbers are. */
  limit = Infinity;
  readonly #isHeadless: boolean;
  readonly #onChange: () => void;
  #canvasFaces = newFaces();
  #sheetFaces = new WeakMap<Sheet, KeepingFace>();
  #lastFont: Typeface | undefined;
  #lastFace!: KeepingFace;
  #spare = new Layout();
  /** What the spare layout is of, since a text is often measured and then drawn. */
  #spareContent: Content | undefined;
  /** How many fonts the page had when it was last asked. Below 0 until a web font is used. */
  #fontCount = -1;

  /** `onChange` hears when earlier layouts are out of date. */
  constructor(isHeadless: boolean, onChange: () => void) {
    this.#isHeadless = isHeadless;
    this.#onChange = onChange;
    this.canvas = new TextCanvas(isHeadless, () => this.#forget());
  }

  /** A face that was loaded before it was added to the page raises no event. */
  checkFonts(): void {
    if (this.#fontCount >= 0 && document.fonts.size !== this.#fontCount) this.#forget();
  }

  /** The result is good until the next call. */
  get(font: Typeface, content: Content): Layout {
    if (font !== this.#lastFont) this.#lastFace = this.faceOf(font, false);
    this.#lastFont = font;
    const face = this.#lastFace;
    if (content === this.#spareContent && face === this.#spare.face && this.limit === this.#spare.limit)
      return this.#spare;
    const styled = typeof content === "object" ? checkStyled(content) : undefined;
    const text = styled ? styled.text : `${content}`;
    const first = styled ? face.styledLayouts.get(styled) : face.layouts.get(text);
    for (let kept = first, count = 1; kept; kept = kept.next) {
      if (kept.limit === this.limit) return kept;
      if (++count === MOST_LIMITS && kept.next?.limit !== this.limit) kept.next = undefined;
    }
    const layout = this.#spare;
    this.#spareContent = undefined;
    layout.limit = this.limit;
    layout.isDear = false;
    this.#shape(face, text, styled, false);
    const hasRightToLeft = layout.isDear && HAS_RIGHT_TO_LEFT.test(text);
    if (hasRightToLeft) this.#shape(this.faceOf(font, true), text, styled, true);
    wrap(layout);
    if (hasRightToLeft) joinLines(layout, text);
    if (styled || layout.isDear || text.length > LONGEST_UNKEPT) {
      this.#spare = new Layout();
      layout.next = first;
      if (styled) face.styledLayouts.set(styled, layout);
      else face.layouts.set(text, layout);
    } else if (typeof content !== "object") this.#spareContent = content;
    return layout;
  }

  /** With `isByCanvas`, the face that draws all of a font's text by canvas, even what its sheet has. */
  faceOf({ face: css, sheet }: Typeface, isByCanvas: boolean): KeepingFace {
    if (sheet && !isByCanvas) {
      const face = this.#sheetFaces.get(sheet) ?? new KeepingFace(this.canvas, css, sheet);
      this.#sheetFaces.set(sheet, face);
      return face;
    }
    if (!sheet && !this.#isHeadless && this.#fontCount < 0) this.#fontCount = document.fonts.size;
    return this.#canvasFaces.get(css) ?? this.#canvasFaces.set(css, new KeepingFace(this.canvas, css));
  }

  #shape(face: Face, text: string, styled: Styled | undefined, isByCanvas: boolean): void {
    const layout = this.#spare.begin(face, text);
    if (styled) styled.shape(layout, this, isByCanvas);
    else shape(layout, face, text, 0);
  }

  #forget(): void {
    this.#fontCount = document.fonts.size;
    this.#canvasFaces = newFaces();
    this.#sheetFaces = new WeakMap();
    this.#lastFont = undefined;
    this.canvas.forget();
    this.#onChange();
  }
}

function newFaces(): SteadyCache<KeepingFace> {
  return new SteadyCache(() => 10_000);
}

function checkStyled(content: Styled): Styled | undefined {
  if (Array.isArray(content)) refuse("A text", "a list", "a string, a number or styledText(list)");
  return typeof content?.shape === "function" ? content : undefined;
}
