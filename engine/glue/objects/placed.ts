import type { StageNode } from "../../stage/node.js";
import { checkFinite } from "../../world/collision/collider.js";
import { GlueObject, type ObjectSite } from "./object.js";

/** Added to the z of shapes, which are drawn over the sprites and maps of their layer. */
export const SHAPE_DEPTH = 1e7;

/**
 * An object with a position and a node. When it is attached, its position is an offset. The node is a child of the layer
 * and not of the entity, because Glue sorts all of a layer by its Z in the world.
 */
export class PlacedObject<Node extends StageNode = StageNode> extends GlueObject {
  Visible = true;
  Z = 0;
  #node: Node | undefined;
  #x = 0;
  #y = 0;
  #rotation = 0;

  constructor(site: ObjectSite) {
    super(site);
    site.beforeDraw(this);
  }

  /** Its position, rotation, z and visibility are written before each picture. Its tint and blend are yours. */
  get node(): Node | undefined {
    return this.#node;
  }

  get X(): number {
    return this.#x;
  }

  set X(value: number) {
    this.#x = checkFinite("X", value);
    this.changed();
  }

  get Y(): number {
    return this.#y;
  }

  set Y(value: number) {
    this.#y = checkFinite("Y", value);
    this.changed();
  }

  /** In radians, counter-clockwise. */
  get RotationZ(): number {
    return this.#rotation;
  }

  set RotationZ(value: number) {
    this.#rotation = checkFinite("RotationZ", value);
    this.changed();
  }

  override has(name: string): boolean {
    return super.has(absolute(name));
  }

  override get(name: string): unknown {
    return super.get(absolute(name));
  }

  override set(name: string, value: unknown): void {
    super.set(absolute(name), value);
  }

  /** Brings the node up to date. */
  pose(): void {
    const node = this.#node;
    if (!node) return;
    const { anchor, entity, definition } = this.site;
    const from = anchor?.drawn;
    const turn = from ? from.rotation : 0;
    const x = from ? from.x + from.cos * this.#x - from.sin * this.#y : this.#x;
    const y = from ? from.y + from.sin * this.#x + from.cos * this.#y : this.#y;
    const z = from ? from.z + this.Z : this.Z;
    // The world reports an entity that has gone out of bounds, and mends it on its next step.
    if (!Number.isFinite(x + y + z + turn + this.#rotation)) return;
    node.x = x;
    node.y = y;
    node.z = this.isShape ? z + SHAPE_DEPTH : z;
    node.rotation = this.isUpright ? 0 : turn + this.#rotation;
    node.visible = this.Visible && definition.isManaged && this.hasPicture && (!entity || entity.isShown);
  }

  /** Puts its node on the stage, until the entity or the scene ends. */
  protected show(node: Node): Node {
    this.#node?.destroy();
    this.#node = this.site.layer.add(node);
    this.site.entity?.own(() => node.destroy());
    return node;
  }

  /** After a change of its position or rotation. */
  protected changed(): void {}

  /** @internal */
  protected get isShape(): boolean {
    return false;
  }

  /** @internal */
  protected get isUpright(): boolean {
    return false;
  }

  /** @internal */
  protected get hasPicture(): boolean {
    return true;
  }
}

/** @internal Glue has a second name for each part of a child's position. */
export function absolute(name: string): string {
  if (name === "RelativeX") return "X";
  if (name === "RelativeY") return "Y";
  if (name === "RelativeZ") return "Z";
  return name === "RelativeRotationZ" ? "RotationZ" : name;
}
