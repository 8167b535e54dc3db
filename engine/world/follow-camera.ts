import { type Point, type Rect, type Xy, xOf, yOf } from "../core/geometry.js";
import { cos, exp, sin } from "../core/math.js";
import { HAS_ENDED, SelfEnding } from "../core/self-ending.js";
import { checkFinite, checkSeconds, refuse } from "../core/validate.js";
import type { Camera2D } from "../render/camera-2d.js";
import { LEAD } from "../render/camera-keys.js";
import { Bounds } from "./collision/hull.js";
import { STEP_X, STEP_Y, X, Y } from "./collision/row.js";
import { Entity } from "./entity.js";
import { EntityList } from "./entity-list.js";
import type { EntityState, Home } from "./entity-state.js";

/** An entity, the middle of a list's entities, or any point, which is read on every step. */
export type FollowTarget = Entity | EntityList | Xy;

/** The starting values of a `FollowCamera`'s members of the same names. */
export type FollowOptions = Partial<Pick<FollowCamera, "camera" | "smoothing" | "deadZone" | "offset" | "bounds">>;

/**
 * Moves a camera after a target. It advances on the fixed step and is drawn with the entities' blend, so it goes the
 * same way at any frame rate and what it follows does not tremble. Made by `world.follow`.
 */
export class FollowCamera extends SelfEnding {
  camera: Camera2D;
  /** The size of a box about the view's centre, inside which the target moves without moving the camera. */
  deadZone = { width: 0, height: 0 };
  /** Added to the target's position, to look ahead or above. */
  offset: Point = { x: 0, y: 0 };
  /** The view stays inside, or is centred on it where it is too small. A shake may reach past it. */
  bounds: Rect | undefined;
  /** @internal The most units a second that it follows at, along each axis. */
  maxSpeed = Infinity;

  readonly #home: Home;
  readonly #aim = new Bounds();
  #target: FollowTarget | undefined;
  #followed: EntityState | undefined;
  /** The target's id, and its count of teleports at the latest cut: -1 until the first step. */
  #id = 0;
  #teleports = -1;
  #smoothing = 0;
  #x = 0;
  #y = 0;
  #stepX = 0;
  #stepY = 0;
  /** What `#confine` works on. */
  #viewX = 0;
  #viewY = 0;
  #decay = 0;
  #pull = 1;
  #shakeStrength = 0;
  #shakeSeconds = 0;
  #shakeLeft = 0;
  #isDisposed = false;

  /** @internal */
  constructor(home: Home, target: FollowTarget | undefined, options: FollowOptions) {
    super();
    const { camera = home.scene.camera, smoothing = 0, deadZone, offset, bounds } = options;
    this.#home = home;
    this.camera = camera;
    this.smoothing = smoothing;
    Object.assign(this.deadZone, deadZone);
    Object.assign(this.offset, offset);
    this.bounds = bounds;
    const parts = [this.deadZone.width, this.deadZone.height, this.offset.x, this.offset.y];
    if (bounds) parts.push(bounds.x, bounds.y, bounds.width, bounds.height);
    for (const part of parts)
      checkFinite(`A part of a camera's deadZone, offset or bounds in ${home.owner.label}`, part);
    this.#x = camera.x;
    this.#y = camera.y;
    this.target = target;
    this.pose(true);
  }

  /** The view's centre at the latest step, without blend or shake: the one to use in game logic. */
  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  /** A new target is approached smoothly. It becomes undefined when its entity is destroyed. */
  get target(): FollowTarget | undefined {
    const followed = this.#followed;
    return followed && (followed.id !== this.#id || !followed.isAlive) ? undefined : this.#target;
  }

  set target(target: FollowTarget | undefined) {
    if (target !== undefined && !(target instanceof EntityList) && typeof xOf(target) !== "number") {
      refuse(`The target of a camera in ${this.#home.owner.label}`, target, "an entity, a list or a point");
    }
    this.#target = target;
    this.#followed = target instanceof Entity ? Entity.stateOf(target) : undefined;
    this.#id = this.#followed?.id ?? 0;
    if (this.#teleports >= 0) this.#teleports = this.#followed?.teleports ?? 0;
  }

  /** The seconds in which it closes 63% of the gap. 0, the default, keeps it on the target. */
  get smoothing(): number {
    return this.#smoothing;
  }

  set smoothing(seconds: number) {
    this.#smoothing = checkSeconds("A camera's smoothing", seconds);
  }

  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  /** @internal */
  get [HAS_ENDED](): boolean {
    return this.#isDisposed;
  }

  /** Cuts to the target. */
  snap(): void {
    if (this.#findAim()) {
      this.#viewX = this.#aim.minX;
      this.#viewY = this.#aim.minY;
    } else {
      this.#viewX = this.#x;
      this.#viewY = this.#y;
    }
    this.#settle();
    this.#stepX = this.#stepY = 0;
  }

  /** Cuts to a place, from which it goes on following. */
  moveTo(x: number, y: number): void {
    this.#viewX = checkFinite("A camera's x", x);
    this.#viewY = checkFinite("A camera's y", y);
    this.#settle();
    this.#stepX = this.#stepY = 0;
    this.#teleports = this.#followed?.teleports ?? 0;
  }

  /**
   * Shakes the view by up to `strength` world units, dying away. It goes on in a hit stop. The stronger shake wins. It
   * uses no random numbers.
   */
  shake(strength: number, seconds = 0.3): void {
    checkSeconds("A shake's duration", seconds);
    if (checkFinite("A shake's strength", strength) * this.#shakeSeconds < this.#shakeStrength * this.#shakeLeft)
      return;
    this.#shakeStrength = strength;
    this.#shakeSeconds = this.#shakeLeft = seconds;
  }

  /** Leaves the camera where it is. */
  dispose(): void {
    this.#shakeLeft = 0;
    this.pose(true);
    this.camera[LEAD].x = this.camera[LEAD].y = 0;
    this.#isDisposed = true;
  }

  /** @internal Before entities move. */
  beginStep(): void {
    this.#cutIfDue();
  }

  /** @internal */
  endStep(): void {
    const { step } = this.#home;
    this.#stepX = this.#stepY = 0;
    if (this.#cutIfDue() || step === 0) return;
    const { width, height } = this.deadZone;
    const hasAim = this.#findAim();
    const { minX: aimX, minY: aimY } = this.#aim;
    this.#viewX = hasAim ? Math.min(Math.max(this.#x, aimX - width / 2), aimX + width / 2) : this.#x;
    this.#viewY = hasAim ? Math.min(Math.max(this.#y, aimY - height / 2), aimY + height / 2) : this.#y;
    // The goal is confined, and not only the result, so that the view eases up to an edge.
    this.#confine();
    if (this.#decay !== step / this.#smoothing) {
      this.#decay = step / this.#smoothing;
      this.#pull = 1 - exp(-this.#decay);
    }
    const x = this.#x;
    const y = this.#y;
    this.#viewX -= (this.#viewX - x) * (1 - this.#pull);
    this.#viewY -= (this.#viewY - y) * (1 - this.#pull);
    const reach = this.maxSpeed * step;
    this.#viewX = Math.min(Math.max(this.#viewX, x - reach), x + reach);
    this.#viewY = Math.min(Math.max(this.#viewY, y - reach), y + reach);
    this.#settle();
    this.#stepX = this.#x - x;
    this.#stepY = this.#y - y;
  }

  /** @internal Runs the shake on by one frame. */
  advanceShake(): void {
    if (this.#shakeLeft > 0) this.#shakeLeft = Math.max(this.#shakeLeft - this.#home.scene.clock.unscaledDt, 0);
  }

  /** @internal Writes the camera's position for this frame. */
  pose(isStill: boolean): void {
    if (this.#isDisposed) return;
    // The cut stays due, so that the steps go the same way whether or not a frame came between them.
    if (this.#isCutDue) this.snap();
    if (isStill) this.#stepX = this.#stepY = 0;
    this.#viewX = this.#x - this.#stepX * this.#home.lag;
    this.#viewY = this.#y - this.#stepY * this.#home.lag;
    this.#confine();
    if (this.#shakeLeft > 0) {
      // Waves with no common period look random enough, and leave the game's random numbers alone.
      const left = this.#shakeLeft;
      const reach = (this.#shakeStrength * left) / this.#shakeSeconds;
      this.#viewX += reach * (0.6 * sin(left * 97) + 0.4 * sin(left * 59 + 1));
      this.#viewY += reach * (0.6 * sin(left * 83 + 2) + 0.4 * sin(left * 47 + 4));
    }
    this.camera.x = this.#viewX;
    this.camera.y = this.#viewY;
    this.#tellLead();
  }

  /** Tells the camera where its target is drawn, so that pixel art there does not tremble on the screen. */
  #tellLead(): void {
    const { target } = this;
    const lead = this.camera[LEAD];
    if (!target || target instanceof EntityList) lead.x = lead.y = 0;
    else if (this.#followed?.home) {
      // Its drawX and drawY, whose results would be boxed.
      const { numbers, row, home } = this.#followed;
      lead.x = numbers[row + X] - numbers[row + STEP_X] * home.lag - this.#viewX;
      lead.y = numbers[row + Y] - numbers[row + STEP_Y] * home.lag - this.#viewY;
    } else {
      lead.x = xOf(target) - this.#viewX;
      lead.y = yOf(target) - this.#viewY;
    }
  }

  get #isCutDue(): boolean {
    return this.#teleports < 0 || (this.#teleports !== (this.#followed?.teleports ?? 0) && this.target !== undefined);
  }

  #cutIfDue(): boolean {
    if (!this.#isCutDue) return false;
    this.snap();
    // Until there is something to look at, the first cut is still to come.
    if (this.#findAim()) this.#teleports = this.#followed?.teleports ?? 0;
    return true;
  }

  /** Puts the point to look at into the least corner of `#aim`. Returns whether there is one. */
  #findAim(): boolean {
    const { target } = this;
    const aim = this.#aim;
    aim.empty();
    if (target instanceof EntityList) {
      for (let i = 0; i < target.states.length; i++) {
        const { x, y, isAlive } = target.states[i];
        if (!isAlive) continue;
        aim.minX = Math.min(aim.minX, x);
        aim.minY = Math.min(aim.minY, y);
        aim.maxX = Math.max(aim.maxX, x);
        aim.maxY = Math.max(aim.maxY, y);
      }
    } else if (target) {
      aim.minX = aim.maxX = this.#followed ? this.#followed.x : xOf(target);
      aim.minY = aim.maxY = this.#followed ? this.#followed.y : yOf(target);
    }
    aim.minX = (aim.minX + aim.maxX) / 2 + this.offset.x;
    aim.minY = (aim.minY + aim.maxY) / 2 + this.offset.y;
    return Number.isFinite(aim.minX + aim.minY);
  }

  #settle(): void {
    this.#confine();
    this.#x = this.#viewX;
    this.#y = this.#viewY;
  }

  #confine(): void {
    const { bounds, camera } = this;
    if (!bounds) return;
    const { width, height, zoom, rotation } = camera;
    const c = rotation === 0 ? 1 : Math.abs(cos(rotation));
    const s = rotation === 0 ? 0 : Math.abs(sin(rotation));
    const halfWidth = Math.min((c * width + s * height) / zoom, bounds.width) / 2;
    const halfHeight = Math.min((s * width + c * height) / zoom, bounds.height) / 2;
    this.#viewX = Math.min(Math.max(this.#viewX, bounds.x + halfWidth), bounds.x + bounds.width - halfWidth);
    this.#viewY = Math.min(Math.max(this.#viewY, bounds.y + halfHeight), bounds.y + bounds.height - halfHeight);
  }
}
