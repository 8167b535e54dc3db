import { type Xy, xOf, yOf } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { View } from "../render/view.js";
import { type Pen, UNSET, WRITE_RECORDS } from "./pen.js";
import { measurePixel } from "./pixel-size.js";
import { CORNERS, FULL } from "./record.js";
import { Triangulator } from "./triangulate.js";

/** Corners as points, or as x, y, x, y, … */
export type Points = ArrayLike<number> | readonly Xy[];

/**
 * A closed outline of either winding, for `g.polygon`. To be filled it may be concave, but must not cross itself. It is
 * triangulated when first filled, in time that for most outlines grows little faster than its corners. One may be set
 * and drawn many times in a frame.
 */
export class Polygon extends Opaque {
  readonly #triangulator = new Triangulator();
  /** The offsets of four corners for each record of the fill. */
  #quads = new Int32Array(0);
  /** How much of those is in use, or -1 until the present corners are first filled. */
  #filled = -1;
  /** The corners as x, y pairs, with no two neighbours alike. */
  #corners = new Float64Array(0);
  #length = 0;
  /** The corners where the latest draw put them and, for an outline, each edge's unit normal. */
  #placed = this.#corners;
  #normals = this.#corners;

  /** Copies the points. */
  constructor(points: Points) {
    super();
    this.set(points);
  }

  /** Replaces the corners. It allocates only to grow, and keeps its triangles if no corner has moved. */
  set(points: Points): this {
    if (!(points?.length >= 0)) refusePoints(points);
    const isFlat = typeof points[0] !== "object";
    const given = points.length * (isFlat ? 1 : 2);
    if (given % 2) refusePoints(points);
    if (given > this.#corners.length) this.#grow(given);
    const xy = this.#corners;
    let length = 0;
    for (let i = 0; i < given; i += 2) {
      const x = isFlat ? (points[i] as number) : xOf(points[i / 2] as Xy);
      const y = isFlat ? (points[i + 1] as number) : yOf(points[i / 2] as Xy);
      if (length && x === xy[length - 2] && y === xy[length - 1]) continue;
      if (x !== xy[length] || y !== xy[length + 1]) this.#filled = -1;
      xy[length++] = x;
      xy[length++] = y;
    }
    if (length && xy[0] === xy[length - 2] && xy[1] === xy[length - 1]) length -= 2;
    if (length !== this.#length) this.#filled = -1;
    this.#length = length;
    return this;
  }

  /** @internal Writes records of four free corners. The pen brings the place, the colour and the stroke. */
  [WRITE_RECORDS](pen: Pen, view: View): void {
    if (!this.#place(pen)) return;
    if (pen.stroke === UNSET) this.#fill(pen);
    else this.#outline(pen, view);
  }

  #grow(length: number): void {
    const room = Math.max(length, this.#corners.length * 2);
    this.#corners = new Float64Array(room);
    this.#quads = new Int32Array(room * 2);
    this.#placed = new Float64Array(room);
    this.#normals = new Float64Array(room);
    this.#filled = -1;
  }

  /** Returns whether every corner is finite. */
  #place(pen: Pen): boolean {
    const corners = this.#corners;
    const placed = this.#placed;
    const cos = pen.rotation === 0 ? pen.scaleX : Math.cos(pen.rotation) * pen.scaleX;
    const sin = pen.rotation === 0 ? 0 : Math.sin(pen.rotation) * pen.scaleX;
    let sum = 0;
    for (let i = 0; i < this.#length; i += 2) {
      placed[i] = pen.x + corners[i] * cos - corners[i + 1] * sin;
      placed[i + 1] = pen.y + corners[i] * sin + corners[i + 1] * cos;
      sum += placed[i] + placed[i + 1];
    }
    return Math.abs(sum) < 1e30;
  }

  #fill(pen: Pen): void {
    if (this.#filled < 0) this.#cutUp();
    const xy = this.#placed;
    const quads = this.#quads;
    for (let i = 0; i < this.#filled; i += 4) {
      const at = pen.start(CORNERS, FULL);
      const { floats } = pen.list;
      for (let axis = 0; axis < 2; axis++) {
        floats[at + axis] = xy[quads[i] + axis];
        floats[at + 4 + axis] = xy[quads[i + 1] + axis];
        floats[at + 6 + axis] = xy[quads[i + 2] + axis];
        floats[at + 8 + axis] = xy[quads[i + 3] + axis];
      }
      floats[at + 2] = floats[at + 11] = 0;
    }
  }

  /** Triangulates. A record is a strip of two triangles, so one that shares an edge with the next takes it along. */
  #cutUp(): void {
    const end = this.#triangulator.run(this.#corners, this.#length);
    const { triangles } = this.#triangulator;
    const quads = this.#quads;
    let length = 0;
    for (let i = 0; i < end; i += 3, length += 4) {
      const own = i + 3 < end ? loneCorner(triangles, i, i + 3) : -1;
      for (let k = 0; k < 3; k++) quads[length + k] = triangles[i + ((Math.max(own, 0) + k) % 3)];
      quads[length + 3] = own < 0 ? quads[length + 2] : triangles[i + 3 + loneCorner(triangles, i + 3, i)];
      if (own >= 0) i += 3;
    }
    this.#filled = length;
  }

  /** Mitred, so that a translucent outline is even. */
  #outline(pen: Pen, view: View): void {
    const xy = this.#placed;
    const normals = this.#normals;
    const length = this.#length;
    measurePixel(pen, view);
    const reach = pen.stroke / 2 + pen.radius;
    if (!(pen.stroke > 0 && reach < 1e30)) return;
    for (let i = 0; i < length; i += 2) {
      const dx = xy[(i + 2) % length] - xy[i];
      const dy = xy[(i + 3) % length] - xy[i + 1];
      // At scale 0 no edge has a direction.
      const size = Math.sqrt(dx * dx + dy * dy) || 1;
      normals[i] = -dy / size;
      normals[i + 1] = dx / size;
    }
    for (let i = 0; i < length; i += 2) {
      const at = pen.start(CORNERS, FULL);
      const { floats } = pen.list;
      for (let end = 0; end < 2; end++) {
        const neighbour = (i + (end ? 2 : length - 2)) % length;
        const spread = 1 + normals[i] * normals[neighbour] + normals[i + 1] * normals[neighbour + 1];
        for (let axis = 0; axis < 2; axis++) {
          // A mitre over four times the width is left out.
          const mitre = spread > 0.125 ? (normals[i + axis] + normals[neighbour + axis]) / spread : normals[i + axis];
          const corner = xy[(end ? neighbour : i) + axis];
          floats[at + end * 4 + axis] = corner - mitre * reach;
          floats[at + 6 + end * 2 + axis] = corner + mitre * reach;
        }
      }
      floats[at + 2] = pen.stroke;
      floats[at + 11] = reach;
    }
  }
}

/** Which corner of the triangle at `own` is not one of that at `other`, if just one is not. Otherwise -1. */
function loneCorner(triangles: ArrayLike<number>, own: number, other: number): number {
  let lone = -1;
  for (let k = 0; k < 3; k++) {
    const corner = triangles[own + k];
    if (corner === triangles[other] || corner === triangles[other + 1] || corner === triangles[other + 2]) continue;
    if (lone >= 0) return -1;
    lone = k;
  }
  return lone;
}

function refusePoints(points: unknown): never {
  return refuse("A polygon's points", points, "a list of { x, y }, or of numbers in pairs");
}
