import { refuse } from "./validate.js";

type Listener = (payload: never) => void;

/** Typed events with one payload each. Listeners must not throw: whoever adds game code wraps it in a guard of its own. */
export class Emitter<Events> {
  /** Tools count them, to find leaks. */
  readonly listeners = new Map<keyof Events, Set<Listener>>();

  constructor(events: readonly (keyof Events)[]) {
    for (const event of events) this.listeners.set(event, new Set());
  }

  /** Returns the function that stops listening. */
  on<Event extends keyof Events>(event: Event, listener: (payload: Events[Event]) => void): () => void {
    const listeners = this.#of(event).add(listener);
    return () => void listeners.delete(listener);
  }

  /** Returns whether anyone was listening. One that is added or removed meanwhile does not hear it. */
  emit<Event extends keyof Events>(event: Event, payload: Events[Event]): boolean {
    const listeners = this.#of(event);
    const present = [...listeners];
    for (const listener of present) if (listeners.has(listener)) listener(payload as never);
    return present.length > 0;
  }

  #of(event: keyof Events): Set<Listener> {
    return this.listeners.get(event) ?? refuse("The event", event, `one of ${[...this.listeners.keys()].join(", ")}`);
  }
}
