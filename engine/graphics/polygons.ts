import type { Point } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import type { Pen } from "./pen.js";
import { CORNERS, FULL } from "./record.js";
import { Triangulator } from "./triangulate.js";

/** Corners as points, or as x, y, x, y, … */
export type Points = ArrayLike<number> | readonly Readonly<Point>[];

/** Writes polygons as records of four free corners. */
export class Polygons {
  readonly #pen: Pen;
  readonly #triangulator = new Triangulator();
  /** The corners as x, y pairs, with no two neighbours alike. */
  #xy = new Float64Array(0);
  #length = 0;
  /** For an outline, each edge's unit normal. */
  #normals = this.#xy;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  fill(points: Points): void {
    this.#read(points);
    const pen = this.#pen;
    const xy = this.#xy;
    const { triangles } = this.#triangulator;
    const filled = this.#triangulator.run(xy, this.#length);
    for (let i = 0; i < filled; i += 3) {
      const at = this.#add();
      const { floats } = pen.list;
      for (let axis = 0; axis < 2; axis++) {
        floats[at + axis] = xy[triangles[i] + axis];
        floats[at + 4 + axis] = xy[triangles[i + 1] + axis];
        floats[at + 6 + axis] = floats[at + 8 + axis] = xy[triangles[i + 2] + axis];
      }
      floats[at + 11] = 0;
    }
  }

  /** An outline of the pen's `stroke`, mitred so that a translucent one is even. The pen's `radius` is one pixel. */
  outline(points: Points): void {
    this.#read(points);
    const pen = this.#pen;
    const xy = this.#xy;
    const normals = this.#normals;
    const length = this.#length;
    const reach = pen.stroke / 2 + pen.radius;
    if (!(pen.stroke > 0 && reach < 1e30)) return;
    for (let i = 0; i < length; i += 2) {
      const dx = xy[(i + 2) % length] - xy[i];
      const dy = xy[(i + 3) % length] - xy[i + 1];
      const size = Math.sqrt(dx * dx + dy * dy);
      normals[i] = -dy / size;
      normals[i + 1] = dx / size;
    }
    for (let i = 0; i < length; i += 2) {
      const at = this.#add();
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

  #add(): number {
    const pen = this.#pen;
    pen.x = pen.y = pen.rotation = pen.width = pen.height = pen.left = pen.top = 0;
    return pen.write(undefined, CORNERS, FULL);
  }

  #read(points: Points): void {
    const isFlat = typeof points?.[0] !== "object";
    const given = points?.length * (isFlat ? 1 : 2);
    if (given % 2 !== 0) refuse("A polygon's points", points, "a list of { x, y }, or of numbers in pairs");
    if (given > this.#xy.length) {
      this.#xy = new Float64Array(given * 2);
      this.#normals = new Float64Array(given * 2);
    }
    const xy = this.#xy;
    let length = 0;
    let sum = 0;
    for (let i = 0; i < given; i += 2) {
      if (isFlat) {
        xy[length] = points[i] as number;
        xy[length + 1] = points[i + 1] as number;
      } else {
        xy[length] = (points[i / 2] as Point).x;
        xy[length + 1] = (points[i / 2] as Point).y;
      }
      sum += xy[length] + xy[length + 1];
      if (!length || xy[length] !== xy[length - 2] || xy[length + 1] !== xy[length - 1]) length += 2;
    }
    if (length && xy[0] === xy[length - 2] && xy[1] === xy[length - 1]) length -= 2;
    this.#length = Math.abs(sum) < 1e30 ? length : 0;
  }
}
