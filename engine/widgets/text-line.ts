import type { Rect } from "../core/geometry.js";
import { pixelFont, webFont } from "../graphics/fonts.js";
import { HAS_RIGHT_TO_LEFT } from "../graphics/text/characters.js";
import type { FieldElement } from "./field-element.js";
import { boundaryNear } from "./graphemes.js";
import type { Skin } from "./skin.js";

/** Draws the inside of a text field: its text, scrolled to the caret, with the selection and the composition. */
export class TextLine {
  #text = "";
  readonly #systemFont = webFont("sans-serif");
  #font = pixelFont;
  #size = 0;
  #width = 0;
  #scroll = 0;
  /** Offsets in the text: the selection's ends, then the composition's. */
  readonly #offsets = [0, 0, 0, 0];
  /** Where each of them lies. Worked out only on a change, since that takes new strings. */
  readonly #xs = [0, 0, 0, 0];
  #caret = 0;

  update(skin: Skin, text: string, isFocused: boolean, element: FieldElement | undefined): void {
    // One right-to-left letter takes the whole line out of the built-in font, and so every part that is measured.
    const font = skin.theme.font === pixelFont && HAS_RIGHT_TO_LEFT.test(text) ? this.#systemFont : skin.theme.font;
    const size = skin.unit(16);
    const width = skin.font(size, font).widthOf(text);
    const isNew = text !== this.#text || font !== this.#font || size !== this.#size || width !== this.#width;
    const rest = isFocused ? text.length : 0;
    this.#text = text;
    this.#font = font;
    this.#size = size;
    this.#width = width;
    const hasMoved =
      +this.#mark(skin, 0, element?.input.selectionStart ?? rest, isNew) |
      +this.#mark(skin, 1, element?.input.selectionEnd ?? rest, isNew);
    this.#mark(skin, 2, element?.composedFrom ?? 0, isNew);
    this.#mark(skin, 3, element?.composedTo ?? 0, isNew);
    if (hasMoved) this.#caret = this.#xs[element?.input.selectionDirection === "backward" ? 0 : 1];
  }

  paint(skin: Skin, box: Readonly<Rect>, placeholder: string, isFocused: boolean): void {
    const { theme, g } = skin;
    const xs = this.#xs;
    const inset = skin.unit(12);
    const thin = skin.unit(2);
    const half = skin.unit(10);
    const room = box.width - 2 * inset;
    const caret = this.#caret;
    this.#scroll = Math.max(0, caret - room, Math.min(this.#scroll, caret, this.#width - room));
    const x = box.x + inset - this.#scroll;
    const middle = box.y + (box.height >> 1);
    g.pushClip(box.x + inset - thin, box.y, room + 3 * thin, box.height);
    skin.shape(x + xs[0], middle - half, xs[1] - xs[0], 2 * half, theme.selection, 0);
    skin.shape(x + xs[2], middle + half - thin, xs[3] - xs[2], thin, theme.text, 0);
    if (this.#text) skin.font(this.#size, this.#font).write(this.#text, x, middle);
    else skin.font().write(placeholder, x + (isFocused ? thin : 0), middle, "left", theme.muted);
    if (isFocused) skin.shape(x + caret - thin, middle - half, thin, 2 * half, theme.focus, 0);
    g.popClip();
  }

  /** The boundary between graphemes that lies nearest to `x`, which counts from the left of the field. */
  offsetAt(skin: Skin, x: number): number {
    return boundaryNear(this.#text, x - skin.unit(12) + this.#scroll, (offset) => this.#xOf(skin, offset));
  }

  #mark(skin: Skin, index: number, offset: number, isNew: boolean): boolean {
    if (offset === this.#offsets[index] && !isNew) return false;
    this.#offsets[index] = offset;
    this.#xs[index] = this.#xOf(skin, offset);
    return true;
  }

  /** Measured up to a bar, since spaces at the end of a text have no width. */
  #xOf(skin: Skin, offset: number): number {
    skin.font(this.#size, this.#font);
    return skin.widthOf(`${this.#text.slice(0, offset)}|`) - skin.widthOf("|");
  }
}
