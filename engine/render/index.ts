export type { Camera } from "./camera.js";
export { Camera2D, type Camera2DOptions } from "./camera-2d.js";
export type { AnyTransition, Transition, TransitionFrame } from "./transition.js";
export type { View } from "./view.js";
