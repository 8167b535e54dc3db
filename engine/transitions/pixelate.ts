import glsl from "../../shaders/transitions/pixelate.glsl";
import { linear } from "../core/easing.js";
import { checkPositive } from "../core/validate.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { type TransitionOptions, timingOf } from "./options.js";
import { overBackdrop } from "./over-backdrop.js";
import { shaderTransition } from "./shader-transition.js";

/** The options of `pixelate`. */
export interface PixelateOptions extends TransitionOptions {
  /** Of the blocks half-way, in logical pixels. Default 24. */
  size?: number;
}

/** Coarsens the old picture into square blocks, and sharpens them into the new. By default linear, in 0.7 seconds. */
export function pixelate(options: PixelateOptions = {}): Transition<Pass> {
  const timing = timingOf("pixelate", options, 0.7, linear);
  const uniforms = { size: checkPositive("The size of pixelate()", options.size ?? 24) };
  return overBackdrop(shaderTransition("pixelate", glsl, timing, () => uniforms));
}
