import { crossfade, dissolve, fade, iris, type Pass, pixelate, slide, type Transition, wipe } from "greenroom-engine";
import { NIGHT } from "./palette.js";
import fragment from "./rebuild.glsl";

/** A transition of the game's own: a shader, and the two pictures to give it. */
const rebuild: Transition<Pass> = {
  duration: 0.9,
  prepare: (gpu) => gpu.pass({ fragment, name: "rebuild.glsl" }),
  draw: ({ prepared, from, to, progress }) => prepared.draw({ from, to, progress }),
};

/** A transition is a plain value, so each is made once and used any number of times. */
export const TRANSITIONS = {
  start: iris({ duration: 0.6 }),
  /** Out of the first level, the second, and so on. */
  nextLevel: [rebuild, slide({ direction: "down", duration: 0.8 }), dissolve({ size: 24 }), wipe({ duration: 0.8 })],
  retry: pixelate({ duration: 0.5 }),
  lost: fade({ color: NIGHT }),
  won: fade({ color: "#fff1c1", duration: 1 }),
  playAgain: slide({ direction: "left" }),
  quit: iris({ mode: "close" }),
  toTitle: crossfade(),
};
