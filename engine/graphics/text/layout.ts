import type { Color } from "../../gl/color.js";
import type { Face } from "./face.js";
import type { Glyph } from "./glyph.js";

/** A stretch of a text with one look. */
export interface Stretch {
  readonly face: Face;
  readonly color: Color | undefined;
}

export class Line {
  /** Its items. */
  start = 0;
  end = 0;
  /** In ems. */
  width = NaN;
}

/** A text as lines of glyphs. Its arrays only grow, so that laying out another text in it allocates nothing. */
export class Layout {
  // An item is a glyph in its place. Arrays, since an object for each makes a long text slow to collect.
  itemCount = 0;
  glyphs: Glyph[] = [];
  /** Empty outside a styled text. */
  readonly stretches: (Stretch | undefined)[] = [];
  /** Its offsets in the text. */
  starts = new Int32Array();
  ends = this.starts;
  /** The glyph's kind, and what its place in the text adds to that. */
  kinds = new Uint16Array();
  /** In ems: what is added before it unless it starts a line, and where it is from the start of the line. */
  kernings = new Float64Array();
  xs = this.kernings;
  readonly lines: Line[] = [];
  lineCount = 0;
  face!: Face;
  /** In ems: the wrap width, and the width of the widest line. */
  limit = NaN;
  width = NaN;
  /** Whether it took new strings to work out. */
  isDear = false;
  /** A layout of the same text for another `limit`. */
  next: Layout | undefined = undefined;

  /** Empties it, and makes room for the items of a text. */
  begin(face: Face, { length }: string): this {
    this.face = face;
    this.itemCount = 0;
    if (this.stretches.length > 0) this.stretches.length = 0;
    if (length > this.starts.length) this.#allocate(length);
    return this;
  }

  #allocate(length: number): void {
    const memory = new ArrayBuffer(length * 26);
    this.glyphs = new Array(length);
    this.kernings = new Float64Array(memory, 0, length);
    this.xs = new Float64Array(memory, length * 8, length);
    this.starts = new Int32Array(memory, length * 16, length);
    this.ends = new Int32Array(memory, length * 20, length);
    this.kinds = new Uint16Array(memory, length * 24, length);
  }

  /** Appends an item, with no kerning, and returns its index. */
  add(glyph: Glyph, start: number, end: number, stretch: Stretch | undefined): number {
    const index = this.itemCount++;
    this.glyphs[index] = glyph;
    if (stretch || this.stretches.length > 0) this.stretches[index] = stretch;
    this.starts[index] = start;
    this.ends[index] = end;
    this.kinds[index] = glyph.kind;
    this.kernings[index] = 0;
    return index;
  }
}
