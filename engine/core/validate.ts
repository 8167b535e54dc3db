import { GreenroomError, textOf } from "./error.js";

/** Throws `BAD_ARGUMENT`: "`what` is `value`; it must be `expected`". */
export function refuse(what: string, value: unknown, expected: string): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : textOf(value);
  throw new GreenroomError("BAD_ARGUMENT", `${what} is ${shown}; it must be ${expected}.`);
}

export function checkFinite(what: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(what, value, "a finite number");
}

export function checkSeconds(what: string, value: number): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(what, value, "a finite number of seconds, 0 or more");
}

export function checkPositive(what: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(what, value, "a finite number above 0");
}

export function checkChoice<T extends string>(what: string, value: T, choices: readonly T[]): T {
  return choices.includes(value) ? value : refuse(what, value, `one of "${choices.join('", "')}"`);
}
