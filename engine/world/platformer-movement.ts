import { atan2, clamp } from "../core/math.js";
import type { Entity } from "./entity.js";
import { checkValues, Movement, type Traction } from "./movement.js";

/** A stick pulled down this far drops through a platform. */
const FIRM_PULL = 0.5;
/** Units in a step, below which a move says nothing of the slope. */
const LEAST_STRIDE = 1e-3;

/** How a platformer moves on the ground or in the air. Gravity and jumps are positive, whichever way y points. */
export interface PlatformerValues extends Traction {
  /** While it is pulled against its motion. `deceleration` by default. */
  readonly turning?: number;
  readonly gravity: number;
  /** In place of `gravity`: on the way down; on the way up once the button is let go; near the top while it is held. */
  readonly fallGravity?: number;
  readonly releaseGravity?: number;
  readonly apexGravity?: number;
  /** The speed up or down below which it is near the top. */
  readonly apexSpeed?: number;
  readonly maxFallSpeed?: number;
  /** Of a jump from the ground, and of one from the air. With none it cannot jump there. */
  readonly jumpSpeed?: number;
  readonly airJumpSpeed?: number;
  /** The seconds for which a jump keeps its speed: while the button is held, or with `isJumpFixed` in any case. */
  readonly jumpTime?: number;
  readonly isJumpFixed?: boolean;
  /** Whether down and jump take it through a one-way platform. */
  readonly dropsThrough?: boolean;
  /** Up and down, while `isClimbing`. */
  readonly climbSpeed?: number;
  /** The share of `speed` on a slope, whose angle is in radians and positive uphill. */
  readonly slopeSpeed?: (angle: number) => number;
}

/** The starting values of a `PlatformerMovement`'s members of the same names. */
export type PlatformerOptions = Pick<PlatformerMovement, "ground"> &
  Partial<Pick<PlatformerMovement, "air" | "afterAirJump" | "coyoteTime" | "bufferTime" | "controls">>;

/** Runs, jumps and falls, among the "solid" and "one-way" relationships of its entity. */
export class PlatformerMovement extends Movement {
  ground: PlatformerValues;
  /** `ground` by default. */
  air: PlatformerValues | undefined;
  /** From a jump in the air until it lands. Without these, `air` serves and it cannot jump again. */
  afterAirJump: PlatformerValues | undefined;
  /** Seconds for which it can still jump after running off an edge. 0 by default. */
  coyoteTime = 0;
  /** Seconds for which a press in the air is kept for the landing. 0 by default. */
  bufferTime = 0;
  /** The button: whether it is down, and whether it went down since the last step, which clears that. */
  jumpHeld = false;
  jumpPressed = false;
  /** While true it has no weight, and moves by `ground`. A jump ends it. */
  isClimbing = false;
  /** 1 for right and -1 for left: the way that it was last pulled. */
  facing = 1;
  /** Whether it jumped in the latest step. */
  hasJumped = false;

  #coyoteLeft = 0;
  #bufferLeft = 0;
  #hasAirJumped = false;
  /** The jump that is keeping its speed. */
  #jumpLeft = 0;
  #jumpSpeed = 0;
  #isJumpFixed = false;
  /** Where it last stood, and the ground's rise to the right since the place before. */
  #stoodX = NaN;
  #stoodY = NaN;
  #slope = 0;

  constructor(entity: Entity, options: PlatformerOptions) {
    super(entity, options.controls);
    const { ground, air, afterAirJump } = options;
    for (const values of [ground, air ?? ground, afterAirJump ?? ground]) checkValues(values, "speed", "gravity");
    this.ground = ground;
    this.air = air;
    this.afterAirJump = afterAirJump;
    this.coyoteTime = options.coyoteTime ?? 0;
    this.bufferTime = options.bufferTime ?? 0;
  }

  /** Those in force. */
  get values(): PlatformerValues {
    if (this.isClimbing || this.entity.isOnGround) return this.ground;
    return (this.#hasAirJumped ? this.afterAirJump : undefined) ?? this.air ?? this.ground;
  }

  step(step: number): void {
    const { controls, entity } = this;
    this.readControls();
    if (controls?.jump !== undefined) {
      this.jumpHeld = entity.scene.input.down(controls.jump);
      this.jumpPressed = entity.scene.input.pressed(controls.jump);
    }
    const { values } = this;
    const up = entity.world.yUp ? 1 : -1;
    this.#run(values, step, up);
    this.#jump(values, step, up);
    this.#fall(values, step, up);
    this.jumpPressed = false;
  }

  /** Throws it upwards, as off a spring or a foe. It has then left the ground, and may jump in the air again. */
  launch(speed: number): void {
    this.entity.velocity.y = this.entity.world.yUp ? speed : -speed;
    this.#coyoteLeft = this.#jumpLeft = 0;
    this.isClimbing = this.#hasAirJumped = false;
  }

  #run(values: PlatformerValues, step: number, up: number): void {
    const { velocity } = this.entity;
    const pull = this.x;
    const { acceleration = Infinity, deceleration = acceleration, turning = deceleration } = values;
    let target = pull * values.speed;
    if (values.slopeSpeed) {
      this.#feelSlope(up);
      if (this.#slope !== 0) target *= values.slopeSpeed(this.#slope * Math.sign(pull));
    }
    let rate = Math.abs(velocity.x) < Math.abs(target) ? acceleration : deceleration;
    if (pull * velocity.x < 0) rate = turning;
    if (Math.abs(velocity.x) > values.speed) rate = values.overspeedDeceleration ?? rate;
    velocity.x += clamp(target - velocity.x, -rate * step, rate * step);
    if (pull !== 0) this.facing = Math.sign(pull);
  }

  #feelSlope(up: number): void {
    const { x, y, isOnGround, platform } = this.entity;
    const stride = x - this.#stoodX;
    const isStanding = isOnGround && !platform;
    if (!isStanding) this.#slope = 0;
    else if (Math.abs(stride) > LEAST_STRIDE) {
      const rise = (y - this.#stoodY) * up * Math.sign(stride);
      this.#slope = Math.abs(rise) > LEAST_STRIDE * LEAST_STRIDE ? atan2(rise, Math.abs(stride)) : 0;
    }
    this.#stoodX = isStanding ? x : NaN;
    this.#stoodY = y;
  }

  #jump(values: PlatformerValues, step: number, up: number): void {
    const { entity, ground } = this;
    const isHeldUp = this.isClimbing || (entity.isOnGround && entity.velocity.y * up <= 0);
    if (isHeldUp) this.#hasAirJumped = false;
    this.#coyoteLeft = isHeldUp ? this.coyoteTime : this.#coyoteLeft - step;
    this.#bufferLeft = this.jumpPressed ? this.bufferTime : this.#bufferLeft - step;
    this.hasJumped = false;
    if (!this.jumpPressed && this.#bufferLeft <= 0) return;

    const isFromGround = isHeldUp || this.#coyoteLeft > 0;
    const mayAirJump = this.jumpPressed && (!this.#hasAirJumped || this.afterAirJump);
    const speed = isFromGround ? ground.jumpSpeed : mayAirJump ? values.airJumpSpeed : 0;
    if (entity.isOnGround && ground.dropsThrough && this.y < -FIRM_PULL) {
      entity.dropThrough();
      this.#bufferLeft = this.#coyoteLeft = 0;
    } else if (speed) {
      const { jumpTime = 0, isJumpFixed = false } = isFromGround ? ground : values;
      this.launch(speed);
      this.hasJumped = true;
      this.#hasAirJumped = !isFromGround;
      this.#bufferLeft = 0;
      this.#jumpLeft = jumpTime;
      this.#jumpSpeed = speed;
      this.#isJumpFixed = isJumpFixed;
    }
  }

  #fall(values: PlatformerValues, step: number, up: number): void {
    const { velocity, acceleration, isOnCeiling } = this.entity;
    if (this.isClimbing || (isOnCeiling && !this.hasJumped) || !(this.jumpHeld || this.#isJumpFixed))
      this.#jumpLeft = 0;
    // The nearest whole number of steps, whatever the rounding of their sum.
    const isLifted = this.#jumpLeft > step / 2;
    this.#jumpLeft -= step;
    if (isLifted || this.isClimbing) {
      velocity.y = up * (isLifted ? this.#jumpSpeed : this.y * (values.climbSpeed ?? values.speed));
      acceleration.y = 0;
      return;
    }
    const rise = velocity.y * up;
    let gravity = rise <= 0 ? values.fallGravity : this.jumpHeld ? undefined : values.releaseGravity;
    if (this.jumpHeld && Math.abs(rise) < (values.apexSpeed ?? 0)) gravity = values.apexGravity ?? gravity;
    acceleration.y = -up * (gravity ?? values.gravity);
    velocity.y = up * Math.max(rise, -(values.maxFallSpeed ?? Infinity));
  }
}
