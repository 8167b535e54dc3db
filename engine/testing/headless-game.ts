import type { Application } from "../app/application.js";
import type { Untyped } from "../app/host.js";
import { checkChoice } from "../core/validate.js";
import type { PointerOptions } from "../input/app-input.js";
import { GameDriver } from "./driver.js";
import type { Remote } from "./remote.js";
import type { Finger, MouseButton } from "./types.js";

const BUTTONS = { left: "Pointer", right: "MouseRight", middle: "MouseMiddle" } as const;

/** A game running in this process, with no screen. Input is injected. */
export class HeadlessGame<Game = Untyped> extends GameDriver<Game> {
  /** The application itself, which a test in Chrome can reach only through `evaluate`. */
  readonly app: Application<Game>;
  readonly #remote: Remote;
  #mouse: [x: number, y: number] = [0, 0];
  #fingers = 0;

  /** @internal */
  constructor(remote: Remote, app: Application<Game>) {
    super(remote);
    this.#remote = remote;
    this.app = app;
  }

  async keyDown(code: string): Promise<void> {
    this.app.input.keyDown(code);
  }

  async keyUp(code: string): Promise<void> {
    this.app.input.keyUp(code);
  }

  type(text: string): Promise<void> {
    return this.#remote.ask("typeText", text);
  }

  async mouseMove(x: number, y: number): Promise<void> {
    this.app.input.pointerMove(x, y);
    this.#mouse = [x, y];
  }

  async mouseDown(button: MouseButton = "left"): Promise<void> {
    this.app.input.pointerDown(...this.#mouse, mouse(button));
  }

  async mouseUp(button: MouseButton = "left"): Promise<void> {
    this.app.input.pointerUp(...this.#mouse, mouse(button));
  }

  async wheel(delta: number): Promise<void> {
    this.app.input.wheel(delta);
  }

  async touch(x: number, y: number): Promise<Finger> {
    const { input } = this.app;
    const finger: PointerOptions = { type: "touch", id: ++this.#fingers };
    let at: [x: number, y: number] = [x, y];
    input.pointerDown(x, y, finger);
    return {
      async move(...to): Promise<void> {
        input.pointerMove(...to, finger);
        at = to;
      },
      end: async () => input.pointerUp(...at, finger),
    };
  }
}

function mouse(button: MouseButton): PointerOptions {
  return { button: BUTTONS[checkChoice("The mouse button", button, ["left", "right", "middle"])] };
}
