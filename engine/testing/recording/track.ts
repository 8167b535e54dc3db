// A track is one section's hash at each step that is checked: three base64url digits each, and "(n)" for n more of the same.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Stands for a section that the state does not have at that step. */
export const ABSENT = 0;

/** The 18 bits of a hash that a track keeps. Never `ABSENT`. */
export function shorten(hash: number): number {
  return hash >>> 14 || 1;
}

export class TrackWriter {
  #text = "";
  #value = ABSENT;
  #count = 0;

  get text(): string {
    const value = this.#value;
    const digits = DIGITS[value >> 12] + DIGITS[(value >> 6) & 63] + DIGITS[value & 63];
    return this.#count === 0 ? this.#text : this.#text + digits + (this.#count > 1 ? `(${this.#count - 1})` : "");
  }

  push(value: number): void {
    if (value !== this.#value) {
      this.#text = this.text;
      this.#value = value;
      this.#count = 0;
    }
    this.#count++;
  }
}

export class TrackReader {
  readonly #text: string;
  #at = 0;
  #value = ABSENT;
  #left = 0;

  constructor(text: string) {
    this.#text = text;
  }

  next(): number {
    if (this.#left-- > 0) return this.#value;
    const text = this.#text;
    this.#value = this.#left = 0;
    if (this.#at >= text.length) return ABSENT;
    for (let i = 0; i < 3; i++) this.#value = this.#value * 64 + DIGITS.indexOf(text[this.#at++]);
    if (text[this.#at] === "(") {
      const end = text.indexOf(")", this.#at);
      this.#left = Number(text.slice(this.#at + 1, end));
      this.#at = end + 1;
    }
    return this.#value;
  }
}

/** How many hashes a track holds, or NaN if it is malformed. */
export function trackLength(text: string): number {
  const token = /[\w-]{3}(?:\((\d{1,9})\))?/y;
  let steps = 0;
  while (token.lastIndex < text.length) {
    const match = token.exec(text);
    if (!match) return NaN;
    steps += 1 + Number(match[1] ?? 0);
  }
  return steps;
}
