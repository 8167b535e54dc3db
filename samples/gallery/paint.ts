import { clamp, type Gpu, type Texture } from "greenroom-engine";

/** Red, green, blue and straight alpha, each from 0 to 1. */
export type Rgba = readonly [number, number, number, number];

/** Makes a texture from a formula, whose x and y run from -1 at the top left to 1. */
export function paint(gpu: Gpu, name: string, size: number, colorAt: (x: number, y: number) => Rgba): Texture {
  const data = new Uint8ClampedArray(size * size * 4);
  for (let i = 0; i < size * size; i++) {
    const [red, green, blue, opacity] = colorAt(
      (2 * (i % size) + 1) / size - 1,
      (2 * Math.floor(i / size) + 1) / size - 1,
    );
    const alpha = 255 * clamp(opacity, 0, 1);
    data.set([Math.min(red, 1) * alpha, Math.min(green, 1) * alpha, Math.min(blue, 1) * alpha, alpha], i * 4);
  }
  return gpu.texture({ name, width: size, height: size, data: new Uint8Array(data.buffer), mipmaps: true });
}

/** How much of a texel is covered, given how far it lies inside a shape. */
export function cover(depth: number): number {
  return clamp(0.5 + depth * 70, 0, 1);
}
