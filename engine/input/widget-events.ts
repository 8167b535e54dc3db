import type { FrameEvent } from "./events.js";
import type { Input } from "./input.js";

/**
 * Calls `listener` with this frame's events in order, less those that belong to another scene or that a widget above
 * consumed. The repeats, moves and release of what this handle consumed are included.
 */
export function forEachEvent(input: Input, listener: (event: FrameEvent) => void): void {
  const { state } = input;
  for (let i = 0; input.hears && i < state.events.length; i++) {
    const event = state.events[i];
    if (event.hold.hiddenFrom[0] === input || state.shows(event.hold, input)) listener(event);
  }
}

/**
 * Hides a press with its whole hold and release, or a turn of the wheel, from this handle's gameplay and from the
 * scenes below. Other events are left alone, since gameplay that saw a press must see its release.
 */
export function consume(input: Input, { phase, hold }: FrameEvent): void {
  const { receivers } = input.state;
  if (phase === "press" || phase === "wheel") hold.hiddenFrom = receivers.slice(receivers.indexOf(input));
}
