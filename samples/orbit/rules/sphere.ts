// Moving about on a ball. Only arithmetic, square roots and the engine's portable functions, so it is the same everywhere.
import { atan2, cos, type Point3, type Random, sin, Vector3 } from "greenroom-engine";

/** Of the ball that everything flies on, in world units. */
export const RADIUS = 18;

export function dot(a: Point3, b: Point3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** Adds `amount` times `b` to `a`, and brings `a` back to length 1. */
export function nudge(a: Vector3, b: Point3, amount: number): Vector3 {
  a.set(a.x + b.x * amount, a.y + b.y * amount, a.z + b.z * amount);
  const length = Math.sqrt(dot(a, a)) || 1;
  return a.set(a.x / length, a.y / length, a.z / length);
}

/** World units in a straight line between two places, which are vectors of length 1. */
export function gap(a: Point3, b: Point3): number {
  return RADIUS * Math.sqrt(Math.max(2 - 2 * dot(a, b), 0));
}

export function randomPlace(random: Random, out = new Vector3()): Vector3 {
  const y = random.range(-1, 1);
  const angle = random.range(0, Math.PI * 2);
  const across = Math.sqrt(1 - y * y);
  return out.set(across * cos(angle), y, across * sin(angle));
}

/** Something on the ball, with where it was one step ago so that drawing can blend the two. */
export class Body {
  readonly place = new Vector3(0, 1, 0);
  readonly lastPlace = new Vector3(0, 1, 0);

  remember(): void {
    this.lastPlace.copy(this.place);
  }
}

/** A body with a heading. */
export class Flyer extends Body {
  readonly heading = new Vector3(0, 0, -1);
  readonly lastHeading = new Vector3(0, 0, -1);
  readonly #right = new Vector3();

  constructor(place: Point3, towards: Point3) {
    super();
    this.place.copy(place);
    nudge(this.heading.copy(towards), place, -dot(towards, place));
    this.remember();
  }

  override remember(): void {
    super.remember();
    this.lastHeading.copy(this.heading);
  }

  /** Radians to the right from its heading to the shortest way to `target`. */
  bearing(target: Point3): number {
    return atan2(dot(target, this.#rightHand()), dot(target, this.heading));
  }

  turn(radians: number): void {
    const { heading } = this;
    const right = this.#rightHand();
    const c = cos(radians);
    nudge(heading.set(heading.x * c, heading.y * c, heading.z * c), right, sin(radians));
  }

  advance(distance: number): void {
    nudge(this.place, this.heading, distance / RADIUS);
    nudge(this.heading, this.place, -dot(this.heading, this.place));
  }

  #rightHand(): Vector3 {
    const { heading: a, place: b } = this;
    return this.#right.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }
}
