import type { CircleNode, PolygonNode, RectNode } from "../../stage/shapes.js";
import type { Collider, ColliderShape } from "../../world/collision/collider.js";
import { StaticShapes } from "../../world/collision/static-shapes.js";
import { booleanOf } from "../read/fields.js";
import type { ObjectSite } from "./object.js";
import { PlacedObject } from "./placed.js";
import { checkColor } from "./values.js";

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
