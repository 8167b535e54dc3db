/** What the main thread may copy or upload in one frame: a 1024×1024 image. More than that has a frame to itself. */
const BYTES_A_FRAME = 4 * 2 ** 20;
/** A page may get no animation frames without being hidden, as in an iframe that is scrolled out of sight. */
const LONGEST_FRAME_MS = 200;

/** Spreads loading over the display's frames. It goes by the browser's own, so the game's loop need not run. */
export class FrameBudget {
  #last = Promise.resolve();
  /** Since the last wait. Nothing runs to reset it: at worst, the next caller waits one frame for nothing. */
  #spent = 0;

  /** Resolves when it is the caller's turn to move so many bytes, or rejects if `signal` aborts first. */
  spend(bytes: number, signal: AbortSignal): Promise<void> {
    const result = this.#last.then(async () => {
      const isFull = this.#spent && this.#spent + bytes > BYTES_A_FRAME;
      // A hidden tab has no picture to keep smooth, and its timers are throttled.
      const waits = isFull && !signal.aborted && globalThis.document?.hidden === false;
      if (waits) await nextFrame(signal);
      signal.throwIfAborted();
      this.#spent = waits ? bytes : this.#spent + bytes;
    });
    this.#last = result.catch(() => {});
    return result;
  }
}

/** Resolves early if `signal` aborts. */
function nextFrame(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const frame = requestAnimationFrame(finish);
    const timer = setTimeout(finish, LONGEST_FRAME_MS);
    signal.addEventListener("abort", finish);
  });
}
