import { crossOut } from "../recording/crossed-out.js";

/** A single letter is no word here, or the first that is typed would be masked in names that have nothing to do with it. */
const WORD = /[\p{L}\p{M}\p{N}]{2,}/gu;
/** A shorter piece lies inside too many words by chance. */
const SHORTEST_PIECE = 3;

/** The texts that a player has typed, to be found in the names that a game has made of them. */
export class Secrets {
  /** Hidden where they stand as a word, or as a whole name. */
  readonly #words = new Set<string>();
  /** Hidden also inside a word, as in `avatarAnn.png`. */
  readonly #pieces = new Set<string>();

  /** A draft is a text to which the next key only adds. */
  add(text: string, isDraft: boolean): void {
    const plain = fold(text).join("");
    for (const word of [plain, ...(plain.match(WORD) ?? [])]) {
      if (word.length > 1) this.#words.add(word);
      if (word.length >= SHORTEST_PIECE && !isDraft) this.#pieces.add(word);
    }
  }

  hasWordOf(name: string): boolean {
    return [name, ...(name.match(WORD) ?? [])].some((word) => this.#isWord(word));
  }

  crossOutIn(name: string): string {
    if (this.#isWord(name)) return crossOut(name);
    const shown = [...name.replace(WORD, (word) => (this.#isWord(word) ? crossOut(word) : word))];
    const letters = fold(name);
    const plain = letters.join("");
    /** For each code unit of `plain`, the character that it came from. */
    const sources = letters.flatMap((letter, i) => Array<number>(letter.length).fill(i));
    for (const piece of this.#pieces) {
      for (let at = plain.indexOf(piece); at >= 0; at = plain.indexOf(piece, at + 1)) {
        shown.fill("x", sources[at], sources[at + piece.length - 1] + 1);
      }
    }
    return shown.join("");
  }

  #isWord(word: string): boolean {
    return this.#words.has(fold(word).join(""));
  }
}

/** Each character in lower case and without its accents, as it may be in a file's name. */
function fold(text: string): string[] {
  return Array.from(text, (letter) => letter.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""));
}
