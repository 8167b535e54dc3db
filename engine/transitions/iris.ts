import glsl from "../../shaders/transitions/iris.glsl";
import { easeInOutQuad } from "../core/easing.js";
import { type Xy, xOf, yOf } from "../core/geometry.js";
import { checkChoice, refuse } from "../core/validate.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { checkSoftness, type TransitionOptions, timingOf } from "./options.js";
import { shaderTransition } from "./shader-transition.js";

/** The options of `iris`. */
export interface IrisOptions extends TransitionOptions {
  /** As fractions of the picture, from its top left. It may lie outside. Default `{ x: 0.5, y: 0.5 }`. */
  center?: Xy;
  /** The new picture grows from the centre (`"open"`, the default), or the old one shrinks into it (`"close"`). */
  mode?: "open" | "close";
  /** The width of the edge, from 0 to 1 of the way to the farthest corner. Default 0.02. */
  softness?: number;
}

/** Changes pictures through a growing or shrinking circle. By default `easeInOutQuad`, in 0.7 seconds. */
export function iris(options: IrisOptions = {}): Transition<Pass> {
  const timing = timingOf("iris", options, 0.7, easeInOutQuad);
  const { center = { x: 0.5, y: 0.5 }, mode = "open", softness = 0.02 } = options;
  if (!Number.isFinite(xOf(center)) || !Number.isFinite(yOf(center))) {
    refuse("The center of iris()", JSON.stringify(center), "{ x, y } in fractions of the picture");
  }
  const uniforms = {
    center: [xOf(center), 1 - yOf(center)],
    closes: checkChoice("The mode of iris()", mode, ["open", "close"]) === "close",
    softness: checkSoftness("iris", softness),
  };
  return shaderTransition("iris", glsl, timing, () => uniforms);
}
