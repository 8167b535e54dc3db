import glsl from "../../shaders/transitions/dissolve.glsl";
import { linear } from "../core/easing.js";
import { checkPositive } from "../core/validate.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { checkSoftness, type TransitionOptions, timingOf } from "./options.js";
import { shaderTransition } from "./shader-transition.js";

/** The options of `dissolve`. */
export interface DissolveOptions extends TransitionOptions {
  /** Of the patches, in logical pixels; 1 gives a fine grain. Default 16. */
  size?: number;
  /** From 0, where each pixel switches at once, to 1, which is close to a crossfade. Default 0.1. */
  softness?: number;
}

/** Lets the new picture through in spreading patches. By default linear, in 0.7 seconds. */
export function dissolve(options: DissolveOptions = {}): Transition<Pass> {
  const timing = timingOf("dissolve", options, 0.7, linear);
  const { size = 16, softness = 0.1 } = options;
  const uniforms = {
    size: checkPositive("The size of dissolve()", size),
    softness: checkSoftness("dissolve", softness),
  };
  return shaderTransition("dissolve", glsl, timing, () => uniforms);
}
