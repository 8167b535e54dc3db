export type { Clock } from "./clock.js";
export { type Coroutine, type Coroutines, frames, type Routine, type Yieldable } from "./coroutines.js";
export type { TimeOptions } from "./task.js";
export type { Timer, Timers } from "./timers.js";
export type { Tween, TweenOptions, TweenPartOptions, Tweens } from "./tweens.js";
