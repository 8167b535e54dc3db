import type { Input } from "greenroom-engine";

/** One hint in the words of each device. The mouse has the finger's unless it has its own. */
export interface Hint {
  keyboard: string;
  gamepad: string;
  touch: string;
  mouse?: string;
}

/** For an action that Enter, gamepad A and the pointer are bound to. */
export const GO_ON: Hint = { keyboard: "Press Enter", gamepad: "Press A", touch: "Tap", mouse: "Click" };

/** The hint for the device that the player used last. */
export function hintFor({ lastDevice }: Input, hint: Hint): string {
  return lastDevice === "pen" ? hint.touch : (hint[lastDevice] ?? hint.touch);
}
