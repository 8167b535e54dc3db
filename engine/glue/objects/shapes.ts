import type { Point } from "../../core/geometry.js";
import { CircleNode, PolygonNode, RectNode } from "../../stage/shapes.js";
import { shapesOfObject } from "../../tiled/geometry.js";
import type { ObjectData } from "../../tiled/model.js";
import type { Collider, ColliderShape } from "../../world/collision/collider.js";
import type { ObjectSite } from "./object.js";
import { GlueShape } from "./shape.js";
import { checkSize, readPoints } from "./values.js";

const OUTLINE = 1;

/** A `Circle`. */
export class GlueCircle extends GlueShape<CircleNode> {
  constructor(site: ObjectSite) {
    super(site, new CircleNode({ radius: 1, stroke: OUTLINE }));
  }

  get Radius(): number {
    return this.outline.radius;
  }

  set Radius(value: number) {
    this.outline.radius = checkSize("Radius", value);
    this.changed();
  }

  /** @internal */
  protected parts(): ColliderShape[] {
    return [{ radius: 1 }];
  }

  /** @internal */
  protected override fit(collider: Collider): void {
    collider.enabled = this.Radius > 0;
    if (collider.enabled) collider.radius = this.Radius;
  }
}

/** An `AxisAlignedRectangle`. It never turns, though its offset does. */
export class GlueRectangle extends GlueShape<RectNode> {
  constructor(site: ObjectSite) {
    super(site, new RectNode({ width: 2, height: 2, originX: 0.5, originY: 0.5, stroke: OUTLINE }));
  }

  get Width(): number {
    return this.outline.width;
  }

  set Width(value: number) {
    this.outline.width = checkSize("Width", value);
    this.changed();
  }

  get Height(): number {
    return this.outline.height;
  }

  set Height(value: number) {
    this.outline.height = checkSize("Height", value);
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

  /** @internal */
  protected override get isUpright(): boolean {
    return true;
  }

  /** @internal */
  protected parts(): ColliderShape[] {
    return [{ width: 1, height: 1 }];
  }

  /** @internal */
  protected override fit(collider: Collider): void {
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
    super(site, new PolygonNode([], { stroke: OUTLINE }));
    this.outline.points = this.#points;
  }

  /** About its position. Strings such as `"-16, 16"` will do too. */
  get Points(): readonly Readonly<Point>[] {
    return this.#points;
  }

  set Points(value: readonly (Readonly<Point> | string)[]) {
    this.outline.points = this.#points = readPoints(value);
    this.rebuild();
  }

  /** @internal */
  protected parts(): ColliderShape[] {
    const [first, ...rest] = this.#points;
    if (rest.at(-1)?.x === first?.x && rest.at(-1)?.y === first?.y) rest.pop();
    const polygon = { shape: "polygon", x: 0, y: 0, width: 0, height: 0, rotation: 0, points: [first, ...rest] };
    return rest.length < 2 ? [] : shapesOfObject(polygon as unknown as ObjectData, (x, y) => ({ x, y }));
  }
}
