/** What the main thread may copy or upload in one frame, which takes it a few milliseconds. */
export const BYTES_A_FRAME = 4 * 2 ** 20;
/** What the steps of loading a file take however small it is, as the bytes that could be copied in that time. */
export const STEP_BYTES = {
  ask: 2 ** 14,
  request: 2 ** 17,
  read: 2 ** 16,
  decode: 3 * 2 ** 16,
  upload: 2 ** 16,
} as const;
/** A page may get no animation frames without being hidden, as in an iframe that is scrolled out of sight. */
const LONGEST_FRAME_MS = 200;
/** Such a wait earns the budgets of the frames that it stands for. */
const FRAMES_IN_LONGEST = 12;

/** Spreads loading over the display's frames. It goes by the browser's own, so the game's loop need not run. */
export class FrameBudget {
  readonly #onRefill: () => void;
  /** Since the last wait. Nothing runs to reset it: at worst, the next caller waits one frame for nothing. */
  #spent = 0;
  #room = BYTES_A_FRAME;
  #cancelWait: (() => void) | undefined;

  constructor(onRefill: () => void) {
    this.#onRefill = onRefill;
  }

  /**
   * Whether this frame has room for so many bytes, which are then spent. If not, `onRefill` is called in the next. More
   * than a frame's worth has a frame to itself.
   */
  take(bytes: number): boolean {
    // A hidden tab has no picture to keep smooth, and its timers are throttled.
    const isFull = this.#spent && this.#spent + bytes > this.#room && globalThis.document?.hidden === false;
    if (isFull) this.#cancelWait ??= this.#wait();
    else this.#spent += bytes;
    return !isFull;
  }

  /** Whether anyone is waiting for the next frame. */
  get isSpent(): boolean {
    return !!this.#cancelWait;
  }

  /** Counts work that has been done without asking. */
  charge(bytes: number): void {
    this.#spent += bytes;
  }

  /** Nobody needs the next frame any more. */
  stopWaiting(): void {
    this.#cancelWait?.();
    this.#cancelWait = undefined;
  }

  #wait(): () => void {
    const refill = (frames: number): void => {
      this.stopWaiting();
      this.#spent = 0;
      this.#room = frames * BYTES_A_FRAME;
      this.#onRefill();
      this.#room = BYTES_A_FRAME;
    };
    const frame = requestAnimationFrame(() => refill(1));
    const timer = setTimeout(() => refill(FRAMES_IN_LONGEST), LONGEST_FRAME_MS);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }
}
