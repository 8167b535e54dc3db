import type { Owner } from "../core/owner.js";
import { checkChoice, checkFinite } from "../core/validate.js";
import { checkCode } from "./codes.js";
import type { Enqueue, PointerType } from "./events.js";
import type { Gamepads } from "./gamepads.js";
import { Input } from "./input.js";
import type { InputState } from "./state.js";

/** Which pointer to inject: by default the mouse and its main button. Give each finger its own `id`. */
export interface PointerOptions {
  type?: PointerType;
  id?: number;
  button?: "Pointer" | "MouseRight" | "MouseMiddle";
}

const INJECTED = "An injected value";

/** The application's input. It hears everything, and injects events, which take effect on the next frame. */
export class AppInput extends Input {
  /** @internal */
  readonly enqueue: Enqueue;
  readonly #gamepads: Gamepads;

  /** @internal */
  constructor(state: InputState, owner: Owner, enqueue: Enqueue, gamepads: Gamepads) {
    super(state, owner);
    this.enqueue = enqueue;
    this.#gamepads = gamepads;
  }

  /** For a key that is down this is a repeat, not a press. */
  keyDown(code: string): void {
    this.enqueue("keyboard", 0, checkCode(INJECTED, code), 1);
  }

  /** Releases a key, by its `KeyboardEvent.code`. */
  keyUp(code: string): void {
    this.enqueue("keyboard", 0, checkCode(INJECTED, code), 0);
  }

  /** Positions are in logical pixels. */
  pointerMove(x: number, y: number, options?: PointerOptions): void {
    this.#point(x, y, 0, options, "Move");
  }

  /** Presses a mouse button, or puts a finger or pen down. */
  pointerDown(x: number, y: number, options?: PointerOptions): void {
    this.#point(x, y, 1, options);
  }

  /** Releases what `pointerDown` pressed. */
  pointerUp(x: number, y: number, options?: PointerOptions): void {
    this.#point(x, y, 0, options);
  }

  /** In CSS pixels; down is positive. */
  wheel(delta: number): void {
    this.enqueue("mouse", 0, "Wheel", finite(delta));
  }

  /** `value` is a boolean, or 0 to 1 for a trigger. */
  gamepadButton(code: string, value: boolean | number, pad = 0): void {
    this.enqueue("gamepad", pad, checkCode(INJECTED, code), unit(+value));
  }

  /** From -1 to 1 with y down, before the dead zone. */
  gamepadStick(stick: "left" | "right", x: number, y: number, pad = 0): void {
    this.#gamepads.tilt(pad, +(checkChoice("The stick", stick, ["left", "right"]) === "right"), finite(x), finite(y));
  }

  #point(x: number, y: number, value: number, options: PointerOptions = {}, code?: string): void {
    const { type = "mouse", id = 0, button = "Pointer" } = options;
    this.enqueue(type, id, code ?? checkCode(INJECTED, button), value, { x: finite(x), y: finite(y) });
  }
}

function finite(value: number): number {
  return checkFinite(INJECTED, value);
}

export function unit(value: number): number {
  return Math.max(0, Math.min(1, finite(value)));
}
