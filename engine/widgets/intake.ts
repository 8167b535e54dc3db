import type { FrameEvent } from "../input/events.js";
import type { Input } from "../input/input.js";
import { consume, forEachEvent } from "../input/widget-events.js";
import type { WidgetChannel, WidgetEvent, WidgetFrame } from "./events.js";

/** Every frame in which the pointer only rests on a widget, so that recording one allocates nothing. */
const RESTING: WidgetFrame = { events: [], consumed: [], pointerOnWidget: true };

/** Something that turns raw input into widget events. */
export interface Reader {
  /** Its name in a recording. */
  name(): string;
  /** Before the first event of a frame. */
  begin(): void;
  /** Returns whether to keep the event from gameplay. */
  hear(event: FrameEvent): boolean;
  /** After the last event. Returns whether the mouse or pen is on a widget. */
  end(): boolean;
  apply(event: WidgetEvent): void;
}

/** The one way from input to widgets. Whatever passes can be recorded, and a replay enters here in its place. */
export class Intake {
  readonly #channel: WidgetChannel;
  readonly #input: Input;
  readonly #reader: Reader;
  readonly #events: WidgetEvent[] = [];
  readonly #consumed: number[] = [];
  /** The holds of the fingers that were consumed and are still down. */
  readonly #fingers = new Set<object>();
  #replayed: readonly number[] | undefined;
  #index = 0;
  #wasTouched = false;
  #sawFreeFinger = false;

  constructor(channel: WidgetChannel, input: Input, reader: Reader) {
    this.#channel = channel;
    this.#input = input;
    this.#reader = reader;
  }

  /** Takes in one frame. */
  read(): void {
    const { replay } = this.#channel;
    this.#index = 0;
    if (replay) {
      const frame = replay(this.#reader.name());
      if (!frame) return;
      this.#replayed = frame.consumed;
      forEachEvent(this.#input, this.#hearReplayed);
      for (const event of frame.events) this.emit(event);
      for (const index of frame.consumed) this.#consumed.push(index);
      this.#finish(frame.pointerOnWidget);
      return;
    }
    this.#wasTouched = this.#fingers.size > 0;
    this.#sawFreeFinger = false;
    this.#reader.begin();
    forEachEvent(this.#input, this.#hear);
    const isHovered = this.#reader.end();
    // While another finger is in the world, that one is gameplay's pointer.
    const { down, released } = this.#input.pointer;
    this.#finish(isHovered || (this.#wasTouched && !this.#sawFreeFinger && !down && !released));
  }

  /** Applies an event at once, so that the next input of the frame meets its outcome. */
  emit(event: WidgetEvent): void {
    this.#events.push(event);
    this.#reader.apply(event);
  }

  /** For when frames will go unread, and with them the releases of what is held. */
  reset(): void {
    if (this.#fingers.size) this.#fingers.clear();
  }

  #finish(pointerOnWidget: boolean): void {
    const events = this.#events;
    const consumed = this.#consumed;
    // The HUD and the touch controls share one handle.
    this.#input.pointerOnWidget ||= pointerOnWidget;
    if (events.length || consumed.length) {
      this.#channel.record?.(this.#reader.name(), { events: [...events], consumed: [...consumed], pointerOnWidget });
      events.length = consumed.length = 0;
    } else if (pointerOnWidget) this.#channel.record?.(this.#reader.name(), RESTING);
  }

  readonly #hear = (event: FrameEvent): void => {
    const { phase, hold } = event;
    const index = this.#index++;
    const begins = phase === "press" || phase === "wheel";
    // Another reader of the same handle has taken it.
    if (begins && hold.hiddenFrom.length) return;
    const isTaken = this.#reader.hear(event) && begins;
    if (isTaken) {
      consume(this.#input, event);
      this.#consumed.push(index);
    }
    if (event.device !== "touch" || event.code !== "Pointer") return;
    if (!begins) this.#fingers.delete(hold);
    else if (isTaken) this.#fingers.add(hold);
    this.#wasTouched ||= isTaken;
    this.#sawFreeFinger ||= begins && !isTaken;
  };

  readonly #hearReplayed = (event: FrameEvent): void => {
    if (this.#replayed?.includes(this.#index++)) consume(this.#input, event);
  };
}
