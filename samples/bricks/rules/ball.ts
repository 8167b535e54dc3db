import { atan2, clamp, cos, sin } from "greenroom-engine";
import { type Brick, brickAt } from "./bricks.js";
import { BALL_RADIUS, LEFT, PADDLE_HEIGHT, PADDLE_Y, RIGHT, TOP, WIDEST_SHOT } from "./field.js";
import type { Paddle } from "./paddle.js";

/** The longest move between collision checks. It is less than the ball's radius, so no speed can skip a brick. */
const STRIDE = 3;
/** The least vertical share of its speed, so that it never shuttles from wall to wall. */
export const LEAST_CLIMB = 0.35;
/** The least angle from upright off the paddle, in radians, so that it never shuttles up and down an empty column. */
const LEAST_LEAN = 0.1;

/** What a ball can run into. */
export interface Court {
  readonly bricks: readonly Brick[];
  readonly paddle: Paddle;
  /** Returns whether the ball bounces. If not, the brick must be gone. */
  ballHitBrick(ball: Ball, brick: Brick): boolean;
  ballHitWall(ball: Ball): void;
  ballHitPaddle(ball: Ball): void;
}

export class Ball {
  /** Its centre, now and one step ago. */
  x: number;
  y: number;
  lastX: number;
  lastY: number;
  /** Its direction, of length 1. */
  dx = 0;
  dy = -1;

  constructor(x: number, y: number) {
    this.x = this.lastX = x;
    this.y = this.lastY = y;
  }

  /** Radians clockwise from straight up. The engine's `sin`, `cos` and `atan2` give the same bits everywhere. */
  get heading(): number {
    return atan2(this.dx, -this.dy);
  }

  set heading(angle: number) {
    const climb = -cos(angle);
    this.dy = Math.max(Math.abs(climb), LEAST_CLIMB) * (climb < 0 ? -1 : 1);
    this.dx = Math.sqrt(1 - this.dy * this.dy) * (sin(angle) < 0 ? -1 : 1);
  }

  /** Moves one axis at a time, and only into free space: whichever axis is blocked is the one to reflect. */
  travel(distance: number, court: Court): void {
    this.lastX = this.x;
    this.lastY = this.y;
    const strides = Math.ceil(distance / STRIDE);
    for (let i = 0; i < strides; i++) {
      if (!this.#moveTo(this.x + (this.dx * distance) / strides, this.y, court)) this.dx = -this.dx;
      if (!this.#moveTo(this.x, this.y + (this.dy * distance) / strides, court)) this.dy = -this.dy;
      this.#meetPaddle(court);
    }
  }

  #moveTo(x: number, y: number, court: Court): boolean {
    if (x < LEFT + BALL_RADIUS || x > RIGHT - BALL_RADIUS || y < TOP + BALL_RADIUS) {
      court.ballHitWall(this);
      return false;
    }
    for (;;) {
      const brick = brickAt(court.bricks, x, y, BALL_RADIUS);
      if (!brick) break;
      if (court.ballHitBrick(this, brick)) return false;
    }
    this.x = x;
    this.y = y;
    return true;
  }

  /** Where it lands on the paddle sets its heading, so the player aims. A late catch by the very edge still counts. */
  #meetPaddle(court: Court): void {
    const { paddle } = court;
    if (this.dy < 0 || this.y < PADDLE_Y - BALL_RADIUS || this.y > PADDLE_Y + PADDLE_HEIGHT) return;
    const offset = this.x - paddle.x;
    if (Math.abs(offset) > paddle.width / 2 + BALL_RADIUS + 2) return;
    const lean = clamp((Math.abs(offset) / (paddle.width / 2)) * WIDEST_SHOT, LEAST_LEAN, WIDEST_SHOT);
    this.heading = (offset || this.dx) < 0 ? -lean : lean;
    court.ballHitPaddle(this);
  }
}
