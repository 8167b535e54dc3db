import type { Point } from "../core/geometry.js";
import type { Writable } from "../core/writable.js";
import { POINTER } from "./bindings.js";
import { Button } from "./button.js";
import type { FrameEvent, Hold, PointerType, RawInput } from "./events.js";
import type { InputState } from "./state.js";

/** A mouse, pen or finger, in logical pixels. */
export interface PointerState extends Readonly<Point> {
  readonly type: PointerType;
  readonly down: boolean;
  readonly pressed: boolean;
  readonly released: boolean;
}

/** The mouse, the pen or the first finger. */
export interface MainPointer extends PointerState {
  /** CSS pixels scrolled since the last step or update; down is positive. */
  readonly wheel: number;
}

/** Keeps more of what a view is shown than the view itself does. */
export interface Tracker {
  reset(held: readonly Hold[]): void;
  hear(event: FrameEvent): void;
  latch(lane: number): void;
}

/** The part of the input that one handle's gameplay has been shown, as of the present step or update. */
export class View {
  readonly pointer: Writable<PointerState> & MainPointer;
  /** One for each group of the bindings. */
  buttons: Button[] = [];
  held: Hold[] = [];
  tracker: Tracker | undefined;

  readonly #state: InputState;
  #wheelWaiting = [0, 0];
  #wheel = 0;

  constructor(state: InputState) {
    const view = this;
    this.#state = state;
    this.pointer = {
      x: 0,
      y: 0,
      type: "mouse",
      down: false,
      pressed: false,
      released: false,
      get wheel(): number {
        state.usesWheel = true;
        return view.#wheel;
      },
    };
    this.reset([]);
  }

  /** Drops every edge. `held` reads as down from now on. */
  reset(held: Hold[]): void {
    this.held = held;
    this.#wheelWaiting = [0, 0];
    this.buttons = this.#state.bindings.groups.map(() => new Button());
    this.tracker?.reset(held);
    this.latch(0);
  }

  isDown(group: number): boolean {
    const codes = this.#state.bindings.groups[group];
    for (let i = 0; i < this.held.length; i++) if (codes.includes(this.held[i].code)) return true;
    return false;
  }

  /** Moves the main pointer, unless an earlier finger is still down. */
  follow(raw: RawInput | undefined): void {
    const first = this.held.find((hold) => hold.code === "Pointer");
    if (raw?.x !== undefined && (!first || first.id === raw.id)) place(this.pointer, raw);
  }

  hear(event: FrameEvent): void {
    const { phase, hold, code } = event;
    this.tracker?.hear(event);
    if (phase === "wheel") this.#wheelWaiting = this.#wheelWaiting.map((sum) => sum + event.value);
    if (phase === "wheel" || phase === "move" || phase === "repeat") return;

    const isPress = phase === "press";
    this.held = this.held.filter((other) => other !== hold);
    // Without this hold, a group that is still down has another binding held, and so no edge.
    this.#state.bindings.groups.forEach((codes, group) => {
      if (codes.includes(code) && !this.isDown(group)) this.buttons[group].add(isPress);
    });
    if (isPress) this.held.push(hold);
  }

  latch(lane: number): void {
    const { buttons, pointer } = this;
    for (let i = 0; i < buttons.length; i++) buttons[i].latch(lane);
    pointer.down = this.isDown(POINTER);
    pointer.pressed = buttons[POINTER].pressed;
    pointer.released = buttons[POINTER].released;
    this.#wheel = this.#wheelWaiting[lane];
    this.#wheelWaiting[lane] = 0;
    this.tracker?.latch(lane);
  }
}

export function place(pointer: PointerState, { x, y, device }: RawInput): void {
  Object.assign(pointer, { x, y, type: device });
}
