// The bindings that most of the samples have, and their on-screen controls.
import { type Application, type Service, TouchControls } from "greenroom-engine";

export const DIRECTIONS = {
  left: ["ArrowLeft", "KeyA", "GamepadLeft", "LeftStickLeft"],
  right: ["ArrowRight", "KeyD", "GamepadRight", "LeftStickRight"],
  up: ["ArrowUp", "KeyW", "GamepadUp", "LeftStickUp"],
  down: ["ArrowDown", "KeyS", "GamepadDown", "LeftStickDown"],
};

/** Made of the actions above, so they follow their rebinding and their on-screen buttons. */
export const MOVE_AXES = {
  moveX: { negative: ["left"], positive: ["right"] },
  moveY: { negative: ["up"], positive: ["down"] },
};

export const PAUSE = ["Escape", "KeyP", "GamepadStart"];

/** Shows the touch controls to a mouse as well as to a finger, so that a game needs no keyboard. */
export class ScreenControls implements Service {
  readonly touch: TouchControls;
  isShown = false;
  readonly #app: Application;

  constructor(app: Application) {
    this.#app = app;
    this.touch = app.use(TouchControls);
  }

  update(): void {
    const { lastDevice } = this.#app.input;
    const isPointing = lastDevice !== "keyboard" && lastDevice !== "gamepad";
    if (isPointing === this.isShown) return;
    this.isShown = isPointing;
    this.touch.show = isPointing ? "always" : "never";
  }
}
