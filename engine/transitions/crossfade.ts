import glsl from "../../shaders/transitions/crossfade.glsl";
import { linear } from "../core/easing.js";
import type { Pass } from "../gl/pass.js";
import type { Transition } from "../render/transition.js";
import { type TransitionOptions, timingOf } from "./options.js";
import { passTransition } from "./shader-transition.js";

/** Blends the old picture into the new. By default linear, in 0.5 seconds. */
export function crossfade(options: TransitionOptions = {}): Transition<Pass> {
  return passTransition("crossfade", glsl, timingOf("crossfade", options, 0.5, linear));
}
