import { type Rect, type Xy, xOf, yOf } from "../core/geometry.js";
import type { Graphics } from "../graphics/graphics.js";
import type { PolygonOptions } from "../graphics/options.js";
import { type Points, Polygon } from "../graphics/polygon.js";
import { DRAW, IS_KEPT, REACH, STATE } from "./keys.js";
import type { ShapeOptions } from "./leaf.js";
import type { NodeView } from "./node-view.js";
import { PaintedLeaf } from "./painted-leaf.js";
import { redraw, retrace } from "./place.js";
import { measurePairs } from "./space.js";

/** The options of a `PolygonNode`. */
export type PolygonNodeOptions = ShapeOptions<PolygonNode, "color" | "stroke">;

/** As `g.polygon` draws it, from corners in its own coordinates. */
export class PolygonNode extends PaintedLeaf {
  readonly #options: PolygonOptions = {};
  readonly #shape = new Polygon([]);
  #points: number[] = [];
  /** Whether the game has the points, and so may change them unseen. */
  #isLent = false;

  constructor(points: Points, options: PolygonNodeOptions = {}) {
    super(options);
    this.points = points;
  }

  /** Its own copy, as x, y, x, y, …, which may be changed in place. Once that is read, it is drawn anew on every frame. */
  get points(): number[] {
    this.#lend(true);
    return this.#points;
  }

  set points(value: Points) {
    const given = Array.from((value ?? [NaN]) as ArrayLike<number | Xy>);
    const flat = given.flatMap((item) => (typeof item === "number" ? item : [xOf(item), yOf(item)]));
    if (flat.length % 2 || !flat.every(Number.isFinite)) {
      this[STATE].refuse("list of points", value, "a list of { x, y }, or of finite numbers in pairs");
    }
    this.#points = flat;
    this.#lend(false);
    redraw(this[STATE]);
  }

  /** @internal */
  get [IS_KEPT](): boolean {
    return !this.#isLent;
  }

  /** @internal */
  [DRAW](g: Graphics, { blend }: NodeView): void {
    this.#options.stroke = this.stroke;
    this.#options.blend = blend;
    g.polygon(this.#shape.set(this.#points), this.color, this.#options);
  }

  measure(out: Rect): boolean {
    return measurePairs(this.#points, out);
  }

  /** @internal The longest mitre reaches twice the stroke past its corner. */
  [REACH](out: Rect): boolean {
    const hasBox = this.measure(out);
    const margin = (this.stroke ?? 0) * 2;
    out.x -= margin;
    out.y -= margin;
    out.width += margin * 2;
    out.height += margin * 2;
    return hasBox;
  }

  #lend(isLent: boolean): void {
    if (isLent !== this.#isLent) retrace(this[STATE]);
    this.#isLent = isLent;
  }
}
