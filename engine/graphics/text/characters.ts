/* What a character means for shaping and for line breaks, as the bits of a glyph's `kind`. */

/** It hangs past the end of a line. */
export const SPACE = 1;
export const NEWLINE = 2;
export const BREAK_BEFORE = 4;
const BREAK_AFTER = 8;
/** No line starts with it, or ends with it. */
const NEVER_FIRST = 16;
const NEVER_LAST = 32;
const DASH = 64;
export const DIGIT = 128;
/** It cannot be drawn without regard to its neighbours. */
export const COMPLEX = 256;
/** It belongs to the character before it. */
export const EXTENDS = 512;
/** It is neither kerned nor joined to any other. */
export const ALOOF = 1024;
/** It has no ink. */
export const BLANK = 2048;
/** It may have colours of its own. */
export const EMOJI = 4096;

/** The code of "0". */
export const ZERO = 48;

/** False outside the text. */
export function isDigitAt(text: string, at: number): boolean {
  return at >= 0 && at < text.length && (text.charCodeAt(at) - ZERO) >>> 0 < 10;
}

/** Letters and marks that reorder what is around them, so that their line can only be shaped as a whole. */
export const HAS_RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Scripts that do not put spaces between words, and whose words the browser knows. */
export const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
/** Letters whose shapes or order depend on their neighbours: up to 200 of them, with their marks. */
export const SHAPED_WORD =
  /(?:(?=[\p{L}\p{M}])[\u0590-\u109f\u1100-\u11ff\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{11fff}\u{1e800}-\u{1efff}][\p{M}\u200c\u200d]{0,30}){1,200}/uy;
/** `Intl.Segmenter` knows more cases, which `SHAPED_WORD` covers, and in Node takes quadratic time. */
export const GRAPHEME = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u200c\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}?){0,30}/suy;

const WIDE = "[\\u2e80-\\u9fff\\uf900-\\ufaff\\ufe30-\\ufe4f\\uff00-\\uffef\\u{1f000}-\\u{3ffff}]";
const KINDS: [number, string][] = [
  [SPACE | BREAK_AFTER | BLANK, "^[ \\t\\u3000]$"],
  [NEWLINE | BLANK | ALOOF, "^[\\n\\r]"],
  [BREAK_AFTER, `(\\u200b|${WIDE}\\p{M}*)$`],
  [BREAK_BEFORE, `^${WIDE}`],
  // Closing punctuation, and what Japanese typesetting keeps off the start of a line: small kana, repeats, dots.
  [
    NEVER_FIRST,
    "^[\\p{Pe}\\p{Pf}\\p{Term}ー々〻ゝゞヽヾ・･〜～゠‥…％‰℃ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿｧ-ｰﾞﾟ゛゜\\u00a0\\u2060]",
  ],
  [NEVER_LAST, "[\\p{Ps}\\p{Pi}￥＄￡＃\\u00a0\\u2060]$"],
  [DASH, "[\\u2010\\u2013\\u2014-]$"],
  [DIGIT, "^\\d"],
  [
    COMPLEX,
    "[^\\0-\\u058f\\u10a0-\\u10ff\\u1e00-\\u200b\\u2010-\\u2029\\u202f-\\u205f\\u2070-\\ua7ff\\uac00-\\ud7a3\\uff00-\\uffef]",
  ],
  [COMPLEX | EXTENDS, "^[\\p{M}\\u200c\\u200d\\ud83c]"],
  [ALOOF, "^[\\u3400-\\u9fff\\uac00-\\ud7a3]"],
  [BLANK | ALOOF, "^[\\p{Cc}\\u00ad\\u200b]$"],
  [EMOJI, "\\p{ExtPict}|\\p{RI}|\\u20e3"],
];
let tests: RegExp[] | undefined;

/** The kind of a character, or of several that are drawn as one. */
export function kindOf(text: string): number {
  tests ??= KINDS.map(([, source]) => new RegExp(source, "u"));
  return tests.reduce((kind, test, i) => (test.test(text) ? kind | KINDS[i][0] : kind), 0);
}

/** Whether a line may break between two kinds: after a space or a dash but not a minus, or beside CJK or emoji. */
export function mayBreak(before: number, after: number): boolean {
  if (before & NEVER_LAST || after & NEVER_FIRST) return false;
  return !!(before & BREAK_AFTER || after & BREAK_BEFORE || (before & DASH && !(after & DIGIT)));
}
