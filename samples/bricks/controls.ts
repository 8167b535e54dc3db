import { DIRECTIONS, PAUSE } from "../shared/controls.js";

/** The first binding of each action is the key that the settings scene shows and changes. */
export const ACTIONS = {
  left: DIRECTIONS.left,
  right: DIRECTIONS.right,
  launch: ["Space", "GamepadA"],
  pause: [...PAUSE, "MouseRight"],
};

export type Action = keyof typeof ACTIONS;

/** Made of actions, so it follows their rebinding. */
export const AXES = { move: { negative: ["left"], positive: ["right"] } };

/** "KeyA" is "A" and "ArrowLeft" is "Left". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Gamepad/, "Pad ");
}
