import type { Writable } from "../core/writable.js";
import { Button, FIXED, UPDATE } from "./button.js";
import type { FrameEvent, Hold, RawInput } from "./events.js";
import type { Input } from "./input.js";
import { type PointerState, place, type Tracker } from "./view.js";

/** One finger, or the mouse or pen while its main button is down. */
export interface Contact extends PointerState {
  readonly id: number;
}

/**
 * A live list of every finger that is down or has just been lifted, oldest first. Ask for it in `load` or `activate`:
 * fingers are told apart from the first call on. Later calls give the same array.
 */
export function trackPointers(input: Input): readonly Contact[] {
  const { view } = input;
  const contacts = view.tracker instanceof Contacts ? view.tracker : new Contacts(view.held);
  view.tracker = contacts;
  return contacts.shown;
}

type TrackedContact = Button & Writable<Contact>;

class Contacts implements Tracker {
  readonly shown: Contact[] = [];
  /** Also those whose edges one lane has yet to see. */
  #tracked: TrackedContact[] = [];

  constructor(held: readonly Hold[]) {
    this.reset(held);
    this.latch(FIXED);
  }

  reset(held: readonly Hold[]): void {
    this.#tracked = [];
    for (const hold of held) if (hold.code === "Pointer") this.#touch(hold);
  }

  hear(event: FrameEvent): void {
    const { phase, code } = event;
    const contact = this.#tracked.find(({ down, id, type }) => down && id === event.id && type === event.device);
    if (contact && event.x !== undefined) place(contact, event);
    if (code !== "Pointer" || phase === "repeat") return;
    if (contact) contact.down = false;
    if (phase === "press") this.#touch(event).add(true);
    else contact?.add(false);
  }

  latch(lane: number): void {
    let count = 0;
    for (let i = 0; i < this.#tracked.length; i++) {
      const contact = this.#tracked[i];
      contact.latch(lane);
      if (contact.down || contact.released) this.shown[count++] = contact;
      else if (!(contact.pressed || contact.releases[FIXED] || contact.releases[UPDATE])) this.#tracked.splice(i--, 1);
    }
    this.shown.length = count;
  }

  #touch(raw: RawInput): TrackedContact {
    const contact = Object.assign(new Button(), { id: raw.id, down: true }) as TrackedContact;
    place(contact, raw);
    this.#tracked.push(contact);
    return contact;
  }
}
