import { numberOf } from "../../assets/fields.js";
import type { Point } from "../../core/geometry.js";
import { refuse } from "../../core/validate.js";
import { CircleNode } from "../../stage/circle-node.js";
import { PolygonNode } from "../../stage/polygon-node.js";
import { RectNode } from "../../stage/rect-node.js";
import { shapesOfObject } from "../../tiled/geometry.js";
import type { ObjectData } from "../../tiled/model.js";
import type { Collider, ColliderShape } from "../../world/collision/collider.js";
import { FIT, IS_UPRIGHT, OUTLINE, PARTS, REBUILD } from "../keys.js";
import { choose } from "../members.js";
import type { ObjectSite } from "./object.js";
import { GlueShape } from "./shape.js";
import { checkSize, readPoints } from "./values.js";

const STROKE = 1;
/** In the order of their bits, which are also those of a collider's open sides. */
const WAYS = ["Up", "Down", "Left", "Right"];
const ALL_WAYS = 15;

/** A `Circle`. */
export class GlueCircle extends GlueShape<CircleNode> {
  constructor(site: ObjectSite) {
    super(site, new CircleNode({ radius: 1, stroke: STROKE }));
  }

  get Radius(): number {
    return this[OUTLINE].radius;
  }

  set Radius(value: number) {
    this[OUTLINE].radius = checkSize("Radius", value);
    this.changed();
  }

  /** @internal */
  protected [PARTS](): ColliderShape[] {
    return [{ radius: 1 }];
  }

  /** @internal */
  protected override [FIT](collider: Collider): void {
    collider.enabled = this.Radius > 0;
    if (collider.enabled) collider.radius = this.Radius;
  }
}

/** An `AxisAlignedRectangle`. It never turns, though its offset does. */
export class GlueRectangle extends GlueShape<RectNode> {
  #ways = ALL_WAYS;

  constructor(site: ObjectSite) {
    super(site, new RectNode({ width: 2, height: 2, originX: 0.5, originY: 0.5, stroke: STROKE }));
  }

  get Width(): number {
    return this[OUTLINE].width;
  }

  set Width(value: number) {
    this[OUTLINE].width = checkSize("Width", value);
    this.changed();
  }

  get Height(): number {
    return this[OUTLINE].height;
  }

  set Height(value: number) {
    this[OUTLINE].height = checkSize("Height", value);
    this.changed();
  }

  /** Half the width. */
  get ScaleX(): number {
    return this.Width / 2;
  }

  set ScaleX(value: number) {
    this.Width = value * 2;
  }

  get ScaleY(): number {
    return this.Height / 2;
  }

  set ScaleY(value: number) {
    this.Height = value * 2;
  }

  /**
   * The ways in which it pushes: `"All"`, `"None"`, or some of `"Up, Down, Left, Right"`. What meets another side
   * passes through, though a relationship that only reports still hears of it.
   */
  get RepositionDirections(): string {
    const ways = WAYS.filter((_, i) => this.#ways & (1 << i));
    return ways.length === WAYS.length ? "All" : ways.join(", ") || "None";
  }

  set RepositionDirections(value: string) {
    const ways = /^all$/i.test(value) ? ALL_WAYS : /^none$/i.test(value) ? 0 : (numberOf(value) ?? flagsOf(value));
    if (ways !== (ways & ALL_WAYS)) refuse("RepositionDirections", value, `from 0 to ${ALL_WAYS}`);
    this.#ways = ways;
    this.changed();
  }

  /** @internal */
  protected override get [IS_UPRIGHT](): boolean {
    return true;
  }

  /** @internal */
  protected [PARTS](): ColliderShape[] {
    return [{ width: 1, height: 1 }];
  }

  /** @internal */
  protected override [FIT](collider: Collider): void {
    collider.openSides = ALL_WAYS - this.#ways;
    collider.enabled = this.Width > 0 && this.Height > 0;
    if (!collider.enabled) return;
    collider.width = this.Width;
    collider.height = this.Height;
  }
}

/** A `Polygon`. A concave one collides as its triangles. */
export class GluePolygon extends GlueShape<PolygonNode> {
  #points = readPoints(["0, 16", "16, 0", "-16, 0", "0, 16"]);

  constructor(site: ObjectSite) {
    super(site, new PolygonNode([], { stroke: STROKE }));
    this[OUTLINE].points = this.#points;
  }

  /** About its position. Strings such as `"-16, 16"` will do too. */
  get Points(): readonly Readonly<Point>[] {
    return this.#points;
  }

  set Points(value: readonly (Readonly<Point> | string)[]) {
    this[OUTLINE].points = this.#points = readPoints(value);
    this[REBUILD]();
  }

  /** @internal */
  protected [PARTS](): ColliderShape[] {
    const [first, ...rest] = this.#points;
    if (rest.at(-1)?.x === first?.x && rest.at(-1)?.y === first?.y) rest.pop();
    const polygon = { shape: "polygon", x: 0, y: 0, width: 0, height: 0, rotation: 0, points: [first, ...rest] };
    return rest.length < 2 ? [] : shapesOfObject(polygon as unknown as ObjectData, (x, y) => ({ x, y }));
  }
}

function flagsOf(names: string): number {
  const bitOf = (name: string): number => 1 << WAYS.indexOf(choose("RepositionDirections", name.trim(), WAYS));
  return names.split(/[,|]/).reduce((flags, name) => flags | bitOf(name), 0);
}
