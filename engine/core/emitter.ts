import { refuse } from "./validate.js";

type Listener = (payload: never) => void;

/** Typed events with one payload each. Emitting allocates nothing, and a listener that throws stops no other. */
export class Emitter<Events> {
  /** Each list is replaced on change, so listeners may come and go during `emit`. */
  readonly #listeners = new Map<keyof Events, readonly { listener: Listener | undefined }[]>();
  readonly #onError: (thrown: unknown, event: keyof Events) => void;

  constructor(events: readonly (keyof Events)[], onError: (thrown: unknown, event: keyof Events) => void) {
    for (const event of events) this.#listeners.set(event, []);
    this.#onError = onError;
  }

  /** Returns the function that stops listening. */
  on<Event extends keyof Events>(event: Event, listener: (payload: Events[Event]) => void): () => void {
    const slots =
      this.#listeners.get(event) ?? refuse("The event", event, `one of ${[...this.#listeners.keys()].join(", ")}`);
    const slot: { listener: Listener | undefined } = { listener };
    this.#listeners.set(event, [...slots, slot]);
    return () => {
      slot.listener = undefined;
      this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => other !== slot) ?? []);
    };
  }

  /** Returns whether anyone was listening. */
  emit<Event extends keyof Events>(event: Event, payload: Events[Event]): boolean {
    const slots = this.#listeners.get(event);
    if (!slots) return false;
    for (let i = 0; i < slots.length; i++) {
      try {
        slots[i].listener?.(payload as never);
      } catch (thrown) {
        this.#onError(thrown, event);
      }
    }
    return slots.length > 0;
  }
}
