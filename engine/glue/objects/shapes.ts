import type { Point } from "../../core/geometry.js";
import { CircleNode, PolygonNode, RectNode } from "../../stage/shapes.js";
import { shapesOfObject } from "../../tiled/geometry.js";
import type { ObjectData } from "../../tiled/model.js";
import type { Collider, ColliderShape } from "../../world/collision/collider.js";
import { StaticShapes } from "../../world/collision/static-shapes.js";
import { booleanOf } from "../read/fields.js";
import type { ObjectSite } from "./object.js";
import { PlacedObject } from "./placed.js";
import { checkColor, checkSize, readPoints } from "./values.js";

const OUTLINE = 1;

interface Holder {
  add(shape: ColliderShape): Collider;
  remove(collider: Collider): void;
}

/** An outline that also collides: as a part of its entity's body if it is attached, and otherwise where it stands. */
export abstract class GlueShape<
  Node extends CircleNode | RectNode | PolygonNode = CircleNode | RectNode | PolygonNode,
> extends PlacedObject<Node> {
  /** Itself alone, for `world.collide`. Empty if it is attached. */
  readonly shapes = new StaticShapes();
  /** @internal */
  protected readonly outline: Node;
  readonly #holders: Holder[] = [];
  #colliders: { holder: Holder; collider: Collider }[] = [];

  /** @internal */
  constructor(site: ObjectSite, outline: Node) {
    super(site);
    this.outline = this.show(outline);
    outline.color = "White";
  }

  /** A CSS colour. */
  get Color(): string {
    return String(this.outline.color);
  }

  set Color(value: string) {
    this.outline.color = checkColor(value);
  }

  override onBuilt(): void {
    const { entity, anchor, element, definition } = this.site;
    if (!anchor) this.join(this.shapes);
    else if (anchor === entity && definition.isInBody && booleanOf(element.bag.get("ImplementsICollidable"))) {
      this.join({ add: (shape) => entity.addCollider(shape), remove: (collider) => entity.removeCollider(collider) });
    }
  }

  /** @internal */
  join(holder: Holder): void {
    if (holder instanceof StaticShapes && this.site.anchor) return;
    this.#holders.push(holder);
    this.rebuild();
  }

  /** @internal */
  protected rebuild(): void {
    for (const { holder, collider } of this.#colliders) holder.remove(collider);
    const { name } = this.site.definition;
    this.#colliders = this.#holders.flatMap((holder) =>
      this.parts().map((part) => ({ holder, collider: holder.add({ ...part, name }) })),
    );
    this.changed();
  }

  protected override changed(): void {
    for (let i = 0; i < this.#colliders.length; i++) {
      const { collider } = this.#colliders[i];
      collider.x = this.X;
      collider.y = this.Y;
      this.fit(collider);
    }
  }

  /** @internal */
  protected override get isShape(): boolean {
    return true;
  }

  /** @internal Its colliders, at any size. */
  protected abstract parts(): ColliderShape[];

  /** @internal Gives one of them its size. */
  protected abstract fit(collider: Collider): void;
}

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
  protected fit(collider: Collider): void {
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
  protected fit(collider: Collider): void {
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

  /** @internal */
  protected fit(collider: Collider): void {
    collider.rotation = this.RotationZ;
  }
}
