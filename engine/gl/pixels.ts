import { softwareCanvas } from "./color.js";

/** Texels, row by row. Colours must be premultiplied. */
export type TextureData = Uint8Array | Uint8ClampedArray | Float32Array | Uint32Array;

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

type AnySource = Partial<HTMLImageElement & HTMLVideoElement & VideoFrame>;

/** In pixels, whatever size the element is shown at. */
export function widthOf(source: TexImageSource): number {
  const { naturalWidth, videoWidth, displayWidth, width } = source as AnySource;
  return naturalWidth ?? videoWidth ?? displayWidth ?? width ?? 0;
}

export function heightOf(source: TexImageSource): number {
  const { naturalHeight, videoHeight, displayHeight, height } = source as AnySource;
  return naturalHeight ?? videoHeight ?? displayHeight ?? height ?? 0;
}

/** Whether `source` is a surface that its maker may well paint over before a restore would read it again. */
export function isScratch(source: TexImageSource): boolean {
  return "getContext" in source || "data" in source;
}

/** A premultiplied copy of the pixels. */
export function readPixels(source: TexImageSource): Uint8ClampedArray {
  const width = widthOf(source);
  const height = heightOf(source);
  let data: Uint8ClampedArray;
  if ("data" in source) data = source.data.slice();
  else {
    const context = softwareCanvas(width, height);
    context.drawImage(source, 0, 0);
    data = context.getImageData(0, 0, width, height).data;
  }
  for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] *= data[i | 3] / 255;
  return data;
}
