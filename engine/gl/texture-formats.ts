/** Texels, row by row. Colours must be premultiplied. */
export type TextureData = Uint8Array | Uint8ClampedArray | Float32Array | Uint32Array;

/** The channels of a texel, and the bits of each: bytes, floats or unsigned integers. */
export type TextureFormat = "rgba8" | "r8" | "rgba32f" | "rgba32ui";

export interface Layout {
  readonly internalFormat: number;
  readonly format: number;
  readonly type: number;
  readonly channels: number;
  readonly array: Uint8ArrayConstructor | Float32ArrayConstructor | Uint32ArrayConstructor;
}

// WebGL's enums, which are needed here without a context.
const RED = 0x1903;
const RGBA = 0x1908;
const RGBA_INTEGER = 0x8d99;
const R8 = 0x8229;
const RGBA8 = 0x8058;
const RGBA32F = 0x8814;
const RGBA32UI = 0x8d70;
const UNSIGNED_BYTE = 0x1401;
const UNSIGNED_INT = 0x1405;
const FLOAT = 0x1406;

export const LAYOUTS: Readonly<Record<TextureFormat, Layout>> = {
  rgba8: { internalFormat: RGBA8, format: RGBA, type: UNSIGNED_BYTE, channels: 4, array: Uint8Array },
  r8: { internalFormat: R8, format: RED, type: UNSIGNED_BYTE, channels: 1, array: Uint8Array },
  rgba32f: { internalFormat: RGBA32F, format: RGBA, type: FLOAT, channels: 4, array: Float32Array },
  rgba32ui: { internalFormat: RGBA32UI, format: RGBA_INTEGER, type: UNSIGNED_INT, channels: 4, array: Uint32Array },
};

/** Whether `data` is the right kind of array, and long enough, for that many texels. */
export function holdsTexels(data: TextureData, { array, channels }: Layout, texels: number): boolean {
  const given = data instanceof Uint8ClampedArray ? array === Uint8Array : data instanceof array;
  return given && data.length >= texels * channels;
}

/** Whether `length` whole texels from `start`, at least one, lie within `limit`. */
export function isSpan(start: number, length: number, limit: number): boolean {
  return start >>> 0 === start && length >>> 0 === length && length > 0 && start + length <= limit;
}
