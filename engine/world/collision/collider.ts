import { LIFE, type Life } from "../../core/life.js";
import { cos, sin } from "../../core/math.js";
import { Opaque } from "../../core/opaque.js";
import { checkFinite, checkPositive, refuse } from "../../core/validate.js";
import { Hull } from "./hull.js";
import { convexCorners, type Outline } from "./outline.js";

/** A circle, a box or a convex polygon. `x` and `y` (0 by default) are the centre, or a polygon's origin. */
export type ColliderShape = { x?: number; y?: number; name?: string; onlyByName?: boolean } & (
  | { radius: number }
  | { width: number; height: number }
  | { points: Outline; rotation?: number }
);

/** @internal What a collider is on. */
export interface Carrier {
  readonly rotation: number;
  /** Called when one of its colliders changes. */
  invalidate(): void;
}

/**
 * One collision shape. On an entity its position is an offset that turns with the entity. A polygon turns too; a box
 * always stays upright. Its members may be changed at any time.
 */
export class Collider extends Opaque {
  /** Lets a relationship pick out this shape. */
  name = "";
  /** @internal */
  readonly hull = new Hull();
  /** @internal A bit for each way in which it does not push: 1 for +y, 2 for -y, 4 for -x and 8 for +x. */
  openSides = 0;
  /** @internal That of its entity. */
  [LIFE]: Life | undefined;

  #carrier: Carrier | undefined;
  #enabled = true;
  #onlyByName = false;
  #kind: "circle" | "box" | "polygon" = "circle";
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;
  #rotation = 0;
  #corners: readonly number[] | undefined;
  /** The carrier's rotation that the hull was made for. NaN when the shape has changed. */
  #fittedTo = NaN;
  #cos = 1;
  #sin = 0;
  #angle = 0;

  /** @internal Makes it that shape, whatever it was. */
  reset(shape: ColliderShape): this {
    if (typeof shape !== "object" || !shape) refuse("A collider", shape, "{ radius }, { width, height } or { points }");
    this.name = shape.name ?? "";
    this.#onlyByName = !!shape.onlyByName;
    this.openSides = 0;
    this.enabled = true;
    this.x = shape.x ?? 0;
    this.y = shape.y ?? 0;
    this.#width = this.#height = this.#rotation = 0;
    this.#corners = undefined;
    this.#kind = "points" in shape ? "polygon" : "radius" in shape ? "circle" : "box";
    if ("points" in shape) {
      this.points = shape.points;
      this.rotation = shape.rotation ?? 0;
    } else if ("radius" in shape) this.radius = shape.radius;
    else {
      this.width = shape.width;
      this.height = shape.height;
    }
    return this;
  }

  get kind(): "circle" | "box" | "polygon" {
    return this.#kind;
  }

  /** Whether it is left out of the relationships that do not name it, and out of queries. */
  get onlyByName(): boolean {
    return this.#onlyByName;
  }

  /** With false nothing collides with it or finds it. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(value: boolean) {
    this.#enabled = value;
    this.#invalidate();
  }

  get x(): number {
    return this.#x;
  }

  set x(value: number) {
    this.#x = checkFinite("A collider's x", value);
    this.#invalidate();
  }

  get y(): number {
    return this.#y;
  }

  set y(value: number) {
    this.#y = checkFinite("A collider's y", value);
    this.#invalidate();
  }

  /** Of a circle. */
  get radius(): number {
    return this.#width / 2;
  }

  set radius(value: number) {
    this.#change("circle", "radius");
    this.#width = this.#height = 2 * checkPositive("A collider's radius", value);
  }

  /** Of a box. */
  get width(): number {
    return this.#width;
  }

  set width(value: number) {
    this.#change("box", "width");
    this.#width = checkPositive("A collider's width", value);
  }

  get height(): number {
    return this.#height;
  }

  set height(value: number) {
    this.#change("box", "height");
    this.#height = checkPositive("A collider's height", value);
  }

  /** Of a polygon, as x, y, x, y… about its origin. */
  get points(): readonly number[] {
    return this.#corners ?? [];
  }

  set points(outline: Outline) {
    this.#change("polygon", "points");
    this.#corners = convexCorners(outline);
  }

  /** Of a polygon, about its origin. */
  get rotation(): number {
    return this.#rotation;
  }

  set rotation(value: number) {
    this.#change("polygon", "rotation");
    this.#rotation = checkFinite("A collider's rotation", value);
  }

  /** @internal Whether its hull depends on its carrier's rotation. */
  get turns(): boolean {
    return this.#x !== 0 || this.#y !== 0 || this.#corners !== undefined;
  }

  /** @internal Brings the hull up to date. */
  fit(carrier: Carrier): void {
    this.#carrier = carrier;
    if (this.#fittedTo === carrier.rotation) return;
    this.#fittedTo = this.#angle = carrier.rotation;
    this.#turn();
    const x = this.#x * this.#cos - this.#y * this.#sin;
    const y = this.#x * this.#sin + this.#y * this.#cos;
    const { hull } = this;
    const { points } = hull;
    const corners = this.#corners;
    const length = corners?.length ?? (this.#kind === "box" ? 8 : 2);
    if (points.length !== length) points.length = length;
    hull.radius = this.#kind === "circle" ? this.#width / 2 : 0;
    if (corners) {
      this.#angle += this.#rotation;
      if (this.#rotation !== 0) this.#turn();
      for (let i = 0; i < length; i += 2) {
        points[i] = x + corners[i] * this.#cos - corners[i + 1] * this.#sin;
        points[i + 1] = y + corners[i] * this.#sin + corners[i + 1] * this.#cos;
      }
    } else if (length === 2) {
      points[0] = x;
      points[1] = y;
    } else {
      points[0] = points[6] = x - this.#width / 2;
      points[2] = points[4] = x + this.#width / 2;
      points[1] = points[3] = y - this.#height / 2;
      points[5] = points[7] = y + this.#height / 2;
    }
    hull.update();
  }

  /** Small enough for V8 to inline both calls, so that their results are not boxed. */
  #turn(): void {
    this.#cos = cos(this.#angle);
    this.#sin = sin(this.#angle);
  }

  #invalidate(): void {
    this.#fittedTo = NaN;
    this.#carrier?.invalidate();
  }

  #change(kind: Collider["kind"], member: string): void {
    if (this.#kind !== kind) refuse(`The collider whose ${member} was set`, this.#kind, `a ${kind}`);
    this.#invalidate();
  }
}
