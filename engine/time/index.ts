export type { Clock } from "./clock.js";
export type { Coroutine, Coroutines, Routine, Yieldable } from "./coroutines.js";
export { type Sequence, sequence } from "./sequence.js";
export type { TimeOptions } from "./task.js";
export type { Timer, Timers } from "./timers.js";
export type { Tween, TweenClockOptions, TweenOptions, TweenPartOptions, Tweens } from "./tweens.js";
