import type { Point } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { ActionMap } from "./bindings.js";
import type { FrameEvent, InputDevice } from "./events.js";
import type { InputState } from "./state.js";
import { type MainPointer, View } from "./view.js";

/** @internal Takes a press before widgets and gameplay can. */
export interface Captor {
  readonly isWaiting: boolean;
  take(events: readonly FrameEvent[]): void;
}

/** @internal The widgets of a handle, which use keys that nothing binds and have elements on the page. */
export interface PageUser {
  /** Whether they would take this key, or with `"Wheel"` the wheel. */
  wants(code: string): boolean;
  /** Whether this key, which they want, is to be the page's all the same. */
  passes(event: KeyboardEvent): boolean;
  /** The game has ceased to listen to the page that they are on. */
  sleep(): void;
}

/** A scene's window on the input. It shows only what belongs to that scene, and nothing while the scene is blocked. */
export class Input extends Opaque {
  /** @internal For widgets to set, on every frame on which the pointer is on one of them. */
  pointerOnWidget = false;
  /** @internal Whether it was receiving when this frame's events happened, and still is. */
  hears = false;
  /** @internal */
  captor: Captor | undefined;
  /** @internal Takes what it wants of the presses that fell in a scene change. */
  catchUp: (() => void) | undefined;
  /** @internal */
  pageUser: PageUser | undefined;
  /** @internal */
  readonly owner: Owner;
  /** @internal */
  readonly view: View;
  /** @internal */
  readonly state: InputState;

  readonly #uiContains: ((point: Point) => boolean) | undefined;

  /** @internal */
  constructor(state: InputState, owner: Owner, uiContains?: (point: Point) => boolean) {
    super();
    this.state = state;
    this.owner = owner;
    this.view = new View(state);
    this.#uiContains = uiContains;
  }

  /** The mouse, the pen or the first finger. The same object every time. */
  get pointer(): MainPointer {
    return this.view.pointer;
  }

  /** Whether the pointer is on a widget, or inside the `uiContains` of this scene or one above it. */
  get pointerOnUi(): boolean {
    const { receivers } = this.state;
    const rank = receivers.indexOf(this);
    // The application's handle is first, and is asked about every scene.
    for (let i = rank || receivers.length - 1; i >= 0; i--) if (receivers[i].hasPointer()) return true;
    return false;
  }

  /** What the player used last, for showing the right prompts. At first `"touch"` on a phone, else `"keyboard"`. */
  get lastDevice(): InputDevice {
    return this.state.lastDevice;
  }

  /**
   * True in exactly one fixed step and one update for each press. Two taps between steps are seen by two steps in turn.
   * `lateUpdate` sees what `update` saw.
   */
  pressed(action: string): boolean {
    return this.view.buttons[this.#group(action)].pressed;
  }

  /** True in exactly one fixed step and one update for each release. */
  released(action: string): boolean {
    return this.view.buttons[this.#group(action)].released;
  }

  /**
   * Whether any binding of the action is held. Two held together make one press and one release. Unplugging a pad
   * releases what it held.
   */
  down(action: string): boolean {
    return this.view.isDown(this.#group(action));
  }

  /** From -1 to 1. Unlike `down`, it counts what has been held since another scene. */
  axis(name: string): number {
    const sides = this.state.bindings.axis(this.owner.label, name);
    return this.state.receivers.includes(this) ? this.#pull(sides[1]) - this.#pull(sides[0]) : 0;
  }

  /** Replaces the bindings of an action, for the whole application. */
  bind(action: string, bindings: readonly string[]): void {
    this.state.bindings.bind(this.owner.label, action, bindings);
  }

  /** A copy of the bindings of an action. */
  bindings(action: string): string[] {
    return this.state.bindings.groups[this.#group(action)].slice(1);
  }

  /** The actions whose bindings differ from the application's options, as plain data for a save. */
  saveBindings(): Record<string, string[]> {
    return this.state.bindings.save();
  }

  /**
   * Binds every action as `saved` says, or else as the options do, so `{}` resets them all. A save may be older than
   * the game: an action that is gone, or whose bindings are not valid, is passed over.
   */
  restoreBindings(saved: ActionMap): void {
    this.state.bindings.restore(this.owner.label, saved);
  }

  /** @internal */
  hasPointer(): boolean {
    return this.pointerOnWidget || !!(this.state.lastPointer && this.#uiContains?.(this.pointer));
  }

  /** @internal Starts afresh, after it has begun or ceased to receive. */
  restart(): void {
    const { state } = this;
    const receiving = state.receivers.includes(this);
    this.hears = this.pointerOnWidget = false;
    this.view.reset(state.holds.filter((hold) => receiving && hold.down && state.shows(hold, this)));
    if (receiving) this.view.follow(state.lastPointer);
  }

  /** @internal The queue has been drained while this handle was receiving. */
  beginFrame(): void {
    this.hears = true;
    this.pointerOnWidget = false;
    this.captor?.take(this.state.events);
  }

  /** @internal Gives gameplay what the widgets left of this frame's events. */
  commit(): void {
    const { state } = this;
    // A newcomer looks again at what is held, since a widget above may have consumed some of it.
    if (!this.hears) this.restart();
    for (let i = 0; this.hears && i < state.events.length; i++) {
      const event = state.events[i];
      const shown = state.shows(event.hold, this);
      // A cursor is somewhere whoever has its button; a finger on a widget is not this scene's pointer.
      if (shown || event.device !== "touch") this.view.follow(event);
      if (shown) this.view.hear(event);
    }
  }

  #group(action: string): number {
    return this.state.bindings.action(this.owner.label, action);
  }

  #pull(side: readonly number[]): number {
    const { holds, bindings } = this.state;
    let pull = 0;
    for (let i = 0; i < holds.length; i++) {
      for (let j = 0; j < side.length; j++) {
        if (bindings.groups[side[j]].includes(holds[i].code) && !this.state.isHidden(holds[i], this)) {
          pull = Math.max(pull, holds[i].value);
        }
      }
    }
    return pull;
  }
}
