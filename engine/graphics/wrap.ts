/** Tested on two graphemes with a line feed between: after a space, after a dash but not a minus, or beside CJK or emoji. */
const MAY_BREAK = /[ \u200b]\n|[\u2010\u2013\u2014-]\n\D|[\u2e80-\u9fff\uff00-\u{3ffff}](\n|$)/u;
/** No line ends on an opening bracket, or starts with closing punctuation or a mark that lengthens a kana. */
const MUST_JOIN = /[\p{Ps}\p{Pi}]\n|\n[\p{Pe}\p{Pf}\p{Term}ー々]/u;

/**
 * Splits `text` at its line breaks, and further so that no line is wider than `limit`. A word that is too long for a
 * line is split between graphemes.
 */
export function wrap(text: string, limit: number, measure: (text: string) => number): string[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    if (measure(paragraph) <= limit) return paragraph;
    const lines: string[] = [];
    let start = 0;
    let lastBreak = 0;
    let previous = "";
    for (const { segment, index } of new Intl.Segmenter().segment(paragraph)) {
      // Spaces hang past the end of a line.
      if (segment !== " ") {
        const pair = `${previous}\n${segment}`;
        if (MAY_BREAK.test(pair) && !MUST_JOIN.test(pair)) lastBreak = index;
        while (index > start && measure(paragraph.slice(start, index) + segment) > limit) {
          // Breaking after the indentation would only leave an empty line.
          const end = paragraph.slice(start, lastBreak).trim() ? lastBreak : index;
          lines.push(paragraph.slice(start, end).trimEnd());
          start = end;
        }
      }
      previous = segment;
    }
    return [...lines, paragraph.slice(start).trimEnd()];
  });
}
