/** Schedules frames: on the display's refresh in a page, else on a timer. */
export class Ticker {
  readonly #onFrame: (seconds: number) => void;
  readonly #period: number;
  #cancel: (() => void) | undefined;

  /** `period` is the seconds between frames where there is no display. */
  constructor(period: number, onFrame: (seconds: number) => void) {
    this.#period = period;
    this.#onFrame = onFrame;
  }

  start(): void {
    if (this.#cancel) return;
    const clock = { last: NaN };
    const tick = (now: number): void => {
      const seconds = Math.max(now - clock.last, 0) / 1000 || 0;
      clock.last = now;
      this.#onFrame(seconds);
    };

    if (typeof requestAnimationFrame !== "function") {
      const timer = setInterval(() => tick(performance.now()), this.#period * 1000);
      this.#cancel = (): void => clearInterval(timer);
      return;
    }
    const onRefresh = (now: number): void => {
      request = requestAnimationFrame(onRefresh);
      tick(now);
    };
    let request = requestAnimationFrame(onRefresh);
    // Time in a hidden tab does not count.
    const forget = (): void => {
      clock.last = NaN;
    };
    globalThis.document?.addEventListener("visibilitychange", forget);
    this.#cancel = (): void => {
      cancelAnimationFrame(request);
      globalThis.document?.removeEventListener("visibilitychange", forget);
    };
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
