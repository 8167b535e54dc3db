/** Runs of `x`s, with whatever a game puts between the words of a text. */
const RUN = /x[\W_x]*x/gi;

/** Its length stays, since a game may ask for a name of three letters. */
export function crossOut(text: string): string {
  return "x".repeat([...text].length);
}

/**
 * Whether a name in a masked recording may be this one of its replay: a name of the game's own that happens to hold what
 * was typed, or one that the game has made of the `x`s in another way than of the text.
 */
export function mayStandFor(written: string, name: string): boolean {
  const [shown, real] = [[...written], [...name]];
  if (shown.length === real.length && shown.every((letter, i) => letter === "x" || letter === real[i])) return true;
  return written.replace(RUN, "x") === name.replace(RUN, "x");
}
