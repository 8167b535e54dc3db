import type { TouchOptions } from "greenroom-engine";
import { DIRECTIONS, PAUSE } from "../shared/controls.js";

export const ACTIONS = {
  ...DIRECTIONS,
  jump: ["Space", "ArrowUp", "KeyW", "KeyZ", "GamepadA"],
  next: ["Enter", "Space", "KeyZ", "GamepadA", "GamepadStart", "Pointer"],
  pause: PAUSE,
};

export const AXES = { move: { negative: ["left"], positive: ["right"] } };

/** In one row along the bottom, where they cover only earth and water. */
export const TOUCH: Record<string, TouchOptions> = {
  left: { anchor: "bottom-left", radius: 18, y: 4 },
  right: { anchor: "bottom-left", radius: 18, x: 42, y: 4 },
  down: { anchor: "bottom-right", radius: 14, x: -48, y: 4 },
  jump: { anchor: "bottom-right", radius: 20, y: 4, label: "A" },
  pause: { label: "II", radius: 14 },
};
