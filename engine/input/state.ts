import type { Bindings } from "./bindings.js";
import type { FrameEvent, Hold, InputDevice, RawInput } from "./events.js";

/** An analogue control is pressed past the first and released below the second, so that a shaky thumb taps once. */
const PRESS_AT = 0.5;
const RELEASE_AT = 0.4;

/** What the handles need of one another. */
export interface Receiver {
  /** Whether the pointer is on this handle's own interface. */
  hasPointer(): boolean;
}

/** What is physically held and what happened this frame, whoever may hear of it. Shared by all handles. */
export class InputState {
  readonly bindings: Bindings;
  readonly holds: Hold[] = [];
  readonly events: FrameEvent[] = [];
  /** By code, the latest press since the present scene change was asked for. */
  readonly pressesInChange = new Map<string, Hold>();
  /** Whether a change waits for its load, during which the old scenes may go on receiving. */
  isChangeDue = false;
  /** The application's handle, then the scenes' from the top down. Replaced on change, since holds keep it. */
  receivers: readonly Receiver[] = [];
  lastDevice: InputDevice = "keyboard";
  /** The latest event that had a position. */
  lastPointer: RawInput | undefined;
  /** Until a game reads the wheel, it scrolls the page. */
  usesWheel = false;
  /** False while the game is suspended, or its canvas is not shown. Only injected events arrive then. */
  isListening = true;

  constructor(bindings: Bindings) {
    this.bindings = bindings;
  }

  apply(raw: RawInput): void {
    const { holds } = this;
    const { device, id, code, value, x, y } = raw;
    const own = holds.filter((hold) => hold.device === device && hold.id === id);
    const begin = (down: boolean): Hold => ({ ...raw, down, audience: this.receivers, hiddenFrom: [] });
    const emit = (phase: FrameEvent["phase"], hold: Hold): void => {
      this.events.push({ ...raw, phase, hold });
      if (phase !== "repeat") this.lastDevice = device;
    };
    const end = (phase: FrameEvent["phase"], hold: Hold): void => {
      holds.splice(holds.indexOf(hold), 1);
      if (hold.down) this.events.push({ ...hold, value: 0, phase, hold });
    };

    if (x !== undefined) {
      this.lastPointer = raw;
      for (const hold of own) Object.assign(hold, { x, y });
    }
    if (code === "Move") emit("move", own.find((hold) => hold.code === "Pointer") ?? begin(false));
    else if (code === "Wheel") emit("wheel", begin(false));
    else if (code === "Cancel") {
      for (const hold of device === "keyboard" ? holds.filter((h) => h.device !== "gamepad") : own) end("cancel", hold);
      if (device === "touch") this.lastDevice = device;
    } else {
      const old = own.find((hold) => hold.code === code);
      const down = value > (old?.down ? RELEASE_AT : PRESS_AT);
      if (value && old?.down === down) {
        old.value = value;
        if (device === "keyboard") emit("repeat", old);
        return;
      }
      if (old) end("release", old);
      if (!value) return;
      const hold = begin(down);
      holds.push(hold);
      if (down) emit("press", hold);
      if (down && (this.isChangeDue || hold.audience.length < 2)) this.pressesInChange.set(code, hold);
    }
  }

  isHidden(hold: Hold, from: Receiver): boolean {
    // What the application's own widgets took is hidden from scenes yet to come, too.
    return hold.hiddenFrom.includes(from) || hold.hiddenFrom.includes(this.receivers[0]);
  }

  /** A hold belongs to those who were receiving when it began, or to anyone if no scene was. */
  shows(hold: Hold, to: Receiver): boolean {
    return !this.isHidden(hold, to) && (hold.audience.length < 2 || hold.audience.includes(to));
  }
}
