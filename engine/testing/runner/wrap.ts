export type Method = (this: unknown, ...args: unknown[]) => unknown;

/** Has `around` make every call of a method, until the function returned is called. */
export function wrap(
  owner: object,
  name: string,
  around: (real: Method, self: unknown, args: unknown[]) => unknown,
): () => void {
  const methods = owner as Record<string, Method>;
  const real = methods[name];
  methods[name] = function (...args): unknown {
    return around(real, this, args);
  };
  return () => {
    methods[name] = real;
  };
}
