/** V8's ten would often end among the engine's calls, or a library's, before the game's own. */
const DEEP_STACK = 50;

/** An error and its causes, the innermost first. */
export function causesOf(thrown: unknown): Error[] {
  const chain: Error[] = [];
  try {
    // Not `instanceof`: a test runner may give each file globals of its own.
    for (let error = thrown as Error; typeof error?.stack === "string"; error = error.cause as Error) {
      if (chain.includes(error)) break;
      chain.unshift(error);
    }
  } catch {
    // Anything can be thrown, a revoked proxy too.
  }
  return chain;
}

/** The stacks of an error and its causes, the innermost first. */
export function stackOf(thrown: unknown): string {
  return causesOf(thrown)
    .map(({ stack }) => stack)
    .join("\n");
}

/** Has errors keep a deep stack until the function returned is called. */
export function deepenStacks(): () => void {
  const limit = Error.stackTraceLimit;
  if (!(limit < DEEP_STACK)) return () => {};
  Error.stackTraceLimit = DEEP_STACK;
  return () => {
    Error.stackTraceLimit = limit;
  };
}
