/** Like `method.bind(self)`, which passes `self` as `unknown` and so makes the build keep all of its long names. */
export function bound<Self, Args extends unknown[], Result>(
  self: Self,
  method: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => method.apply(self, args);
}
