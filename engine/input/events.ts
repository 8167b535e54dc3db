import type { Point } from "../core/geometry.js";

/** As in `PointerEvent.pointerType`. */
export type PointerType = "mouse" | "touch" | "pen";

/** A kind of device. On-screen controls count as `"touch"`. */
export type InputDevice = "keyboard" | "gamepad" | PointerType;

/**
 * One entry of the input queue: plain JSON, and all that a replay needs. `code` is a binding, or one of
 * - `Move`: a pointer moved to `x`, `y`;
 * - `Wheel`: it scrolled by `value`;
 * - `Cancel`: what this pointer holds is let go; from the keyboard (lost focus), everything but gamepads;
 * - `@action`, `-axis`, `+axis`: a virtual control.
 */
export interface RawInput extends Partial<Point> {
  device: InputDevice;
  /** Which pointer or gamepad. */
  id: number;
  code: string;
  /** From 0 (up) to 1 (fully down). */
  value: number;
}

export type Enqueue = (device: InputDevice, id: number, code: string, value: number, at?: Point) => void;

/** One key, button, finger or stick direction, from its press to its release. */
export interface Hold extends RawInput {
  /** False for an analogue control that is tilted too little to count as pressed. */
  readonly down: boolean;
  /** The handles that were receiving when it began, the application's first. */
  readonly audience: readonly object[];
  /** The handle whose widget consumed it, then those below. */
  hiddenFrom: readonly object[];
}

/** A queue entry in the light of what was held at the time. A `cancel` is a release that must not count as a click. */
export interface FrameEvent extends RawInput {
  readonly phase: "press" | "repeat" | "release" | "cancel" | "move" | "wheel";
  /** Shared by a press and its repeats, moves and release. */
  readonly hold: Hold;
}
