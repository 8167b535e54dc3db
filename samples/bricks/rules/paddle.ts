import { clamp, lerp } from "greenroom-engine";
import { KEY_SPEED, LEFT, RIGHT, WIDTH } from "./field.js";

const POINTER_SPEED = 2600;
/** How much of a difference is made up in a second. A tap makes a small move, and a held key a fast one. */
const ACCELERATION = 14;
const BRAKING = 36;

/** What the player asks of the paddle. */
export interface Steering {
  /** From -1 to 1. */
  axis: number;
  /** Where the mouse or finger is, while that is what steers. */
  target: number | undefined;
}

export class Paddle {
  /** Its centre, now and one step ago. */
  x = WIDTH / 2;
  lastX = this.x;
  width = 104;
  velocity = 0;

  move(step: number, { axis, target }: Steering, isWide: boolean): void {
    this.lastX = this.x;
    this.width = lerp(this.width, isWide ? 164 : 104, 10 * step);
    if (target === undefined) {
      const isSpeedingUp = axis !== 0 && axis * this.velocity >= 0;
      this.velocity = lerp(this.velocity, axis * KEY_SPEED, (isSpeedingUp ? ACCELERATION : BRAKING) * step);
    } else {
      this.velocity = clamp((target - this.x) / step, -POINTER_SPEED, POINTER_SPEED);
    }
    const wanted = this.x + this.velocity * step;
    this.x = clamp(wanted, LEFT + this.width / 2, RIGHT - this.width / 2);
    if (this.x !== wanted) this.velocity = 0;
  }
}
