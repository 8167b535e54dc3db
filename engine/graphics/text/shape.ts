import {
  BLANK,
  BREAK_BEFORE,
  COMPLEX,
  DIGIT,
  EXTENDS,
  GRAPHEME,
  isDigitAt,
  SHAPED_WORD,
  UNSPACED,
} from "./characters.js";
import type { Face } from "./face.js";
import type { Glyph, Pair } from "./glyph.js";
import type { Layout, Stretch } from "./layout.js";

/** The most characters that ligatures join into one glyph. */
const MOST_JOINED = 32;

/**
 * Appends the glyphs of `text`, whose offsets start from `base`. A character has a glyph of its own unless the font or
 * its script draws it differently among its neighbours. Such plain text takes only table look-ups.
 */
export function shape(layout: Layout, face: Face, text: string, base: number, stretch?: Stretch): void {
  const { length } = text;
  let before: Pair | undefined;
  for (let at = 0; at < length; ) {
    let glyph = face.single(text.charCodeAt(at));
    if (glyph.kind & COMPLEX || isExtended(face, text, at + 1)) {
      const index = layout.itemCount;
      at = addComplex(layout, face, text, at, base, stretch);
      // A letter with marks is kerned as it is without them.
      if (before) layout.kernings[index] = before.kerning;
      before = at < length ? face.pair(glyph, face.single(text.charCodeAt(at)), text.charCodeAt(at)) : undefined;
      continue;
    }
    const start = at;
    const first = glyph;
    let after: Pair | undefined;
    for (let joinedTo = 0; ++at < length; ) {
      const code = text.charCodeAt(at);
      const next = face.single(code);
      after = face.pair(glyph, next, code);
      if (!after || glyph.sheet || at - start >= MOST_JOINED) break;
      if (at + 1 < length && mayJoinThird(glyph, next, text.charCodeAt(at + 1))) {
        if (face.joinsThird(glyph, next, after, text.charCodeAt(at + 1))) joinedTo = at + 1;
      }
      if (!(after.isJoined || at <= joinedTo) || isExtended(face, text, at + 1)) break;
      glyph = next;
    }
    const index = layout.itemCount;
    if (at - start === 1) layout.add(first, base + start, base + at, stretch);
    else addRun(layout, face, text.slice(start, at), base + start, stretch);
    if (before) layout.kernings[index] = before.kerning;
    before = after;
  }
}

/** Whether `shape` kerns or joins the digit at `at` with another, next to it or beyond a sign. */
export function heedsOtherDigits(face: Face, text: string, at: number): boolean {
  for (let step = -1; step < 2; step += 2) {
    const other = isDigitAt(text, at + step) ? at + step : at + step * 2;
    if (!isDigitAt(text, other)) continue;
    const start = Math.min(at, other);
    const first = face.single(text.charCodeAt(start));
    const code = text.charCodeAt(start + 1);
    const second = face.single(code);
    const pair = face.pair(first, second, code);
    if (!pair) continue;
    if (other === at + step) {
      if (pair.kerning !== 0 || pair.isJoined) return true;
    } else {
      const third = text.charCodeAt(start + 2);
      if (!first.sheet && mayJoinThird(first, second, third) && face.joinsThird(first, second, pair, third))
        return true;
    }
  }
  return false;
}

function isExtended(face: Face, text: string, at: number): boolean {
  return at < text.length && text.charCodeAt(at) >= 0x300 && (face.single(text.charCodeAt(at)).kind & EXTENDS) !== 0;
}

/** Fonts look past a pair for a sign between digits, and for one character three times. */
function mayJoinThird(first: Glyph, second: Glyph, code: number): boolean {
  if (second.kind & (DIGIT | BLANK)) return false;
  return first.kind & DIGIT ? code >= 48 && code <= 57 : first === second && code === first.text.charCodeAt(0);
}

/** Adds the word or the grapheme at `at`, and returns its end. */
function addComplex(layout: Layout, face: Face, text: string, at: number, base: number, stretch?: Stretch): number {
  SHAPED_WORD.lastIndex = GRAPHEME.lastIndex = at;
  const word = SHAPED_WORD.exec(text)?.[0];
  const run = word ?? (face.single(text.charCodeAt(at)).kind & BLANK ? text[at] : (GRAPHEME.exec(text)?.[0] as string));
  layout.isDear = true;
  if (!word) layout.add(face.run(run), base + at, base + at + run.length, stretch);
  else if (!UNSPACED.test(word)) addRun(layout, face, word, base + at, stretch);
  else {
    for (const { segment, index } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(word)) {
      const first = layout.itemCount;
      addRun(layout, face, segment, base + at + index, stretch);
      if (index) layout.kinds[first] |= BREAK_BEFORE;
    }
  }
  return at + run.length;
}

/** Adds characters as one glyph, or grapheme by grapheme if no line could hold them. */
function addRun(layout: Layout, face: Face, run: string, start: number, stretch?: Stretch): void {
  const glyph = face.run(run);
  layout.isDear = true;
  if (glyph.advance <= layout.limit) layout.add(glyph, start, start + run.length, stretch);
  else {
    for (const { segment, index } of new Intl.Segmenter().segment(run)) {
      layout.add(face.run(segment), start + index, start + index + segment.length, stretch);
    }
  }
}
