import type { TouchOptions } from "greenroom-engine";

export const ACTIONS = {
  left: ["ArrowLeft", "KeyA", "GamepadLeft", "LeftStickLeft"],
  right: ["ArrowRight", "KeyD", "GamepadRight", "LeftStickRight"],
  down: ["ArrowDown", "KeyS", "GamepadDown", "LeftStickDown"],
  jump: ["Space", "ArrowUp", "KeyW", "KeyZ", "GamepadA"],
  next: ["Enter", "Space", "KeyZ", "GamepadA", "GamepadStart", "Pointer"],
  pause: ["Escape", "KeyP", "GamepadStart"],
};

export const AXES = { move: { negative: ["left"], positive: ["right"] } };

/** In one row along the bottom, where they cover only earth and water. */
export const TOUCH: Record<string, TouchOptions> = {
  left: { anchor: "bottom-left", radius: 18, y: 4 },
  right: { anchor: "bottom-left", radius: 18, x: 42, y: 4 },
  down: { anchor: "bottom-right", radius: 14, x: -48, y: 4 },
  jump: { anchor: "bottom-right", radius: 20, y: 4, label: "A" },
  pause: { label: "II" },
};
