/** A picture whose pixels are indices into the palette. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export function bitmap(width: number, height: number, inkAt: (x: number, y: number) => number): Bitmap {
  const data = Uint8Array.from({ length: width * height }, (_, i) => inkAt(i % width, Math.floor(i / width)));
  return { width, height, data };
}

/** From 0 to 1, and always the same for the same place. */
export function grain(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) + Math.imul(y, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32;
}

/** A threshold from 0 to 1, in the pattern that blends two inks. */
export function dither(x: number, y: number): number {
  return [0.125, 0.625, 0.875, 0.375][(x & 1) + 2 * (y & 1)];
}
