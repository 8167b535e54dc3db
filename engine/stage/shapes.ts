import type { Rect } from "../core/geometry.js";
import { type Color, WHITE } from "../gl/color.js";
import type { Graphics } from "../graphics/graphics.js";
import type { CircleOptions, LineOptions, PolygonOptions, RectOptions } from "../graphics/options.js";
import { type Points, Polygon } from "../graphics/polygon.js";
import { Leaf, type LeafOptions } from "./leaf.js";
import type { NodeView } from "./node-view.js";
import { measurePairs } from "./space.js";

/** The starting values of some members of a node, beside those that all leaves have. */
type Options<Node, Keys extends keyof Node> = LeafOptions & Partial<Pick<Node, Keys>>;

/** The options of a `RectNode`. */
export type RectNodeOptions = Options<
  RectNode,
  "width" | "height" | "color" | "radius" | "stroke" | "gradient" | "horizontal"
>;
/** The options of a `CircleNode`. */
export type CircleNodeOptions = Options<CircleNode, "radius" | "color" | "stroke" | "gradient" | "horizontal">;
/** The options of a `LineNode`. */
export type LineNodeOptions = Options<LineNode, "x1" | "y1" | "x2" | "y2" | "color" | "width" | "cap">;
/** The options of a `PolygonNode`. */
export type PolygonNodeOptions = Options<PolygonNode, "color" | "stroke">;

/** As `g.rect` draws it: placed by its corner of least x and y, unless it has an origin. */
export class RectNode extends Leaf {
  width: number;
  height: number;
  color: Color;
  radius: number;
  stroke: number | undefined;
  gradient: Color | undefined;
  horizontal: boolean | undefined;
  readonly #options: RectOptions = {};

  constructor(options: RectNodeOptions = {}) {
    super(options);
    this.width = options.width ?? 1;
    this.height = options.height ?? 1;
    this.color = options.color ?? WHITE;
    this.radius = options.radius ?? 0;
    this.stroke = options.stroke;
    this.gradient = options.gradient;
    this.horizontal = options.horizontal;
  }

  /** @internal */
  draw(g: Graphics, { blend, isTurned }: NodeView): void {
    const options = this.#options;
    // Any radius gives the soft edges that a turned rectangle needs.
    options.radius = this.radius || (isTurned ? 1e-9 : 0);
    options.stroke = this.stroke;
    options.gradient = this.gradient;
    options.horizontal = this.horizontal;
    options.blend = blend;
    g.rect(0, 0, this.width, this.height, this.color, options);
  }

  measure(out: Rect): boolean {
    out.x = Math.min(this.width, 0);
    out.y = Math.min(this.height, 0);
    out.width = Math.abs(this.width);
    out.height = Math.abs(this.height);
    return true;
  }
}

/** As `g.circle` draws it, around its position. */
export class CircleNode extends Leaf {
  radius: number;
  color: Color;
  stroke: number | undefined;
  gradient: Color | undefined;
  horizontal: boolean | undefined;
  readonly #options: CircleOptions = {};

  constructor(options: CircleNodeOptions = {}) {
    super(options);
    this.radius = options.radius ?? 1;
    this.color = options.color ?? WHITE;
    this.stroke = options.stroke;
    this.gradient = options.gradient;
    this.horizontal = options.horizontal;
  }

  /** @internal */
  draw(g: Graphics, { blend }: NodeView): void {
    const options = this.#options;
    options.stroke = this.stroke;
    options.gradient = this.gradient;
    options.horizontal = this.horizontal;
    options.blend = blend;
    g.circle(0, 0, this.radius, this.color, options);
  }

  measure(out: Rect): boolean {
    out.x = out.y = -this.radius;
    out.width = out.height = this.radius * 2;
    return this.radius >= 0;
  }
}

/** As `g.line` draws it, between two points of its own coordinates. */
export class LineNode extends Leaf {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  color: Color;
  width: number;
  cap: LineOptions["cap"];
  readonly #options: LineOptions = {};

  constructor(options: LineNodeOptions = {}) {
    super(options);
    this.x1 = options.x1 ?? 0;
    this.y1 = options.y1 ?? 0;
    this.x2 = options.x2 ?? 0;
    this.y2 = options.y2 ?? 0;
    this.color = options.color ?? WHITE;
    this.width = options.width ?? 1;
    this.cap = options.cap;
  }

  /** @internal */
  draw(g: Graphics, { blend }: NodeView): void {
    const options = this.#options;
    options.width = this.width;
    options.cap = this.cap;
    options.blend = blend;
    g.line(this.x1, this.y1, this.x2, this.y2, this.color, options);
  }

  measure(out: Rect): boolean {
    const reach = this.width * (this.cap === "square" ? Math.SQRT1_2 : 0.5);
    out.x = Math.min(this.x1, this.x2) - reach;
    out.y = Math.min(this.y1, this.y2) - reach;
    out.width = Math.abs(this.x2 - this.x1) + reach * 2;
    out.height = Math.abs(this.y2 - this.y1) + reach * 2;
    return true;
  }
}

/** As `g.polygon` draws it, from corners in its own coordinates. */
export class PolygonNode extends Leaf {
  color: Color;
  stroke: number | undefined;
  readonly #options: PolygonOptions = {};
  readonly #shape = new Polygon([]);
  #points: number[] = [];

  constructor(points: Points, options: PolygonNodeOptions = {}) {
    super(options);
    this.points = points;
    this.color = options.color ?? WHITE;
    this.stroke = options.stroke;
  }

  /** Its own copy, as x, y, x, y, …, which may be changed in place. */
  get points(): number[] {
    return this.#points;
  }

  set points(value: Points) {
    const given = Array.from((value ?? [NaN]) as ArrayLike<number | { x: number; y: number }>);
    const flat = given.flatMap((item) => (typeof item === "number" ? item : [item?.x, item?.y]));
    if (flat.length % 2 || !flat.every(Number.isFinite)) {
      this.refuse("list of points", value, "a list of { x, y }, or of finite numbers in pairs");
    }
    this.#points = flat;
  }

  /** @internal */
  draw(g: Graphics, { blend }: NodeView): void {
    this.#options.stroke = this.stroke;
    this.#options.blend = blend;
    g.polygon(this.#shape.set(this.#points), this.color, this.#options);
  }

  measure(out: Rect): boolean {
    return measurePairs(this.#points, out);
  }

  /** @internal The longest mitre reaches twice the stroke past its corner. */
  reach(out: Rect): boolean {
    const hasBox = this.measure(out);
    const margin = (this.stroke ?? 0) * 2;
    out.x -= margin;
    out.y -= margin;
    out.width += margin * 2;
    out.height += margin * 2;
    return hasBox;
  }
}
