import glsl from "../../shaders/transitions/fade.glsl";
import { easeInOutQuad } from "../core/easing.js";
import { refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { type TransitionOptions, timingOf } from "./options.js";
import { shaderTransition } from "./shader-transition.js";

/** The options of `fade`. */
export interface FadeOptions extends TransitionOptions {
  /** Default black. */
  color?: Color;
}

/**
 * Fades out to a colour, holds it until the new scene has loaded, and fades in. By default 0.6 seconds in all, with
 * `easeInOutQuad` for each half.
 */
export function fade(options: FadeOptions = {}): Transition<Pass> {
  const timing = timingOf("fade", options, 0.6, easeInOutQuad);
  const { color = 0 } = options;
  if (typeof color !== "string" && (color & 0xffffff) !== color) {
    refuse("The color of fade()", color, "a CSS colour or a number 0xRRGGBB");
  }
  return shaderTransition("fade", glsl, { ...timing, covers: true }, (gpu) => ({ cover: gpu.color(color) }));
}
