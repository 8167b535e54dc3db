import { GreenroomError } from "../core/error.js";
import type { Point, Rect } from "../core/geometry.js";
import { checkChoice, refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { BlendMode } from "../graphics/options.js";
import { Box } from "./node-view.js";
import { carryDown, carryUp, findBounds } from "./space.js";
import { edit, restyle, setTint } from "./sprite-record.js";
import { Children, NodeState } from "./state.js";

const BLENDS = ["normal", "add", "multiply", "screen"] as const;

/** The starting values of a node's members of the same names. `scale` multiplies `scaleX` and `scaleY`. */
export type NodeOptions = Partial<
  Pick<
    StageNode,
    | "x"
    | "y"
    | "z"
    | "rotation"
    | "scale"
    | "scaleX"
    | "scaleY"
    | "flipX"
    | "flipY"
    | "alpha"
    | "tint"
    | "blend"
    | "visible"
  >
>;

/** Anything on a stage. Its numbers are relative to its parent. To make a kind of your own, extend `CustomNode`. */
export abstract class StageNode {
  /** @internal */
  readonly state: NodeState = new NodeState(this);

  constructor(options?: NodeOptions) {
    if (!options) return;
    const { x, y, z, rotation, scale, scaleX, scaleY, flipX, flipY, alpha, tint, blend, visible } = options;
    if (x !== undefined) this.x = x;
    if (y !== undefined) this.y = y;
    if (z !== undefined) this.z = z;
    if (rotation !== undefined) this.rotation = rotation;
    if ((scale ?? scaleX) !== undefined) this.scaleX = (scale ?? 1) * (scaleX ?? 1);
    if ((scale ?? scaleY) !== undefined) this.scaleY = (scale ?? 1) * (scaleY ?? 1);
    if (flipX) this.flipX = true;
    if (flipY) this.flipY = true;
    if (alpha !== undefined) this.alpha = alpha;
    if (tint !== undefined) this.tint = tint;
    if (blend !== undefined) this.blend = blend;
    if (visible !== undefined) this.visible = visible;
  }

  get x(): number {
    return this.state.x;
  }

  set x(value: number) {
    const { state } = this;
    if (!Number.isFinite(value)) this.refuse("x", value);
    state.x = value;
    if (state.list) edit(state.list)[state.at] = value;
  }

  get y(): number {
    return this.state.y;
  }

  set y(value: number) {
    const { state } = this;
    if (!Number.isFinite(value)) this.refuse("y", value);
    state.y = value;
    if (state.list) edit(state.list)[state.at + 1] = value;
  }

  /** In radians, from +x towards +y: clockwise unless the camera is y-up. */
  get rotation(): number {
    return this.state.rotation;
  }

  set rotation(value: number) {
    const { state } = this;
    if (!Number.isFinite(value)) this.refuse("rotation", value);
    state.rotation = value;
    if (state.list) edit(state.list)[state.at + 2] = value;
  }

  get scaleX(): number {
    return this.state.scaleX;
  }

  set scaleX(value: number) {
    const { state } = this;
    if (!Number.isFinite(value)) this.refuse("scaleX", value);
    state.scaleX = value;
    restyle(state);
  }

  get scaleY(): number {
    return this.state.scaleY;
  }

  set scaleY(value: number) {
    const { state } = this;
    if (!Number.isFinite(value)) this.refuse("scaleY", value);
    state.scaleY = value;
    restyle(state);
  }

  /** Sets both scales, and reads `scaleX`. */
  get scale(): number {
    return this.state.scaleX;
  }

  set scale(value: number) {
    this.scaleX = this.scaleY = value;
  }

  /** Mirrors it about its position. */
  get flipX(): boolean {
    return this.state.flipX;
  }

  set flipX(value: boolean) {
    this.state.flipX = value;
    restyle(this.state);
  }

  get flipY(): boolean {
    return this.state.flipY;
  }

  set flipY(value: boolean) {
    this.state.flipY = value;
    restyle(this.state);
  }

  /** From 0 to 1. Multiplies that of all below it. */
  get alpha(): number {
    return this.state.alpha;
  }

  set alpha(value: number) {
    const { state } = this;
    if (!Number.isFinite(value)) this.refuse("alpha", value);
    state.alpha = value;
    restyle(state);
  }

  /** Multiplies its colours, and those of all below it. */
  get tint(): Color {
    return this.state.tint;
  }

  set tint(value: Color) {
    setTint(this.state, value, this.state.tree?.resources.gpu.device.colors);
    restyle(this.state);
  }

  /** Undefined takes the parent's. */
  get blend(): BlendMode | undefined {
    return this.state.blend;
  }

  set blend(value: BlendMode | undefined) {
    const { state } = this;
    if (value === state.blend) return;
    state.blend = value === undefined ? value : checkChoice("A node's blend mode", value, BLENDS);
    if (state.tree) state.tree.isStale = true;
  }

  /** False hides it and all below it. */
  get visible(): boolean {
    return this.state.visible;
  }

  set visible(value: boolean) {
    const { state } = this;
    if (value === state.visible) return;
    state.visible = value;
    if (state.children && state.tree) state.tree.isStale = true;
    restyle(state);
  }

  /** Among siblings a greater z is drawn on top, and equals in the order that they were added. */
  get z(): number {
    return this.state.z;
  }

  set z(value: number) {
    const { state } = this;
    if (value === state.z) return;
    if (!Number.isFinite(value)) this.refuse("z", value);
    state.z = value;
    const siblings = state.parent?.children;
    if (!siblings) return;
    siblings.isSorted = false;
    siblings.snapshot = undefined;
    if (state.tree) state.tree.isStale = true;
  }

  get parent(): Group | undefined {
    return this.state.parent?.node as Group | undefined;
  }

  get destroyed(): boolean {
    return this.state.isDestroyed;
  }

  /** From its own coordinates to the world's. `out` may be `point`. */
  toWorld(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = point.x;
    out.y = point.y;
    return carryUp(this.state, out);
  }

  /** From the world's coordinates to its own. Not finite under a scale of 0. */
  toLocal(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = point.x;
    out.y = point.y;
    return carryDown(this.state, out);
  }

  /** The upright box round it in the world. With nothing to measure, an empty box at its position. */
  bounds(out: Rect = { x: 0, y: 0, width: 0, height: 0 }): Rect {
    if (findBounds(this.state, out)) return out;
    out.x = out.y = out.width = out.height = 0;
    carryUp(this.state, out);
    return out;
  }

  /** The box round it in its own coordinates. */
  localBounds(out: Rect = { x: 0, y: 0, width: 0, height: 0 }): Rect {
    if (!this.measure(out)) out.x = out.y = out.width = out.height = 0;
    return out;
  }

  /** Whether a point of the world lies in its own box, which turns with it. */
  contains(point: Readonly<Point>): boolean {
    const box = new Box();
    const { x, y } = this.toLocal(point, box);
    return this.measure(box) && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
  }

  /** Takes it from its parent. It can be added again. */
  remove(): void {
    const { state } = this;
    if (!state.parent) return;
    state.tree?.leave(state);
    state.parent.children?.remove(state);
    state.parent = undefined;
  }

  /** Removes it and all below it for good. Safe at any moment and any number of times. Textures are left alone. */
  destroy(): void {
    this.remove();
    this.state.isDestroyed = true;
  }

  /** Writes the box round its content, in its own coordinates. Returns false if it has none. */
  abstract measure(out: Rect): boolean;

  /** @internal Names it in errors. */
  get label(): string {
    return `a ${this.constructor.name}${this.state.tree ? ` of ${this.state.tree.label}` : ""}`;
  }

  /** @internal */
  protected refuse(member: string, value: unknown, expected = "a finite number"): never {
    return refuse(`The ${member} of ${this.label}`, value, expected);
  }
}

/** Holds other nodes, which move, turn, scale, fade and hide with it. */
export class Group extends StageNode {
  readonly #children = new Children();

  constructor(options?: NodeOptions & { cullBounds?: Rect }) {
    super(options);
    this.state.children = this.#children;
    this.#children.cullBounds = options?.cullBounds;
  }

  /** From back to front. The array never changes, so it is safe to add and remove while looping over it. */
  get children(): readonly StageNode[] {
    this.#children.snapshot ??= this.#children.ordered().map((child) => child.node);
    return this.#children.snapshot as readonly StageNode[];
  }

  /** A box in its own coordinates. While that is out of sight, nothing in the group is drawn or costs anything. */
  get cullBounds(): Rect | undefined {
    return this.#children.cullBounds;
  }

  set cullBounds(value: Rect | undefined) {
    if (!value !== !this.#children.cullBounds && this.state.tree) this.state.tree.isStale = true;
    this.#children.cullBounds = value;
  }

  /** Puts a node above those of equal z, taking it from any other parent, and returns it. Its own numbers are kept. */
  add<T extends StageNode>(node: T): T {
    const { state } = this;
    if (!(node instanceof StageNode)) this.refuse("new child", node, "a node, such as a Sprite");
    const child = node.state;
    if (child.isDestroyed || state.isDestroyed) {
      const what = child.isDestroyed ? "it" : "the group";
      const message = `Cannot add ${node.label} to ${this.label}: ${what} was destroyed, or its scene unloaded. To use a node again, remove() it instead.`;
      throw new GreenroomError("NODE_DESTROYED", message);
    }
    let above: NodeState | undefined = child.children && state;
    while (above && above !== child) above = above.parent;
    if (above || (child.tree && !child.parent)) {
      const why = above ? "it would be inside itself. Take the inner group out first" : "it is the root of a stage";
      throw new GreenroomError("NODE_CYCLE", `Cannot add ${node.label} to ${this.label}: ${why}.`);
    }
    node.remove();
    child.parent = state;
    this.#children.add(child);
    state.tree?.enter(child);
    return node;
  }

  /** Destroys all its children. */
  clear(): void {
    for (const child of this.children) if (child.state.parent === this.state) child.destroy();
  }

  /** Whether the point lies in any visible child. */
  override contains(point: Readonly<Point>): boolean {
    return this.children.some((child) => child.visible && child.contains(point));
  }

  override destroy(): void {
    super.destroy();
    this.clear();
  }

  measure(out: Rect): boolean {
    return findBounds(this.state, out, this.state);
  }
}
