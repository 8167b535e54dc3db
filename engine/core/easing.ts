import { exp, sin } from "./math.js";

// Portable easing curves. Each family is one "in" curve; "out" and "in-out" are its mirror images.

/** Maps progress from 0 to 1 onto a curve. The built-in ones give exactly 0 and 1 at, and beyond, the ends. */
export type Easing = (t: number) => number;

function easeIn(curve: Easing, t: number): number {
  return t <= 0 ? 0 : t >= 1 ? 1 : curve(t);
}

function easeOut(curve: Easing, t: number): number {
  return 1 - easeIn(curve, 1 - t);
}

function easeInOut(curve: Easing, t: number): number {
  return t < 0.5 ? easeIn(curve, 2 * t) / 2 : 1 - easeIn(curve, 2 - 2 * t) / 2;
}

const quad: Easing = (t) => t * t;
const cubic: Easing = (t) => t * t * t;
const quart: Easing = (t) => t * t * t * t;
const quint: Easing = (t) => t * t * t * t * t;
const sine: Easing = (t) => 1 - sin((1 - t) * (Math.PI / 2));
const circ: Easing = (t) => 1 - Math.sqrt(1 - t * t);
/** Ten doublings, shifted so that the curve starts at 0 without a jump. */
const expo: Easing = (t) => (exp(10 * Math.LN2 * t) - 1) / 1023;
/** The constant gives an overshoot of a tenth. */
const back: Easing = (t) => t * t * (t + 1.70158 * (t - 1));
const elastic: Easing = (t) => expo(t) * sin(Math.PI / 2 + (1 - t) * (Math.PI / 0.15));
/** Parabolas of one gravity, each half as long as the next; `x` counts halves of the last one back from the end. */
const bounce: Easing = (t) => {
  const x = (1 - t) * 2.75;
  const half = x < 1 ? 1 : x < 2 ? 0.5 : x < 2.5 ? 0.25 : 0.125;
  const fromPeak = x - 3 * (1 - half);
  return half * half - fromPeak * fromPeak;
};

/** Constant speed. */
export const linear: Easing = (t) => Math.min(Math.max(t, 0), 1);

/** Quadratic, slow at the start. */
export const easeInQuad: Easing = (t) => easeIn(quad, t);
/** Quadratic, slow at the end. */
export const easeOutQuad: Easing = (t) => easeOut(quad, t);
/** Quadratic, slow at both ends. */
export const easeInOutQuad: Easing = (t) => easeInOut(quad, t);

/** Cubic, slow at the start. */
export const easeInCubic: Easing = (t) => easeIn(cubic, t);
/** Cubic, slow at the end. */
export const easeOutCubic: Easing = (t) => easeOut(cubic, t);
/** Cubic, slow at both ends. */
export const easeInOutCubic: Easing = (t) => easeInOut(cubic, t);

/** Quartic, slow at the start. */
export const easeInQuart: Easing = (t) => easeIn(quart, t);
/** Quartic, slow at the end. */
export const easeOutQuart: Easing = (t) => easeOut(quart, t);
/** Quartic, slow at both ends. */
export const easeInOutQuart: Easing = (t) => easeInOut(quart, t);

/** Quintic, slow at the start. */
export const easeInQuint: Easing = (t) => easeIn(quint, t);
/** Quintic, slow at the end. */
export const easeOutQuint: Easing = (t) => easeOut(quint, t);
/** Quintic, slow at both ends. */
export const easeInOutQuint: Easing = (t) => easeInOut(quint, t);

/** A sine wave, slow at the start. */
export const easeInSine: Easing = (t) => easeIn(sine, t);
/** A sine wave, slow at the end. */
export const easeOutSine: Easing = (t) => easeOut(sine, t);
/** A sine wave, slow at both ends. */
export const easeInOutSine: Easing = (t) => easeInOut(sine, t);

/** A circular arc, slow at the start. */
export const easeInCirc: Easing = (t) => easeIn(circ, t);
/** A circular arc, slow at the end. */
export const easeOutCirc: Easing = (t) => easeOut(circ, t);
/** A circular arc, slow at both ends. */
export const easeInOutCirc: Easing = (t) => easeInOut(circ, t);

/** Exponential, slow at the start. */
export const easeInExpo: Easing = (t) => easeIn(expo, t);
/** Exponential, slow at the end. */
export const easeOutExpo: Easing = (t) => easeOut(expo, t);
/** Exponential, slow at both ends. */
export const easeInOutExpo: Easing = (t) => easeInOut(expo, t);

/** Pulls back before it starts. */
export const easeInBack: Easing = (t) => easeIn(back, t);
/** Overshoots, then settles. */
export const easeOutBack: Easing = (t) => easeOut(back, t);
/** Pulls back, then overshoots. */
export const easeInOutBack: Easing = (t) => easeInOut(back, t);

/** Winds up like a spring. */
export const easeInElastic: Easing = (t) => easeIn(elastic, t);
/** Rings like a spring at the end. */
export const easeOutElastic: Easing = (t) => easeOut(elastic, t);
/** Rings like a spring at both ends. */
export const easeInOutElastic: Easing = (t) => easeInOut(elastic, t);

/** Bounces ever higher at the start. */
export const easeInBounce: Easing = (t) => easeIn(bounce, t);
/** Bounces to rest like a dropped ball. */
export const easeOutBounce: Easing = (t) => easeOut(bounce, t);
/** Bounces at both ends. */
export const easeInOutBounce: Easing = (t) => easeInOut(bounce, t);
