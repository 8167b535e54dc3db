import type { Fault, Origin } from "../protocol.js";
import type { SourcePlace } from "../types.js";

/** One call of a stack, in the source that was written. */
export interface StackFrame extends SourcePlace {
  /** The function's. It may be empty. */
  name: string;
  /** `host` is Node, the browser, or code that a bundler added. */
  home: "game" | "library" | "engine" | "host";
}

/** Reads the text of a stack, innermost call first. */
export type Locate = (stack: string) => StackFrame[];

const MOST_FRAMES = 6;
/** Of those that are not the game's, which are shown only if the game has none. */
const MOST_FOREIGN_FRAMES = 3;
const MOST_ORIGINS = 8;
/** The language's own errors tell of a bug, wherever they arise. */
const BUG = /^(Type|Range|Reference)Error\b/;

/** The frames of a stack that are worth a reader's time. */
export function tellingFrames(stack: string, locate: Locate): StackFrame[] {
  const frames = locate(stack).filter(({ home }) => home !== "host");
  // An error and its cause have their outer calls in common.
  const own = new Map(frames.filter(({ home }) => home === "game").map((frame) => [lineOf(frame), frame]));
  if (own.size > 0) return [...own.values()].slice(0, MOST_FRAMES);
  return BUG.test(stack) || frames[0]?.home === "library" ? frames.slice(0, MOST_FOREIGN_FRAMES) : [];
}

/** Lines to put after a message. Each starts with a line break. */
export function traceOf(stack: string | undefined, locate: Locate): string {
  return stack ? tellingFrames(stack, locate).map(lineOf).join("") : "";
}

/** In the form of V8, which terminals, editors and test runners make a link of. */
export function lineOf({ name, file, line, column }: StackFrame): string {
  const place = `${file}:${line}:${column}`;
  return `\n    at ${name ? `${name} (${place})` : place}`;
}

export function describeFault({ text, stack, origins = [] }: Fault, locate: Locate): string {
  return text + traceOf(stack, locate) + describeOrigins(origins, [], locate);
}

/** Lines that say where things were made, for each place that has more of them alive `now` than it had `before`. */
export function describeOrigins(now: Origin[], before: Origin[], locate: Locate): string {
  const counts = new Map<string, number>();
  // Thousands may have one stack.
  const traces = new Map<string, string>();
  const tally = ({ kind, stack }: Origin, change: number): void => {
    const trace = traces.get(stack) ?? traceOf(stack, locate);
    traces.set(stack, trace);
    if (trace) counts.set(`${kind}, made${trace}`, (counts.get(`${kind}, made${trace}`) ?? 0) + change);
  };
  for (const origin of now) tally(origin, 1);
  for (const origin of before) tally(origin, -1);
  const grown = [...counts].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
  const lines = grown.map(([place, count]) => `\n  ${count} × ${place}`);
  const others = lines.splice(MOST_ORIGINS).length;
  return lines.join("") + (others > 0 ? `\n  and more, from ${others} other places` : "");
}
