import type { Gpu } from "../gl/gpu.js";
import type { Texture } from "../gl/texture.js";
import { ROW } from "../graphics/record.js";
import type { Spares } from "./spares.js";

/** Changes are tracked in blocks of 2 to this power items. */
export const BLOCK_BITS = 5;
const BLOCK = 1 << BLOCK_BITS;
/** A call to upload costs about as much as sending this many blocks. */
const BLOCKS_A_CALL = 6;

/** A growing array of items, and its copy in a data texture, to which only what has changed is sent. */
export class Table {
  /** Two views of the items. They are replaced when it grows. */
  words = new Uint32Array();
  floats = new Float32Array();
  capacity = 0;

  /** Four words each, of one item. */
  readonly #texels: number;
  /** Made when it is first needed, which for a small stage is never. */
  #texture: Texture | undefined;
  #generation = -1;
  /** By block, and then as a list. */
  #isUnsent = new Uint8Array();
  #unsent = new Int32Array();
  #unsentCount = 0;
  #spares: Spares | undefined;

  constructor(texels: number, spares?: Spares) {
    this.#spares = spares;
    this.#texels = texels;
  }

  /** Makes room for so many items in all. */
  reserve(count: number): void {
    if (count <= this.capacity) return;
    this.capacity = Math.max(ROW, 1 << (32 - Math.clz32(count - 1)));
    const old = this.words;
    const length = this.capacity * this.#texels * 4;
    this.words = this.#spares?.words(length) ?? new Uint32Array(length);
    this.words.set(old);
    this.#spares?.keepWords(old);
    this.floats = new Float32Array(this.words.buffer);
    this.#isUnsent = grown(this.#isUnsent, this.capacity >> BLOCK_BITS);
    this.#unsent = grown(this.#unsent, this.capacity >> BLOCK_BITS);
  }

  /** Notes that an item has changed. */
  touch(item: number): void {
    const block = item >> BLOCK_BITS;
    if (this.#isUnsent[block]) return;
    this.#isUnsent[block] = 1;
    this.#unsent[this.#unsentCount++] = block;
  }

  touchAll(first: number, count: number): void {
    for (let item = first & -BLOCK; item < first + count; item += BLOCK) this.touch(item);
  }

  /** Brings the texture up to date, and binds it. Only the first `count` items are in use. `gpu` owns the texture. */
  bind(gpu: Gpu, unit: number, count: number): void {
    const height = this.capacity / ROW;
    const width = ROW * this.#texels;
    this.#texture ??= gpu.texture({ width, height, format: "rgba32ui", stream: true, name: "stage" });
    const texture = this.#texture;
    if (texture.height < height) texture.resize(width, height);
    const isNew = this.#generation !== texture.generation;
    const unsent = this.#unsent;
    const { length } = unsent;
    const blocks = this.#unsentCount;
    const gl = isNew || blocks ? gpu.device.liveGl : null;
    texture.keepOn(unit, !!gl);
    if (!gl) return;
    let first = isNew ? 0 : length;
    let last = isNew ? Math.max(count - 1, 0) >> BLOCK_BITS : 0;
    for (let i = 0; i < blocks; i++) {
      first = Math.min(first, unsent[i]);
      last = Math.max(last, unsent[i]);
      this.#isUnsent[unsent[i]] = 0;
    }
    // Raw code may have changed how pixels are unpacked.
    gpu.device.state?.resetUnpack();
    if (isNew || blocks * BLOCKS_A_CALL > last - first) this.#send(gl, first * BLOCK, (last + 1) * BLOCK);
    else for (let i = 0; i < blocks; i++) this.#send(gl, unsent[i] * BLOCK, (unsent[i] + 1) * BLOCK);
    this.#unsentCount = 0;
    this.#generation = texture.generation;
  }

  dispose(): void {
    this.#texture?.dispose();
    this.#texture = undefined;
    this.#generation = -1;
    this.#spares?.keepWords(this.words);
    this.#spares = undefined;
  }

  /** Sends a part of one row, or else whole rows. */
  #send(gl: WebGL2RenderingContext, start: number, end: number): void {
    const texels = this.#texels;
    const row = start >> 9;
    const rows = ((end - 1) >> 9) - row + 1;
    const first = rows > 1 ? row * ROW : start;
    const width = (rows > 1 ? ROW : end - start) * texels;
    const x = (first % ROW) * texels;
    const { RGBA_INTEGER, UNSIGNED_INT } = gl;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, row, width, rows, RGBA_INTEGER, UNSIGNED_INT, this.words, first * texels * 4);
  }
}

/** A longer copy. */
export function grown<T extends Uint8Array | Int32Array | Float32Array | Uint32Array>(array: T, length: number): T {
  const copy = new (array.constructor as new (length: number) => T)(length);
  copy.set(array);
  return copy;
}
