import { GreenroomError } from "../core/error.js";
import { type Point, type Rect, type Xy, xOf, yOf } from "../core/geometry.js";
import { endDependants, LIFE, type Life } from "../core/life.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { checkChoice } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { BlendMode } from "../graphics/options.js";
import { Children, type Teardown } from "./children.js";
import { STATE } from "./keys.js";
import type { NodeShader } from "./node-shader.js";
import { Box } from "./node-view.js";
import { retrace } from "./place.js";
import { followCamera, rank, reorder } from "./sibling-order.js";
import { carryDown, carryUp, findBounds } from "./space.js";
import { checkShader, restyle, setTint } from "./sprite-record.js";
import { NodeState, nextNode } from "./state.js";

const BLENDS = ["normal", "add", "multiply", "screen"] as const;
/** How many levels of groups are destroyed by nested calls. Those below wait until the calls have returned. */
const DEEPEST_CALLS = 100;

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
export abstract class StageNode extends Opaque {
  /** @internal */
  readonly [STATE]: NodeState = new NodeState(this);

  constructor(options?: NodeOptions) {
    super();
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
    return this[STATE].x;
  }

  set x(value: number) {
    const state = this[STATE];
    if (!Number.isFinite(value)) state.refuse("x", value);
    state.x = value;
    passX(state);
  }

  get y(): number {
    return this[STATE].y;
  }

  set y(value: number) {
    const state = this[STATE];
    if (!Number.isFinite(value)) state.refuse("y", value);
    state.y = value;
    passY(state);
  }

  /** In radians, from +x towards +y: clockwise unless the camera is y-up. */
  get rotation(): number {
    return this[STATE].rotation;
  }

  set rotation(value: number) {
    const state = this[STATE];
    if (!Number.isFinite(value)) state.refuse("rotation", value);
    state.rotation = value;
    passRotation(state);
  }

  get scaleX(): number {
    return this[STATE].scaleX;
  }

  set scaleX(value: number) {
    const state = this[STATE];
    if (!Number.isFinite(value)) state.refuse("scaleX", value);
    state.scaleX = value;
    restyle(state);
  }

  get scaleY(): number {
    return this[STATE].scaleY;
  }

  set scaleY(value: number) {
    const state = this[STATE];
    if (!Number.isFinite(value)) state.refuse("scaleY", value);
    state.scaleY = value;
    restyle(state);
  }

  /** Sets both scales, and reads `scaleX`. */
  get scale(): number {
    return this[STATE].scaleX;
  }

  set scale(value: number) {
    this.scaleX = this.scaleY = value;
  }

  /** Mirrors it about its position. */
  get flipX(): boolean {
    return this[STATE].flipX;
  }

  set flipX(value: boolean) {
    this[STATE].flipX = value;
    restyle(this[STATE]);
  }

  get flipY(): boolean {
    return this[STATE].flipY;
  }

  set flipY(value: boolean) {
    this[STATE].flipY = value;
    restyle(this[STATE]);
  }

  /** From 0 to 1. Multiplies that of all below it. */
  get alpha(): number {
    return this[STATE].alpha;
  }

  set alpha(value: number) {
    const state = this[STATE];
    if (!Number.isFinite(value)) state.refuse("alpha", value);
    state.alpha = value;
    restyle(state);
  }

  /** Multiplies its colours, and those of all below it. */
  get tint(): Color {
    return this[STATE].tint;
  }

  set tint(value: Color) {
    setTint(this[STATE], value, this[STATE].tree?.resources.gpu.device.colors);
    restyle(this[STATE]);
  }

  /** Undefined takes the parent's. */
  get blend(): BlendMode | undefined {
    return this[STATE].blend;
  }

  set blend(value: BlendMode | undefined) {
    const state = this[STATE];
    if (value === state.blend) return;
    state.blend = value === undefined ? value : checkChoice("A node's blend mode", value, BLENDS);
    state.tree?.plan?.reblend(state);
  }

  /** False hides it and all below it. */
  get visible(): boolean {
    return this[STATE].visible;
  }

  set visible(value: boolean) {
    const state = this[STATE];
    if (value === state.visible) return;
    state.visible = value;
    restyle(state);
  }

  /** Among siblings a greater z is drawn on top, and equals in the order that they were added. */
  get z(): number {
    return this[STATE].z;
  }

  set z(value: number) {
    const state = this[STATE];
    if (value === state.z) return;
    if (!Number.isFinite(value)) state.refuse("z", value);
    state.z = value;
    reorder(state);
  }

  /** The group that holds it, if any. */
  get parent(): Group | undefined {
    const { parent } = this[STATE];
    return (parent?.holdsMask ? parent.parent : parent)?.node as Group | undefined;
  }

  /** True once it, a group round it or its scene has ended. It cannot be added again. */
  get destroyed(): boolean {
    return this[STATE].isDestroyed;
  }

  /** From its own coordinates to the world's. `out` may be `point`. */
  toWorld(point: Xy, out: Point = { x: 0, y: 0 }): Point {
    out.x = xOf(point);
    out.y = yOf(point);
    return carryUp(this[STATE], out);
  }

  /** From the world's coordinates to its own. Not finite under a scale of 0. */
  toLocal(point: Xy, out: Point = { x: 0, y: 0 }): Point {
    out.x = xOf(point);
    out.y = yOf(point);
    return carryDown(this[STATE], out);
  }

  /**
   * The upright box round it in the world. With nothing to measure, an empty box at its position. It takes the
   * direction of y from the camera of `stage.pipeline`.
   */
  bounds(out: Rect = { x: 0, y: 0, width: 0, height: 0 }): Rect {
    if (findBounds(this[STATE], out)) return out;
    out.x = out.y = out.width = out.height = 0;
    carryUp(this[STATE], out);
    return out;
  }

  /** The box round it in its own coordinates. */
  localBounds(out: Rect = { x: 0, y: 0, width: 0, height: 0 }): Rect {
    if (!this.measure(out)) out.x = out.y = out.width = out.height = 0;
    return out;
  }

  /** Whether a point of the world lies in its own box, which turns with it. */
  contains(point: Xy): boolean {
    const box = new Box();
    const { x, y } = this.toLocal(point, box);
    return this.measure(box) && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
  }

  /** Takes it from its parent. It can be added again. */
  remove(): void {
    const state = this[STATE];
    const { parent } = state;
    if (!parent) return;
    state.tree?.leave(state);
    parent.children?.remove(state);
    state.parent = undefined;
    if (parent.holdsMask && parent.parent) relayer(parent.parent);
  }

  /** Ends it, all below it and their tweens. Safe at any moment and any number of times. Textures are left alone. */
  destroy(): void {
    this.remove();
    this[STATE].isDestroyed = true;
    endDependants(this[STATE]);
  }

  /** Writes the box round its content, in its own coordinates. Returns false if it has none. */
  abstract measure(out: Rect): boolean;

  /** @internal */
  get [LIFE](): Life {
    return this[STATE];
  }
}

/** The options of a `Group`. */
export interface GroupOptions extends NodeOptions {
  cullBounds?: Rect;
  sortByY?: boolean;
  mask?: StageNode;
  shader?: NodeShader;
}

/** Holds other nodes, which move, turn, scale, fade and hide with it. */
export class Group extends StageNode {
  readonly #children = new Children<NodeState>();
  /** That of the stage which it was on, while it is being destroyed. */
  #formerOwner: Owner | undefined;

  constructor(options?: GroupOptions) {
    super(options);
    this[STATE].children = this.#children;
    this.#children.cullBounds = options?.cullBounds;
    if (options?.sortByY) this.sortByY = true;
    if (options?.mask !== undefined) this.mask = options.mask;
    if (options?.shader !== undefined) this.shader = options.shader;
  }

  /**
   * A node whose alpha decides how much of the group shows. It is placed in the group's coordinates, and not drawn. It
   * is taken from any parent, is not among the `children`, and is destroyed with the group.
   */
  get mask(): StageNode | undefined {
    return this.#children.maskHolder?.children?.from(0)?.node as StageNode | undefined;
  }

  set mask(value: StageNode | undefined) {
    const before = this.mask;
    if (value === before) return;
    if (value !== undefined) {
      if (!this.#children.maskHolder) {
        const holder = new Group()[STATE];
        holder.z = Infinity;
        this.add(holder.node as Group);
        this.#children.maskHolder = holder;
      }
      (this.#children.maskHolder.node as Group).add(value);
      relayer(this[STATE]);
    }
    before?.remove();
  }

  /** Works out the pixels of the group, drawn as one picture the size of the view. */
  get shader(): NodeShader | undefined {
    return this[STATE].shader as NodeShader | undefined;
  }

  set shader(value: NodeShader | undefined) {
    if (value === this.shader) return;
    this[STATE].shader = checkShader(this[STATE], value);
    relayer(this[STATE]);
  }

  /**
   * Whether children of equal z are drawn by their y, from the top of the screen down, and then as they were added. A
   * few that pass others are moved one by one; when many do, the group is sorted once.
   */
  get sortByY(): boolean {
    return this.#children.sortsByY;
  }

  set sortByY(value: boolean) {
    this.#children.sortsByY = !!value;
    rank(this[STATE]);
  }

  /** From back to front. The array never changes, so it is safe to add and remove while looping over it. */
  get children(): readonly StageNode[] {
    followCamera(this[STATE]);
    this.#children.snapshot ??= this.#children
      .ordered()
      .filter((child) => !child.holdsMask)
      .map((child) => child.node);
    return this.#children.snapshot as readonly StageNode[];
  }

  /** A box in its own coordinates. While that is out of sight, nothing in the group is drawn or costs anything. */
  get cullBounds(): Rect | undefined {
    return this.#children.cullBounds;
  }

  set cullBounds(value: Rect | undefined) {
    if (!value !== !this.#children.cullBounds) retrace(this[STATE]);
    this.#children.cullBounds = value;
  }

  /** Puts a node above those of equal z, taking it from any other parent, and returns it. Its own numbers are kept. */
  add<T extends StageNode>(node: T): T {
    const state = this[STATE];
    if (!(node instanceof StageNode)) this[STATE].refuse("new child", node, "a node, such as a Sprite");
    const child = node[STATE];
    if (child.isDestroyed || state.isDestroyed) {
      const what = child.isDestroyed ? "it" : "the group";
      const message = `Cannot add ${child.label} to ${state.label}: ${what} was destroyed, or its scene unloaded. To use a node again, remove() it instead.`;
      throw new GreenroomError("NODE_DESTROYED", message);
    }
    let above: NodeState | undefined = child.children?.count || child === state ? state : undefined;
    while (above && above !== child) above = above.parent;
    if (above || (child.tree && !child.parent)) {
      const why = above ? "it would be inside itself. Take the inner group out first" : "it is the root of a stage";
      throw new GreenroomError("NODE_CYCLE", `Cannot add ${child.label} to ${state.label}: ${why}.`);
    }
    node.remove();
    child.parent = state;
    this.#children.add(child);
    state.tree?.enter(child);
    return node;
  }

  /** Destroys all its children. */
  clear(): void {
    const { teardown } = this.#children;
    this.#children.teardown = undefined;
    if (teardown) {
      if (teardown.depth < DEEPEST_CALLS) this.#clearWithin(teardown);
      else teardown.waiting.push(this);
      return;
    }
    const whole: Teardown = { depth: 0, waiting: [this], owner: this[STATE].tree?.owner ?? this.#formerOwner };
    for (let group = whole.waiting.pop(); group; group = whole.waiting.pop()) (group as Group).#clearWithin(whole);
  }

  /** Whether the point lies in any visible child, and in the mask if there is one. */
  override contains(given: Xy): boolean {
    // A child's own `contains` may know only this form.
    const point = "x" in given ? given : { x: xOf(given), y: yOf(given) };
    const top = this[STATE];
    for (let state = nextNode(top, top, this.#admits(point)); state; ) {
      const node = state.node as StageNode;
      const isPlainGroup = node.contains === Group.prototype.contains;
      if (state.visible && !isPlainGroup && node.contains(point)) return true;
      state = nextNode(state, top, state.visible && isPlainGroup && !state.holdsMask && (node as Group).#admits(point));
    }
    return false;
  }

  override destroy(): void {
    this.#formerOwner = this[STATE].tree?.owner;
    super.destroy();
    this.clear();
    this.#formerOwner = undefined;
    (this.#children.maskHolder?.node as Group | undefined)?.destroy();
  }

  measure(out: Rect): boolean {
    return findBounds(this[STATE], out, this[STATE]);
  }

  #admits(point: Readonly<Point>): boolean {
    return this.mask?.contains(point) ?? true;
  }

  /** Through each child's own `destroy`, which a subclass may override. */
  #clearWithin(teardown: Teardown): void {
    teardown.depth++;
    for (const child of this.children) {
      const { parent, children } = child[STATE];
      if (parent !== this[STATE]) continue;
      if (children) children.teardown = teardown;
      try {
        const result: unknown = child.destroy();
        teardown.owner?.watch("A node's destroy()", result, true);
      } finally {
        if (children) children.teardown = undefined;
      }
    }
    teardown.depth--;
  }
}

// These are apart from the setters, which are then so short that V8 always inlines them, and never boxes their numbers.

function passX(state: NodeState): void {
  if (state.store) state.store.edit(state.block)[state.at] = state.x;
  else state.place?.move();
}

function passY(state: NodeState): void {
  if (state.store) state.store.edit(state.block)[state.at + 1] = state.y;
  else state.place?.move();
  if (state.yWeight) reorder(state);
}

function passRotation(state: NodeState): void {
  if (state.store) state.store.edit(state.block)[state.at + 2] = state.rotation;
  else state.place?.move();
}

/** A group may have become a layer, or stopped being one. */
function relayer(group: NodeState): void {
  retrace(group);
  group.tree?.plan?.reblend(group);
}
