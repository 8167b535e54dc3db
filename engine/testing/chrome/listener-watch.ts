import type { Origin } from "../protocol.js";

interface Listening {
  target: EventTarget;
  type: string;
  listener: EventListenerOrEventListenerObject | null;
  capture: boolean;
  signal?: AbortSignal;
  /** Of the call that added it. */
  stack?: string;
}

export interface ListenerWatch {
  /** Sorted, one entry a listener, such as `["canvas:pointerdown", "window:keydown"]`. */
  list(): string[];
  /** The same, with where each was added. */
  origins(): Origin[];
  removeAll(): void;
}

/**
 * Tracks the listeners on window, document and canvases, including those that end by `once` or by a signal. Runs in the
 * page, so it stands alone.
 */
export function watchListeners(): ListenerWatch {
  const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
  let live: Listening[] = [];

  function nameOf(target: EventTarget): string | undefined {
    if (target === window) return "window";
    if (target === document) return "document";
    return target instanceof HTMLCanvasElement ? "canvas" : undefined;
  }

  const describe = (
    target: EventTarget | undefined,
    ...[type, listener, options]: Parameters<EventTarget["addEventListener"]>
  ): Listening & AddEventListenerOptions => {
    const { capture, once, signal } = typeof options === "object" ? options : ({ capture: options } as never);
    return { target: target ?? window, type, listener, capture: Boolean(capture), once, signal };
  };
  const same = (a: Listening, b: Listening): boolean =>
    a.target === b.target && a.type === b.type && a.listener === b.listener && a.capture === b.capture;
  const keep = (test: (entry: Listening) => boolean): void => {
    live = live.filter((entry) => !entry.signal?.aborted && test(entry));
  };

  EventTarget.prototype.addEventListener = function (...args): void {
    const entry = describe(this, ...args);
    keep(() => true);
    if (nameOf(entry.target) && entry.listener && !live.some((other) => same(other, entry))) {
      entry.stack = new Error().stack;
      live.push(entry);
      const forget = (): void => keep((other) => other !== entry);
      if (entry.once) add.call(entry.target, entry.type, forget, { once: true, capture: entry.capture });
    }
    add.apply(this, args);
  };
  EventTarget.prototype.removeEventListener = function (...args): void {
    const entry = describe(this, ...args);
    keep((other) => !same(other, entry));
    remove.apply(this, args);
  };

  function origins(): Origin[] {
    keep(() => true);
    return live.map(({ target, type, stack = "" }) => ({ kind: `${nameOf(target)}:${type}`, stack }));
  }

  return {
    origins,
    list: () =>
      origins()
        .map(({ kind }) => kind)
        .sort(),
    removeAll(): void {
      for (const { target, type, listener, capture } of live.splice(0)) remove.call(target, type, listener, capture);
    },
  };
}
