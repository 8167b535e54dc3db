type Method = (a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown) => unknown;

/** Hears a call after WebGL has had it: its first two arguments, and what it returned. */
export type CallListener = (first: number, second: unknown, result: unknown) => void;

/**
 * Listens to calls on one context, whoever makes them. WebGL tells nobody what was made or set, and asking it about
 * everything after each pipeline would take hundreds of calls.
 */
export class Interceptor {
  readonly #gl: Record<string, Method>;
  /** What the context itself had under each name, such as a debugger's wrapper. Usually nothing. */
  readonly #replaced = new Map<string, Method | undefined>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl as never;
  }

  /** The method must not be overloaded by its number of arguments, nor have over five: a list of them would allocate. */
  after(name: string, listener: CallListener): void {
    this.around(name, undefined, listener);
  }

  /** Like `after`, and `before` runs ahead of WebGL. */
  around(name: string, before: (() => void) | undefined, listener?: CallListener): void {
    const gl = this.#gl;
    const inherited = Object.getPrototypeOf(gl);
    const own = Object.hasOwn(gl, name) ? gl[name] : undefined;
    const value: Method = (a, b, c, d, e) => {
      before?.();
      const result = (own ?? inherited[name]).call(gl, a, b, c, d, e);
      listener?.(a as number, b, result);
      return result;
    };
    if (!this.#replaced.has(name)) this.#replaced.set(name, own);
    Object.defineProperty(gl, name, { value, writable: true, enumerable: true, configurable: true });
  }

  dispose(): void {
    for (const [name, own] of this.#replaced) {
      if (own) this.#gl[name] = own;
      else delete this.#gl[name];
    }
    this.#replaced.clear();
  }
}
