import type { Internals } from "../../../app/application.js";
import type { Point } from "../../../core/geometry.js";
import { gamepadCodes, pointerCodes } from "../../../input/codes.js";
import type { PointerType } from "../../../input/events.js";
import { typeText } from "../../runner/inspect.js";
import type { Act, Target } from "../move.js";
import { findControls } from "./controls.js";

/** Turns acts into the input that a player would make, so that nothing is done which a player could not do. */
export class Hands {
  readonly #parts: Internals;
  readonly #padCodes = gamepadCodes();
  #held: readonly string[] = [];
  #mouse: Point;

  constructor(parts: Internals) {
    this.#parts = parts;
    this.#mouse = { x: parts.app.width >> 1, y: parts.app.height >> 1 };
  }

  /** Lets go of all that it holds, but for these. */
  hold(codes: readonly string[]): void {
    for (const code of this.#held) if (!codes.includes(code)) this.#set(code, 0);
    for (const code of codes) if (!this.#held.includes(code)) this.#set(code, 1);
    this.#held = codes;
  }

  /** Begins an act, and returns the function that ends it, if it has an end. */
  begin(act: Act): (() => void) | undefined {
    const { input } = this.#parts.app;
    switch (act.type) {
      case "blur":
        input.enqueue("keyboard", 0, "Cancel", 0);
        return undefined;
      case "press":
        this.#set(act.code, 1);
        return () => this.#set(act.code, 0);
      case "wheel":
        this.#move("mouse", act.at);
        input.wheel(act.delta);
        return undefined;
      case "point":
        return this.#drag(act.isTouch ? "touch" : "mouse", act.code, act.at, act.to);
      case "widget": {
        const at = this.#find(act.target, act.along);
        const release = at && this.#drag("mouse", "Pointer", at, act.onto && this.#find(act.onto, 0.5, false));
        return () => {
          release?.();
          if (at && act.text !== undefined) typeText(this.#parts, act.text);
        };
      }
      default:
        return undefined;
    }
  }

  #drag(device: PointerType, code: string, from: Point, to: Point | undefined): (() => void) | undefined {
    const { input } = this.#parts.app;
    const id = +(device === "touch");
    if (device === "mouse") this.#move(device, from);
    if (code === "Move") return undefined;
    input.enqueue(device, id, code, 1, from);
    return () => {
      if (to) this.#move(device, to);
      input.enqueue(device, id, code, 0, to ?? from);
    };
  }

  #move(device: PointerType, to: Point): void {
    if (device === "mouse") this.#mouse = to;
    this.#parts.app.input.enqueue(device, +(device === "touch"), "Move", 0, to);
  }

  #set(code: string, value: number): void {
    const { input } = this.#parts.app;
    if (pointerCodes().includes(code)) input.enqueue("mouse", 0, code, value, this.#mouse);
    else if (/^\W/.test(code)) input.enqueue("touch", -1, code, value);
    else input.enqueue(this.#padCodes.includes(code) ? "gamepad" : "keyboard", 0, code, value);
  }

  /** The point to press. Whatever lies over the control there gets the press, as it would a player's. */
  #find({ name, nth }: Target, along: number, scrolls = true): Point | undefined {
    const alike = [...findControls(this.#parts)].filter(([, offer]) => offer.name === name);
    const control = alike[Math.min(nth, alike.length - 1)]?.[0];
    if (!control) return undefined;
    if (scrolls) control.bringIntoView(control);
    const { x, y, width, height } = control.bounds;
    return { x: x + Math.round(along * (width - 1)), y: y + (height >> 1) };
  }
}
