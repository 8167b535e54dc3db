import { type Point, type Rect, type Xy, xOf, yOf } from "../core/geometry.js";
import { cosOfRotation as cos, sinOfRotation as sin } from "../core/math.js";
import { Opaque } from "../core/opaque.js";
import { checkFinite, checkPositive } from "../core/validate.js";
import type { Camera } from "./camera.js";
import { ANCHOR, LEAD } from "./camera-keys.js";
import type { Size } from "./rect.js";

/** The starting values of a `Camera2D`'s members of the same names. */
export type Camera2DOptions = Partial<Pick<Camera2D, "x" | "y" | "zoom" | "rotation" | "yUp" | "width" | "height">>;

/** A class of its own, so that V8 keeps its fractions in place. */
class Spot implements Point {
  x = -0;
  y = -0;
}

/**
 * Looks at a 2D world. Until its position is set it looks at half the logical size, which puts world (0, 0) at the top left,
 * or the bottom left if y points up. Zoom and rotation are about the centre.
 */
export class Camera2D extends Opaque implements Camera {
  /** In radians. The camera turns clockwise on screen, so the world turns the other way. */
  rotation = 0;
  /** Whether world y points up the screen. */
  yUp = false;
  /** The logical size of the viewport, which the pipeline sets. */
  width = 1;
  height = 1;
  /** @internal */
  readonly [ANCHOR] = new Float32Array(3);
  /** @internal From its position to what it follows. */
  readonly [LEAD] = new Spot();
  /** How far the viewport has grown past the logical size on each side. */
  readonly #margin = new Spot();

  readonly #matrix = new Float32Array(16);
  /** Infinity until set. */
  #x = Infinity;
  #y = Infinity;
  #zoom = 1;
  #left = 0;
  #top = 0;

  constructor(options?: Camera2DOptions) {
    super();
    for (const [key, value] of Object.entries(options ?? {})) if (value !== undefined) Reflect.set(this, key, value);
  }

  /** The world point at the centre of the viewport. */
  get x(): number {
    return this.#x < Infinity ? this.#x : this.width / 2 - this.#margin.x;
  }

  set x(value: number) {
    this.#x = checkFinite("A camera's position", value);
  }

  get y(): number {
    return this.#y < Infinity ? this.#y : this.height / 2 - this.#margin.y;
  }

  set y(value: number) {
    this.#y = checkFinite("A camera's position", value);
  }

  /** Logical pixels to one world unit. */
  get zoom(): number {
    return this.#zoom;
  }

  set zoom(value: number) {
    this.#zoom = checkPositive("A camera's zoom", value);
  }

  get viewProjection(): Float32Array {
    const matrix = this.#matrix;
    const { rotation } = this;
    // Not through the getters, whose results would be allocated.
    const x = this.#x < Infinity ? this.#x : this.width / 2 - this.#margin.x;
    const y = this.#y < Infinity ? this.#y : this.height / 2 - this.#margin.y;
    const down = this.yUp ? -1 : 1;
    const scaleX = (2 * this.#zoom) / this.width;
    const scaleY = (2 * this.#zoom) / this.height;
    const c = rotation ? cos(rotation) : 1;
    const s = rotation ? sin(rotation) : 0;
    this[ANCHOR][0] = x + this[LEAD].x;
    this[ANCHOR][1] = y + this[LEAD].y;
    this[ANCHOR][2] = this.#x < Infinity || this.#y < Infinity ? 1 : 0;
    matrix[0] = scaleX * c;
    matrix[1] = scaleY * s;
    matrix[4] = scaleX * s * down;
    matrix[5] = -scaleY * c * down;
    matrix[10] = matrix[15] = 1;
    matrix[12] = -scaleX * (c * x + s * down * y);
    matrix[13] = -scaleY * (s * x - c * down * y);
    return matrix;
  }

  resize(width: number, height: number, left = 0, top = 0, least?: Size): void {
    this.#margin.x = least ? (width - least.width) / 2 : 0;
    this.#margin.y = least ? (height - least.height) / 2 : 0;
    this.width = width;
    this.height = height;
    this.#left = left;
    this.#top = top;
  }

  /**
   * From the application's logical pixels, such as the pointer's, to the world. `out` may be `point`. It allows for a
   * viewport's offset; of several that share the camera, for that of the newest pipeline.
   */
  screenToWorld(point: Xy, out: Point = { x: 0, y: 0 }): Point {
    const x = (xOf(point) - this.#left - this.width / 2) / this.#zoom;
    const y = (yOf(point) - this.#top - this.height / 2) / this.#zoom;
    const c = cos(this.rotation);
    const s = sin(this.rotation);
    out.x = this.x + c * x - s * y;
    out.y = this.y + (s * x + c * y) * (this.yUp ? -1 : 1);
    return out;
  }

  /** The inverse of `screenToWorld`. */
  worldToScreen(point: Xy, out: Point = { x: 0, y: 0 }): Point {
    const x = (xOf(point) - this.x) * this.#zoom;
    const y = (yOf(point) - this.y) * (this.yUp ? -this.#zoom : this.#zoom);
    const c = cos(this.rotation);
    const s = sin(this.rotation);
    out.x = this.#left + this.width / 2 + c * x + s * y;
    out.y = this.#top + this.height / 2 + c * y - s * x;
    return out;
  }

  /** The smallest upright rectangle of the world that holds all that the camera sees. */
  visibleBounds(out: Rect = { x: 0, y: 0, width: 0, height: 0 }): Rect {
    const c = Math.abs(cos(this.rotation)) / this.#zoom;
    const s = Math.abs(sin(this.rotation)) / this.#zoom;
    out.width = c * this.width + s * this.height;
    out.height = s * this.width + c * this.height;
    out.x = this.x - out.width / 2;
    out.y = this.y - out.height / 2;
    return out;
  }
}
