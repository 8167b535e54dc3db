import glsl from "../../shaders/transitions/wipe.glsl";
import { easeInOutQuad } from "../core/easing.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { checkSoftness, type Direction, headingOf, type TransitionOptions, timingOf } from "./options.js";
import { shaderTransition } from "./shader-transition.js";

/** The options of `wipe`. */
export interface WipeOptions extends TransitionOptions {
  /** The way the edge moves: a name, or radians clockwise from `"right"`, which is the default. */
  direction?: Direction | number;
  /** The width of the edge, from 0 to 1 of the way across. Default 0.1. */
  softness?: number;
}

/** Sweeps a straight edge across, with the new picture behind it. By default `easeInOutQuad`, in 0.5 seconds. */
export function wipe(options: WipeOptions = {}): Transition<Pass> {
  const timing = timingOf("wipe", options, 0.5, easeInOutQuad);
  const { direction = "right", softness = 0.1 } = options;
  const uniforms = {
    heading: Number.isFinite(direction)
      ? [Math.cos(+direction), -Math.sin(+direction)]
      : headingOf("wipe", direction as Direction),
    softness: checkSoftness("wipe", softness),
  };
  return shaderTransition("wipe", glsl, timing, () => uniforms);
}
