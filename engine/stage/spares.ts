import { Chunk } from "./chunk.js";

/** What is kept at most: chunks, arrays, and the words in one array. About a megabyte in all. */
const MOST_CHUNKS = 32;
const MOST_ARRAYS = 8;
const MOST_WORDS = 32_768;

/** Storage that one stage has finished with, for the next: a browser is slower to make a typed array than to fill it. */
export class Spares {
  readonly #chunks: Chunk[] = [];
  /** Oldest first. */
  readonly #arrays: Uint32Array<ArrayBuffer>[] = [];

  /** An empty one. */
  chunk(): Chunk {
    return this.#chunks.pop() ?? new Chunk();
  }

  keepChunk(chunk: Chunk): void {
    chunk.count = chunk.index = 0;
    if (this.#chunks.length < MOST_CHUNKS) this.#chunks.push(chunk);
  }

  /** All zeros. */
  words(length: number): Uint32Array<ArrayBuffer> {
    const at = this.#arrays.findIndex((array) => array.length === length);
    return at < 0 ? new Uint32Array(length) : this.#arrays.splice(at, 1)[0].fill(0);
  }

  keepWords(array: Uint32Array<ArrayBuffer>): void {
    if (array.length && array.length <= MOST_WORDS && this.#arrays.push(array) > MOST_ARRAYS) this.#arrays.shift();
  }
}
