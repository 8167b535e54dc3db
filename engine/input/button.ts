/** Fixed steps and updates each take their own copy of every edge. */
export const FIXED = 0;
export const UPDATE = 1;

/** The edges of one action or pointer, handed out one to a step, so that none is lost or seen twice. */
export class Button {
  pressed = false;
  released = false;
  /** The edges that wait, for each lane. */
  readonly presses: number[] = [0, 0];
  readonly releases: number[] = [0, 0];

  add(isPress: boolean): void {
    const waiting = isPress ? this.presses : this.releases;
    waiting[FIXED]++;
    waiting[UPDATE]++;
  }

  latch(lane: number): void {
    this.pressed = this.presses[lane] > 0;
    this.released = this.releases[lane] > 0;
    if (this.pressed) this.presses[lane]--;
    if (this.released) this.releases[lane]--;
  }
}
