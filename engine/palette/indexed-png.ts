import type { AssetLoader } from "../app/assets/game-assets.js";
import { chunksOf, hasRightChecksums } from "../app/assets/image-chunks.js";
import { GreenroomError } from "../core/error.js";
import type { Color } from "../gl/color.js";
import type { IndexedPixels } from "./indexed-image.js";

const MOST_PIXELS = 4096 * 4096;

/** The indices of a PNG and its palette, for `palette.image` and `new Palette`. */
export interface IndexedPng extends IndexedPixels {
  indices: Uint8Array;
  /** The entries that are wholly clear. */
  transparent: number[];
  colors: Color[];
}

/**
 * Reads an indexed PNG, in Node too: `assets.load(indexedPngLoader, "sea.png")`. A browser's decoder would give only
 * colours, and so merge entries that look alike, such as those of two cycles. It takes 1 to 8 bits, not interlaced, up
 * to 4096×4096 pixels.
 */
export const indexedPngLoader: AssetLoader<IndexedPng> = {
  kind: "indexed image",
  copy: (png) => structuredClone(png),
  async load({ bytes }) {
    const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (file.getUint32(0) !== 0x89504e47 || !hasRightChecksums(bytes, file)) throw new TypeError("not a whole PNG");
    const [width, height] = [file.getUint32(16), file.getUint32(20)];
    const [depth, colorType, , , isInterlaced] = bytes.subarray(24);
    if (colorType !== 3) refusePng("it has no palette. Save it in indexed mode, or use palette.match()");
    if (isInterlaced) refusePng("it is interlaced. Save it without interlacing");
    if (width * height > MOST_PIXELS) refusePng(`it is ${width}×${height}, which is over 4096×4096 pixels. Split it`);
    const [table] = chunksNamed("PLTE", bytes, file);
    const [alphas = []] = chunksNamed("tRNS", bytes, file);
    if (!table || !(width * height) || ![1, 2, 4, 8].includes(depth)) throw new TypeError("a bad header");
    if (table.length < 3 || table.length > 256 * 3 || table.length % 3) throw new TypeError("a bad palette");

    const stride = Math.ceil((width * depth) / 8) + 1;
    const rows = await inflate(chunksNamed("IDAT", bytes, file), stride * height);
    const indices = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      unfilter(rows, y * stride, stride);
      for (let x = 0, bit = 0; x < width; x++, bit += depth) {
        indices[y * width + x] = (rows[y * stride + 1 + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
      }
    }
    const colors = Array.from({ length: table.length / 3 }, (_, i): Color => {
      const rgb = (table[i * 3] << 16) | (table[i * 3 + 1] << 8) | table[i * 3 + 2];
      return alphas[i] < 255 ? `#${(rgb * 256 + alphas[i]).toString(16).padStart(8, "0")}` : rgb;
    });
    return { width, height, indices, colors, transparent: [...colors.keys()].filter((i) => alphas[i] === 0) };
  },
};

function refusePng(cause: string): never {
  throw new GreenroomError("BAD_INDEXED_IMAGE", `${cause}.`);
}

function chunksNamed(name: string, bytes: Uint8Array<ArrayBuffer>, file: DataView): Uint8Array<ArrayBuffer>[] {
  return [...chunksOf(file)].filter((chunk) => chunk.name === name).map(({ start, end }) => bytes.subarray(start, end));
}

/** Stops at `length` bytes, however many the stream holds. */
async function inflate(parts: Uint8Array<ArrayBuffer>[], length: number): Promise<Uint8Array> {
  const reader = new Blob(parts).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; ) {
    const { value } = await reader.read();
    if (!value) throw new TypeError("too few pixels");
    bytes.set(value.subarray(0, length - at), at);
    at += value.length;
  }
  reader.cancel().catch(() => {});
  return bytes;
}

/** Undoes the filter that the first byte of a row names, and zeroes that byte, which stands left of the row. */
function unfilter(rows: Uint8Array, start: number, stride: number): void {
  const filter = rows[start];
  if (filter > 4) throw new TypeError("an unknown filter");
  rows[start] = 0;
  for (let at = start + 1; filter && at < start + stride; at++) {
    const left = rows[at - 1];
    const up = start ? rows[at - stride] : 0;
    if (filter < 4) rows[at] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    else rows[at] += paeth(left, up, start ? rows[at - stride - 1] : 0);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}
