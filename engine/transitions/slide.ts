import glsl from "../../shaders/transitions/slide.glsl";
import { easeInOutCubic } from "../core/easing.js";
import { checkChoice } from "../core/validate.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { type Direction, headingOf, type TransitionOptions, timingOf } from "./options.js";
import { overBackdrop } from "./over-backdrop.js";
import { shaderTransition } from "./shader-transition.js";

/** The options of `slide`. */
export interface SlideOptions extends TransitionOptions {
  /** The way the pictures move. Default `"left"`, so the new one enters from the right. */
  direction?: Direction;
  /** Which picture moves: both (`"push"`, the default), the new one (`"cover"`) or the old one (`"reveal"`). */
  mode?: "push" | "cover" | "reveal";
}

/** Slides the new picture in and the old one out. By default `easeInOutCubic`, in 0.5 seconds. */
export function slide(options: SlideOptions = {}): Transition<Pass> {
  const timing = timingOf("slide", options, 0.5, easeInOutCubic);
  const { direction = "left", mode = "push" } = options;
  checkChoice("The mode of slide()", mode, ["push", "cover", "reveal"]);
  const uniforms = { heading: headingOf("slide", direction), moves: [+(mode !== "cover"), +(mode !== "reveal")] };
  return overBackdrop(shaderTransition("slide", glsl, timing, () => uniforms));
}
