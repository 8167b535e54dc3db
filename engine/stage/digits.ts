import type { Texture } from "../gl/texture.js";
import { RECORD_WORDS } from "../graphics/record.js";
import type { RecordList } from "../graphics/record-list.js";
import { BLANK, isDigitAt, ZERO } from "../graphics/text/characters.js";
import type { Face } from "../graphics/text/face.js";
import type { Layout } from "../graphics/text/layout.js";
import { heedsOtherDigits } from "../graphics/text/shape.js";

/** A stamp is the words by which one digit's record differs from another's in the same place: its box and its frame. */
const FIRST_WORD = 4;
const STAMP_WORDS = 6;

/** Whether two texts are alike but for which digits they have. */
export function differInDigits(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !(isDigitAt(a, i) && isDigitAt(b, i))) return false;
  return true;
}

/**
 * The records that a counter has had for each digit in each place. In most fonts a new digit moves nothing else, so one
 * that was drawn there before is stamped in, and the text is neither laid out nor written again.
 */
export class Digits {
  /** Whether the text's present records are spaced as the stamps are. */
  #isInStep = false;
  /** Undefined while nothing is known. */
  #face: Face | undefined;
  #texture: Texture | undefined;
  /** The advance and the kerning of each character, from which all their places follow. */
  readonly #spacing: number[] = [];
  /** A text is written up to three times: shadow, outline and fill. */
  #passes = 0;
  #passWords = 0;
  /**
   * For each character where its stamps start, 0 unless it is a digit, and where its record does. Then the stamps, by
   * value and pass. One that has not been seen has no width.
   */
  #table = new Uint32Array();

  /** The records are to be written again. The stamps hold only if no more than digits have changed. */
  outdate(isOnlyDigits?: boolean): void {
    this.#isInStep = false;
    if (!isOnlyDigits) this.#face = undefined;
  }

  /** Takes note of a text that has just been written, and is all that the list holds. */
  learn(text: string, layout: Layout, list: RecordList, passes: number): void {
    const textures = list.runCount === 1 ? list.runs[0].textures : undefined;
    if (!textures || textures[1] || layout.isDear) return;
    if (!this.#face || textures[0] !== this.#texture) this.#begin(text, layout, textures[0], passes);
    if (!this.#face || list.count * RECORD_WORDS !== this.#passWords * passes) return;
    for (let i = 0; i < text.length; i++) {
      if (layout.glyphs[i].advance !== this.#spacing[i * 2] || layout.kernings[i] !== this.#spacing[i * 2 + 1]) return;
    }
    const table = this.#table;
    for (let i = 0; i < text.length; i++) {
      for (let pass = 0; pass < passes && table[i * 2]; pass++) {
        const stamp = table[i * 2] + ((text.charCodeAt(i) - ZERO) * passes + pass) * STAMP_WORDS;
        copyStamp(list.words, table[i * 2 + 1] + pass * this.#passWords, table, stamp);
      }
    }
    this.#isInStep = true;
  }

  /** Turns the records of `before`, from `start`, into those of `text`. If it cannot, it may leave them spoilt. */
  stamp(text: string, before: string, words: Uint32Array, start: number): boolean {
    if (!this.#isInStep || text.length !== before.length) return false;
    const table = this.#table;
    const passes = this.#passes;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code === before.charCodeAt(i)) continue;
      const stamp = table[i * 2] + (code - ZERO) * passes * STAMP_WORDS;
      if (!table[i * 2] || !isDigitAt(text, i) || !table[stamp]) return false;
      if (heedsOtherDigits(this.#face as Face, text, i)) return false;
      for (let pass = 0; pass < passes; pass++) {
        copyStamp(table, stamp + pass * STAMP_WORDS, words, start + table[i * 2 + 1] + pass * this.#passWords);
      }
    }
    return true;
  }

  /** Takes a text for the pattern of those to come, if any other digits could stand in its digits' places. */
  #begin(text: string, { face, glyphs, kinds, kernings }: Layout, texture: Texture | undefined, passes: number): void {
    const placeWords = 10 * passes * STAMP_WORDS;
    let length = text.length * 2;
    this.#face = undefined;
    for (let i = 0; i < text.length; i++) {
      if (!isDigitAt(text, i)) continue;
      if (kinds[i] & BLANK || heedsOtherDigits(face, text, i)) return;
      length += placeWords;
    }
    if (length > this.#table.length) this.#table = new Uint32Array(length);
    const table = this.#table.fill(0);
    this.#passWords = 0;
    for (let i = 0; i < text.length; i++) {
      if (isDigitAt(text, i)) table[i * 2] = length -= placeWords;
      table[i * 2 + 1] = this.#passWords + FIRST_WORD;
      if (!(kinds[i] & BLANK)) this.#passWords += RECORD_WORDS;
      this.#spacing[i * 2] = glyphs[i].advance;
      this.#spacing[i * 2 + 1] = kernings[i];
    }
    this.#face = face;
    this.#texture = texture;
    this.#passes = passes;
  }
}

function copyStamp(source: Uint32Array, from: number, target: Uint32Array, to: number): void {
  target[to] = source[from];
  target[to + 1] = source[from + 1];
  target[to + 2] = source[from + 2];
  target[to + 3] = source[from + 3];
  target[to + 4] = source[from + 4];
  target[to + 5] = source[from + 5];
}
