import type { Limits } from "./limits.js";
import type { TextureData, TextureFormat } from "./texture-formats.js";

/** Whether texels blend into one another or keep hard edges. */
export type TextureFilter = "linear" | "nearest";
/** What is sampled past a texture's edges. */
export type TextureWrap = "clamp" | "repeat" | "mirror";
/** For a `sampler2D`, `samplerCube`, `sampler2DArray` or `sampler3D`. A cube's faces go +x, -x, +y, -y, +z, -z. */
export type TextureShape = "2d" | "cube" | "array" | "3d";
/** An image, an image for each layer, or the texels of all layers, one layer after another. */
export type TextureContents = TexImageSource | readonly TexImageSource[] | TextureData;

/** Images, or a size with optional data. The format is "rgba8" by default. Mipmaps are made anew on each update. */
export type TextureOptions = {
  /** Default `"2d"`. */
  shape?: TextureShape;
  /** Default `"linear"`. The 32-bit formats are always `"nearest"`. */
  filter?: TextureFilter;
  /** Default `"clamp"`. */
  wrap?: TextureWrap;
  mipmaps?: boolean;
  /** For contents that are rewritten before every use: no copy is kept, so it is blank after a context loss. */
  stream?: boolean;
  name?: string;
} & (
  | {
      /** One for each layer. An `ImageBitmap` must be premultiplied, and stay open for as long as the texture lives. */
      source: TexImageSource | readonly TexImageSource[];
    }
  | {
      width: number;
      height: number;
      /** Of an array or a 3D texture. */
      layers?: number;
      data?: TextureData;
      format?: TextureFormat;
    }
);

export const TEXTURE_OPTIONS = [
  "source",
  "width",
  "height",
  "layers",
  "data",
  "format",
  "shape",
  "filter",
  "wrap",
  "mipmaps",
  "stream",
  "name",
];

/** WebGL's enum for where each shape is bound, and what limits its width and its layers. */
export const SHAPES: Readonly<
  Record<TextureShape, { point: number; sizeLimit: keyof Limits; layerLimit?: keyof Limits }>
> = {
  "2d": { point: 0x0de1, sizeLimit: "size" },
  cube: { point: 0x8513, sizeLimit: "cubeSize" },
  array: { point: 0x8c1a, sizeLimit: "size", layerLimit: "arrayLayers" },
  "3d": { point: 0x806f, sizeLimit: "size3d", layerLimit: "size3d" },
};
