/**
 * The source of `fn` as an expression that a page can evaluate. TypeScript runners that keep function names (tsx) insert
 * calls to a helper called `__name`, which the page lacks, so the expression brings its own.
 */
export function pageSource(fn: (...args: never[]) => unknown): string {
  return `((__name) => (${fn}))((named) => named)`;
}

/** Values as the source of an argument list. */
export function argumentSource(args: unknown[]): string {
  const sourceOf = (arg: unknown): string | undefined =>
    typeof arg === "function" ? pageSource(arg as () => unknown) : JSON.stringify(arg);
  return args.map((arg) => sourceOf(arg) ?? "undefined").join();
}
