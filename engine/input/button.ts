/** Fixed steps and updates each take their own copy of every edge. */
export const FIXED = 0;
export const UPDATE = 1;

/** The edges of one action or pointer, handed out one to a step, so that none is lost or seen twice. */
export class Button {
  pressed = false;
  released = false;
  /** Presses waiting for each lane, then releases. */
  readonly #waiting = [0, 0, 0, 0];

  get isSpent(): boolean {
    return !(this.pressed || this.released || this.#waiting[2 + FIXED] || this.#waiting[2 + UPDATE]);
  }

  add(isPress: boolean): void {
    this.#waiting[(isPress ? 0 : 2) + FIXED]++;
    this.#waiting[(isPress ? 0 : 2) + UPDATE]++;
  }

  latch(lane: number): void {
    this.pressed = this.#take(lane);
    this.released = this.#take(2 + lane);
  }

  #take(slot: number): boolean {
    return this.#waiting[slot] > 0 && this.#waiting[slot]-- > 0;
  }
}
