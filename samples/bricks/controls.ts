/** The first binding of each action is the key that the settings scene shows and changes. */
export const ACTIONS = {
  left: ["ArrowLeft", "KeyA", "GamepadLeft", "LeftStickLeft"],
  right: ["ArrowRight", "KeyD", "GamepadRight", "LeftStickRight"],
  launch: ["Space", "GamepadA"],
  pause: ["Escape", "KeyP", "GamepadStart", "MouseRight"],
};

export type Action = keyof typeof ACTIONS;

/** Made of actions, so it follows their rebinding. */
export const AXES = { move: { negative: ["left"], positive: ["right"] } };

/** "KeyA" is "A" and "ArrowLeft" is "Left". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Gamepad/, "Pad ");
}
