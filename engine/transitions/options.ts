import type { Easing } from "../core/easing.js";
import { checkChoice, checkSeconds, refuse } from "../core/validate.js";
import type { TransitionTiming } from "../scenes/picture.js";

/** What every transition takes. */
export interface TransitionOptions {
  /** In seconds. */
  duration?: number;
  easing?: Easing;
}

/** The way something moves on screen. */
export type Direction = "left" | "right" | "up" | "down";

/** Checks the options that all transitions share, and fills in their defaults. */
export function timingOf(name: string, options: TransitionOptions, seconds: number, curve: Easing): TransitionTiming {
  if (typeof options !== "object") refuse(`The argument of ${name}()`, options, "an object, such as { duration: 0.5 }");
  const { duration = seconds, easing = curve } = options;
  if (typeof easing !== "function") refuse(`The easing of ${name}()`, easing, "a function, such as easeInOutQuad");
  return { duration: checkSeconds(`The duration of ${name}()`, duration), easing };
}

export function checkSoftness(name: string, softness: number): number {
  const isFraction = Number.isFinite(softness) && softness >= 0 && softness <= 1;
  return isFraction ? softness : refuse(`The softness of ${name}()`, softness, "a number from 0 to 1");
}

/** A unit vector for a shader, where y points up. */
export function headingOf(name: string, direction: Direction): number[] {
  const headings = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };
  return headings[checkChoice(`The direction of ${name}()`, direction, Object.keys(headings) as Direction[])];
}
