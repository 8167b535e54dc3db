import type { TextureData, TextureFormat } from "./texture-formats.js";

/** Whether texels blend into one another or keep hard edges. */
export type TextureFilter = "linear" | "nearest";
/** What is sampled past a texture's edges. */
export type TextureWrap = "clamp" | "repeat" | "mirror";

/** An image, or a size with optional data. */
export type TextureOptions = {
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
      /** An `ImageBitmap` must be premultiplied, and stay open for as long as the texture lives. */
      source: TexImageSource;
    }
  | { width: number; height: number; data?: TextureData; format?: TextureFormat }
);
