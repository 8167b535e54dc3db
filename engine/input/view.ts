import type { Point } from "../core/geometry.js";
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

/** One finger, or the mouse or pen while its main button is down. */
export interface Contact extends PointerState {
  readonly id: number;
}

/** The mouse, the pen or the first finger. */
export interface MainPointer extends PointerState {
  /** CSS pixels scrolled since the last step or update; down is positive. */
  readonly wheel: number;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
type TrackedContact = Button & Writable<Contact>;

/** The part of the input that one handle's gameplay has been shown, as of the present step or update. */
export class View {
  readonly pointer: Writable<PointerState> & MainPointer;
  readonly pointers: Contact[] = [];
  /** One for each group of the bindings. */
  buttons: Button[] = [];

  readonly #state: InputState;
  #held: Hold[] = [];
  #contacts: TrackedContact[] = [];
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
    this.#held = held;
    this.#contacts = [];
    this.#wheelWaiting = [0, 0];
    this.buttons = this.#state.bindings.groups.map(() => new Button());
    for (const hold of held) if (hold.code === "Pointer") this.#touch(hold);
    this.latch(0);
  }

  isDown(group: number): boolean {
    const codes = this.#state.bindings.groups[group];
    for (let i = 0; i < this.#held.length; i++) if (codes.includes(this.#held[i].code)) return true;
    return false;
  }

  /** Moves the main pointer, unless an earlier finger is still down. */
  follow(raw: RawInput | undefined): void {
    const first = this.#held.find((hold) => hold.code === "Pointer");
    if (raw?.x !== undefined && (!first || first.id === raw.id)) place(this.pointer, raw);
  }

  hear(event: FrameEvent): void {
    const { phase, hold, code } = event;
    const contact = this.#contacts.find(({ down, id, type }) => down && id === event.id && type === event.device);
    if (contact && event.x !== undefined) place(contact, event);
    if (phase === "wheel") this.#wheelWaiting = this.#wheelWaiting.map((sum) => sum + event.value);
    if (phase === "wheel" || phase === "move" || phase === "repeat") return;

    const isPress = phase === "press";
    this.#held = this.#held.filter((other) => other !== hold);
    // Without this hold, a group that is still down has another binding held, and so no edge.
    this.#state.bindings.groups.forEach((codes, group) => {
      if (codes.includes(code) && !this.isDown(group)) this.buttons[group].add(isPress);
    });
    if (isPress) this.#held.push(hold);
    if (code !== "Pointer") return;
    if (contact) contact.down = false;
    (isPress ? this.#touch(event) : contact)?.add(isPress);
  }

  latch(lane: number): void {
    const { buttons, pointer, pointers } = this;
    for (let i = 0; i < buttons.length; i++) buttons[i].latch(lane);
    pointer.down = this.isDown(POINTER);
    pointer.pressed = buttons[POINTER].pressed;
    pointer.released = buttons[POINTER].released;
    this.#wheel = this.#wheelWaiting[lane];
    this.#wheelWaiting[lane] = 0;

    let shown = 0;
    for (let i = 0; i < this.#contacts.length; i++) {
      const contact = this.#contacts[i];
      contact.latch(lane);
      if (contact.down || contact.released) pointers[shown++] = contact;
      else if (contact.isSpent) this.#contacts.splice(i--, 1);
    }
    pointers.length = shown;
  }

  #touch(raw: RawInput): TrackedContact {
    const contact = Object.assign(new Button(), { id: raw.id, down: true }) as TrackedContact;
    place(contact, raw);
    this.#contacts.push(contact);
    return contact;
  }
}

function place(pointer: PointerState, { x, y, device }: RawInput): void {
  Object.assign(pointer, { x, y, type: device });
}
