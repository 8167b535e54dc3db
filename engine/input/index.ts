export type { AppInput, PointerOptions } from "./app-input.js";
export type { ActionMap, AxisBindings, AxisMap } from "./bindings.js";
export { type Contact, trackPointers } from "./contacts.js";
export type { InputDevice, PointerType, RawInput } from "./events.js";
export type { Input } from "./input.js";
export { keepPresses } from "./keep-presses.js";
export { nextPress } from "./next-press.js";
export type { MainPointer, PointerState } from "./view.js";
export { virtualAxis, virtualButton } from "./virtual.js";
