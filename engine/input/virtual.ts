import { type AppInput, unit } from "./app-input.js";

/** No real finger has this id. */
const VIRTUAL = -1;

/** Holds or releases an action whatever its bindings, as an on-screen button does. */
export function virtualButton(input: AppInput, action: string, down: boolean): void {
  input.state.bindings.action(input.owner.label, action);
  input.enqueue("touch", VIRTUAL, `@${action}`, +down);
}

/** Pulls an axis, from -1 to 1, until it is set to 0. */
export function virtualAxis(input: AppInput, name: string, value: number): void {
  input.state.bindings.axis(input.owner.label, name);
  input.enqueue("touch", VIRTUAL, `-${name}`, unit(-value));
  input.enqueue("touch", VIRTUAL, `+${name}`, unit(value));
}
