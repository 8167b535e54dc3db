import type { ReadonlyVec2 } from "gl-matrix";
import * as mat4 from "gl-matrix/esm/mat4.js";
import type { Point } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import type { Camera } from "../render/camera.js";
import { LEAST } from "../render/camera-keys.js";
import type { Size } from "../render/rect.js";
import { Group3D, type Node3DOptions } from "./node.js";
import { checkXyz, type Point3, Vector3, type Xyz } from "./vector.js";

/** The starting values of a camera's members of the same names. */
export interface Camera3DOptions extends Pick<Node3DOptions, "position" | "rotation"> {
  /** A point of the world to face. */
  lookAt?: Xyz;
  near?: number;
  far?: number;
  sees?: number;
  fog?: boolean;
}

/** In the application's logical pixels. */
export interface ScreenPoint extends Point {
  /** World units in front of the camera. At 0 or less the point is behind it, and x and y mean nothing. */
  depth: number;
}

/** A line from `origin` on, in the world. */
export interface Ray {
  origin: Point3;
  /** Of length 1. */
  direction: Point3;
}

/** Looks along its -z axis. It may be a child of any node, whose scale it ignores, and need not be in a stage. */
export abstract class Camera3D extends Group3D implements Camera {
  readonly yUp = true;
  /** It sees what lies between these distances, 0.1 and 1000 by default. */
  near: number;
  far: number;
  /** The bits of the nodes' `layers` that it sees. 1 by default. */
  sees: number;
  /** False sees through the stage's fog, as a map should. */
  fog: boolean;
  /** @internal The size that its field of view is for, where the viewport has grown past it. */
  [LEAST]: Size | undefined;
  /** The logical size of the viewport, which the pipeline sets. */
  width = 1;
  height = 1;

  readonly #frame = new Float32Array(16);
  readonly #view = new Float32Array(16);
  readonly #projection = new Float32Array(16);
  readonly #viewProjection = new Float32Array(16);
  #left = 0;
  #top = 0;

  constructor({ position, rotation, lookAt, near = 0.1, far = 1000, sees = 1, fog = true }: Camera3DOptions) {
    super({ position, rotation });
    this.near = near;
    this.far = far;
    this.sees = sees;
    this.fog = fog;
    if (lookAt) this.lookAt(checkXyz("A camera's lookAt", lookAt));
  }

  /** From the world to the camera's space. Like the other matrices: column-major, up to date when read, and reused. */
  get viewMatrix(): Float32Array {
    mat4.invert(this.#view, this.#unscaled());
    return this.#view;
  }

  get projectionMatrix(): Float32Array {
    if (!(this.near < this.far && this.far < Infinity)) refuse("A camera's far", this.far, "finite and past its near");
    this.project(this.#projection);
    if (this[LEAST]) {
      this.#projection[0] *= this[LEAST].height / this.height;
      this.#projection[5] *= this[LEAST].height / this.height;
    }
    return this.#projection;
  }

  get viewProjection(): Float32Array {
    mat4.multiply(this.#viewProjection, this.projectionMatrix, this.viewMatrix);
    return this.#viewProjection;
  }

  resize(width: number, height: number, left = 0, top = 0, least?: Size): void {
    this[LEAST] = least;
    this.width = width;
    this.height = height;
    this.#left = left;
    this.#top = top;
  }

  /** Where a point of the world appears, for a label or a marker in the interface. */
  worldToScreen(point: Xyz, out: ScreenPoint = { x: 0, y: 0, depth: 0 }): ScreenPoint {
    const m = this.viewProjection;
    const view = this.#view;
    const x = "x" in point ? point.x : point[0];
    const y = "x" in point ? point.y : point[1];
    const z = "x" in point ? point.z : point[2];
    const w = m[3] * x + m[7] * y + m[11] * z + m[15];
    out.x = this.#left + (this.width / 2) * (1 + (m[0] * x + m[4] * y + m[8] * z + m[12]) / w);
    out.y = this.#top + (this.height / 2) * (1 - (m[1] * x + m[5] * y + m[9] * z + m[13]) / w);
    out.depth = -(view[2] * x + view[6] * y + view[10] * z + view[14]);
    return out;
  }

  /** The line of the world that lies under a point in logical pixels, such as the pointer. */
  screenRay(
    point: Readonly<Point> | ReadonlyVec2,
    out: Ray = { origin: new Vector3(), direction: new Vector3() },
  ): Ray {
    const projection = this.projectionMatrix;
    const m = this.#unscaled();
    const right = ((2 * (("x" in point ? point.x : point[0]) - this.#left)) / this.width - 1) / projection[0];
    const up = (1 - (2 * (("x" in point ? point.y : point[1]) - this.#top)) / this.height) / projection[5];
    // 1 if the rays are parallel and start at different places, 0 if they fan out from one.
    const shift = projection[15];
    const { origin, direction } = out;
    const sideX = m[0] * right + m[4] * up;
    const sideY = m[1] * right + m[5] * up;
    const sideZ = m[2] * right + m[6] * up;
    const x = sideX * (1 - shift) - m[8];
    const y = sideY * (1 - shift) - m[9];
    const z = sideZ * (1 - shift) - m[10];
    const length = Math.sqrt(x * x + y * y + z * z);
    origin.x = m[12] + sideX * shift;
    origin.y = m[13] + sideY * shift;
    origin.z = m[14] + sideZ * shift;
    direction.x = x / length;
    direction.y = y / length;
    direction.z = z / length;
    return out;
  }

  /** Writes the projection's non-zero entries, or throws if the camera's settings make none. */
  protected abstract project(out: Float32Array): void;

  /** Its world matrix with axes of length 1. */
  #unscaled(): Float32Array {
    const m = this.#frame;
    m.set(this.worldMatrix);
    for (let at = 0; at < 12; at += 4) {
      const length = Math.sqrt(m[at] * m[at] + m[at + 1] * m[at + 1] + m[at + 2] * m[at + 2]);
      for (let i = at; i < at + 3; i++) m[i] /= length;
    }
    return m;
  }
}
