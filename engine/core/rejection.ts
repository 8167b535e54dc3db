import { SelfEnding } from "./self-ending.js";

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/**
 * Whether what game code returned may yet fail unheard: a promise of any realm or library. A tween or a coroutine is
 * awaitable too, but reports its own failure, and waiting for it would change which clock it runs on.
 */
export function mayReject(result: unknown): result is PromiseLike<unknown> {
  return isThenable(result) && !(result instanceof SelfEnding);
}

/** Hands `onFailure` the rejection of what game code returned, if that is a promise. Otherwise it allocates nothing. */
export function onRejection(result: unknown, onFailure: (thrown: unknown) => void): void {
  if (mayReject(result)) Promise.resolve(result).catch(onFailure);
}
