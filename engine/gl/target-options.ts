import type { TargetFormat } from "./texture-formats.js";
import type { TextureFilter, TextureShape, TextureWrap } from "./texture-options.js";

/**
 * The options of `gpu.target` but `samples`, which is declared beside the class that it names. Headless, `screen` is a
 * factor of the logical size.
 */
export type BasicTargetOptions = {
  /** Default `"rgba8"`. */
  format?: TargetFormat;
  /** In place of `format`: one for each output of a fragment shader, or none to draw depth alone. */
  formats?: readonly TargetFormat[];
  /** Adds depth and stencil. With `"texture"` the depth can be sampled afterwards. */
  depth?: boolean | "texture";
  /** Default `"2d"`. The others are drawn one layer at a time: see `bind`. */
  shape?: TextureShape;
  /** Of an array or a 3D target. */
  layers?: number;
  filter?: TextureFilter;
  wrap?: TextureWrap;
  name?: string;
} & (
  | {
      /** In pixels. Rounded, and at least 1. */
      width: number;
      height: number;
      screen?: undefined;
    }
  | {
      /** Its size is the drawing buffer's times this, and follows it. */
      screen: number;
      width?: undefined;
      height?: undefined;
    }
);

export const TARGET_OPTIONS = [
  "width",
  "height",
  "screen",
  "format",
  "formats",
  "depth",
  "samples",
  "shape",
  "layers",
  "filter",
  "wrap",
  "name",
];
