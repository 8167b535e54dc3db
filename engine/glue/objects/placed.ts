import { checkFinite } from "../../core/validate.js";
import { StageNode } from "../../stage/node.js";
import { DRAWN, HAS_PICTURE, IS_SHAPE, IS_UPRIGHT } from "../keys.js";
import { absolute } from "../members.js";
import { GlueObject, type ObjectSite } from "./object.js";
import { Offset, Pose } from "./pose.js";

/** Added to the z of shapes, which are drawn over the sprites and maps of their layer. */
export const SHAPE_DEPTH = 1e7;

/** The `SortType` of each layer that has been given one. */
export const SORTING: WeakMap<StageNode, string> = /* @__PURE__ */ new WeakMap();

/** Small enough that no height in a level amounts to a step in Z, or puts a sprite under a map's layer. */
const DEPTH_OF_Y = 2 ** -30;
const ORIGIN = /* @__PURE__ */ new Pose();
const scratch = /* @__PURE__ */ new Pose();
/** Called directly, since `node.x = …` allocates its number where the node may be of many classes. */
const setX = /* @__PURE__ */ setterOf("x");
const setY = /* @__PURE__ */ setterOf("y");
const setZ = /* @__PURE__ */ setterOf("z");
const setRotation = /* @__PURE__ */ setterOf("rotation");

/**
 * An object with a position and a node. When it is attached, its position is an offset. The node is a child of the layer
 * and not of the entity, because Glue sorts all of a layer by its Z in the world.
 */
export class PlacedObject<Node extends StageNode = StageNode> extends GlueObject {
  Visible = true;
  /** True shows it even while its entity's `Visible` is false. */
  IgnoresParentVisibility = false;
  readonly #offset = new Offset();
  #node: Node | undefined;

  constructor(site: ObjectSite) {
    super(site);
    site.beforeDraw(this);
  }

  /** Its position, rotation, z and visibility are written before each picture. Its tint and blend are yours. */
  get node(): Node | undefined {
    return this.#node;
  }

  get X(): number {
    return this.#offset.x;
  }

  set X(value: number) {
    this.#offset.x = checkFinite("X", value);
    this.changed();
  }

  get Y(): number {
    return this.#offset.y;
  }

  set Y(value: number) {
    this.#offset.y = checkFinite("Y", value);
    this.changed();
  }

  get Z(): number {
    return this.#offset.z;
  }

  set Z(value: number) {
    this.#offset.z = checkFinite("Z", value);
  }

  /** In radians, counter-clockwise. */
  get RotationZ(): number {
    return this.#offset.rotation;
  }

  set RotationZ(value: number) {
    this.#offset.rotation = checkFinite("RotationZ", value);
    this.changed();
  }

  get ParentRotationChangesPosition(): boolean {
    return this.#offset.swings;
  }

  set ParentRotationChangesPosition(value: boolean) {
    this.#offset.swings = value;
    this.changed();
  }

  get ParentRotationChangesRotation(): boolean {
    return this.#offset.turns;
  }

  set ParentRotationChangesRotation(value: boolean) {
    this.#offset.turns = value;
    this.changed();
  }

  /** Frees it from its entity's position. A collider then catches up after each step. */
  get IgnoreParentPosition(): boolean {
    return !this.#offset.follows;
  }

  set IgnoreParentPosition(value: boolean) {
    this.#offset.follows = !value;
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
    const { anchor, entity, definition, layer } = this.site;
    this.#offset.resolve(anchor?.drawn ?? ORIGIN, scratch);
    const sorting = SORTING.get(layer);
    if (sorting === "ZSecondaryParentY") scratch.z -= (anchor ? anchor.drawn.y : scratch.y) * DEPTH_OF_Y;
    else if (sorting === "None" || sorting === "Texture") scratch.z = 0;
    place(node, scratch, this[IS_SHAPE], this[IS_UPRIGHT]);
    const isShown = !entity || (this.IgnoresParentVisibility ? entity.isManaged : entity.isShown);
    node.visible = this.Visible && definition.isManaged && this[HAS_PICTURE] && isShown;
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

  /** @internal Where it is drawn in the world. The next object to be posed overwrites it. */
  protected get [DRAWN](): Readonly<Pose> {
    this.#offset.resolve(this.site.anchor?.drawn ?? ORIGIN, scratch);
    return scratch;
  }

  /** @internal */
  protected get [IS_SHAPE](): boolean {
    return false;
  }

  /** @internal */
  protected get [IS_UPRIGHT](): boolean {
    return false;
  }

  /** @internal */
  protected get [HAS_PICTURE](): boolean {
    return true;
  }
}

function place(node: StageNode, { x, y, z, rotation }: Pose, isShape: boolean, isUpright: boolean): void {
  // The world reports an entity that has gone out of bounds, and mends it on its next step.
  if (!Number.isFinite(x + y + z + rotation)) return;
  setX.call(node, x);
  setY.call(node, y);
  setZ.call(node, isShape ? z + SHAPE_DEPTH : z);
  setRotation.call(node, isUpright ? 0 : rotation);
}

function setterOf(name: keyof StageNode): (this: StageNode, value: number) => void {
  return Object.getOwnPropertyDescriptor(StageNode.prototype, name)?.set as (value: number) => void;
}
