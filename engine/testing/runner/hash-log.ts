import { ABSENT, shorten, TrackWriter } from "../recording/track.js";
import type { StateHasher } from "./state-hasher.js";

/** The hashes of a run. When they outgrow their room, every other one is dropped, and they are taken half as often. */
export class HashLog {
  /** They are of the steps whose numbers are multiples of this. */
  every: number;

  readonly #room: number;
  /** In the order of the hasher's sections. */
  readonly #tracks: { readonly name: string; hashes: Int32Array }[] = [];
  #capacity = 256;
  #count = 0;

  /** `room` is in bytes. */
  constructor(every: number, room: number) {
    this.every = every;
    this.#room = room;
  }

  get bytes(): number {
    return this.#tracks.length * this.#capacity * Int32Array.BYTES_PER_ELEMENT;
  }

  add({ sections, pass }: StateHasher): void {
    for (let i = 0; i < sections.length; i++) {
      this.#tracks[i] ??= { name: sections[i].name, hashes: new Int32Array(this.#capacity).fill(ABSENT) };
      this.#tracks[i].hashes[this.#count] = sections[i].pass === pass ? shorten(sections[i].hash) : ABSENT;
    }
    if (++this.#count < this.#capacity) return;
    if (2 * this.bytes > this.#room) this.#thin();
    else this.#grow();
  }

  /** Each section's track, as a recording has it. */
  texts(): Record<string, string> {
    const textOf = (hashes: Int32Array): string => {
      const writer = new TrackWriter();
      for (const hash of hashes.subarray(0, this.#count)) writer.push(hash);
      return writer.text;
    };
    return Object.fromEntries(this.#tracks.map(({ name, hashes }) => [name, textOf(hashes)]));
  }

  #grow(): void {
    this.#capacity *= 2;
    for (const track of this.#tracks) {
      const { hashes } = track;
      track.hashes = new Int32Array(this.#capacity);
      track.hashes.set(hashes);
    }
  }

  #thin(): void {
    this.every *= 2;
    this.#count /= 2;
    for (const { hashes } of this.#tracks) for (let i = 0; i < this.#count; i++) hashes[i] = hashes[2 * i + 1];
  }
}
