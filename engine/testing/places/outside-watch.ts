/** A call of something that a recording does not hold. */
export interface Sighting {
  /** Such as `Math.random()`. */
  call: string;
  /** What it stands for: the key of its advice. */
  kind: "chance" | "clock" | "timer" | "file" | "storage" | "maths";
  /** The few innermost calls. */
  stack: string;
}

export interface OutsideWatch {
  /** Those since the last call, each once. */
  take(): Sighting[];
  /** Puts back every global. */
  stop(): void;
}

/** Notes who calls the globals that differ between runs or hosts. It also runs in a page, so it stands alone. */
export function watchOutside(isWatched: () => unknown = () => true): OutsideWatch {
  // A stack takes far longer than a sine. After so many calls of one function only a sample of the rest is seen.
  const SEEN_IN_FULL = 2000;
  const SAMPLE_EVERY = 101;
  const seen = new Map<string, Sighting>();
  const counts = new Map<string, number>();
  const undo: (() => void)[] = [];
  let isNoting = false;

  function note(kind: Sighting["kind"], call: string, trap: (...args: never[]) => unknown): void {
    if (isNoting || undo.length === 0 || !isWatched()) return;
    const count = counts.get(call) ?? 0;
    counts.set(call, count + 1);
    if (count > SEEN_IN_FULL && count % SAMPLE_EVERY !== 0) return;
    const limit = Error.stackTraceLimit;
    const sighting = { call, kind, stack: "" };
    isNoting = true;
    // Room for a built-in such as `Array.from` above the caller.
    Error.stackTraceLimit = 3;
    try {
      const holder = { stack: "" };
      Error.captureStackTrace(holder, trap);
      sighting.stack = holder.stack;
    } finally {
      Error.stackTraceLimit = limit;
      isNoting = false;
    }
    seen.set(call + sighting.stack, sighting);
  }

  function watch(kind: Sighting["kind"], prefix: string, owner: object | undefined, names: string): void {
    for (const name of names.split(" ")) {
      const real = owner && Reflect.get(owner, name);
      if (!owner || typeof real !== "function") continue;
      const call = `${prefix}${name}()`;
      const traps: Required<Pick<ProxyHandler<typeof real>, "apply" | "construct">> = {
        apply(_, self, args) {
          note(kind, call, traps.apply);
          return Reflect.apply(real, self, args);
        },
        construct(_, args, type) {
          // Only a `Date` with no arguments reads the clock.
          if (args.length === 0) note(kind, `new ${call}`, traps.construct);
          return Reflect.construct(real, args, type);
        },
      };
      const own = Object.getOwnPropertyDescriptor(owner, name);
      const patch = { value: new Proxy(real, traps), writable: true, configurable: true };
      if (!Reflect.defineProperty(owner, name, patch)) continue;
      undo.push(() => (own ? Reflect.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name)));
    }
  }

  watch("chance", "Math.", Math, "random");
  watch("chance", "crypto.", globalThis.crypto, "getRandomValues randomUUID");
  watch("clock", "Date.", Date, "now");
  watch("clock", "", globalThis, "Date");
  watch("clock", "performance.", globalThis.performance, "now");
  watch("timer", "", globalThis, "setTimeout setInterval setImmediate requestAnimationFrame requestIdleCallback");
  watch("file", "", globalThis, "fetch");
  watch("storage", "localStorage.", globalThis.Storage?.prototype, "getItem");
  watch("maths", "Math.", Math, "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh");
  watch("maths", "Math.", Math, "exp expm1 log log1p log2 log10 pow cbrt hypot");

  return {
    take() {
      const sightings = [...seen.values()];
      seen.clear();
      counts.clear();
      return sightings;
    },
    stop() {
      for (const putBack of undo.splice(0).reverse()) putBack();
    },
  };
}
