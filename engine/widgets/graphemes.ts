/** The characters of a text as a reader counts them: an emoji or an accented letter is one. */
export function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Shortens a text to `most` graphemes by dropping those just before `caret`, which are the ones last put in. */
export function shorten(text: string, most: number, caret = text.length): { text: string; caret: number } {
  if (text.length <= most || graphemes(text).length <= most) return { text, caret };
  const tail = graphemes(text.slice(caret)).slice(0, most);
  const head = graphemes(text.slice(0, caret))
    .slice(0, most - tail.length)
    .join("");
  return { text: head + tail.join(""), caret: head.length };
}

/** The offset of the boundary between graphemes that lies nearest to `x`. `xOf` gives the place of an offset. */
export function boundaryNear(text: string, x: number, xOf: (offset: number) => number): number {
  const stops = [0];
  for (const { length } of graphemes(text)) stops.push(stops[stops.length - 1] + length);
  let low = 0;
  let high = stops.length - 1;
  while (low < high) {
    const i = (low + high) >> 1;
    if (x < (xOf(stops[i]) + xOf(stops[i + 1])) / 2) high = i;
    else low = i + 1;
  }
  return stops[low];
}
