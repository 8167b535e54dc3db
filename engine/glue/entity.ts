import type { Scene } from "../app/scene.js";
import { GreenroomError } from "../core/error.js";
import { cos, sin } from "../core/math.js";
import { Entity } from "../world/entity.js";
import type { PlatformerMovement } from "../world/platformer-movement.js";
import type { TopDownMovement } from "../world/top-down-movement.js";
import { type Assembly, type ClassOf, type GlueObjects, objectOf } from "./assembly.js";
import { ADOPT, POSE, STEP } from "./keys.js";
import type { GlueValues } from "./members.js";
import type { GlueElement } from "./model.js";
import { type Anchor, Offset, Pose } from "./objects/pose.js";

/** A project at work in one scene. */
export interface GlueContext {
  /**
   * Makes an entity by its Glue name, sets `values` on it, and adds it to those of the screen's lists of its kind that
   * are associated with a factory.
   */
  spawn<T extends GlueEntity = GlueEntity>(
    name: string,
    x?: number,
    y?: number,
    values?: Readonly<Record<string, unknown>>,
  ): T;
  /** A loaded asset by its short name, among the files of `element` (default: the screen) and the global ones. */
  file<T = unknown>(name: string, element?: string): T | undefined;
  /** The URL of one, for kinds that the game loads itself, such as sounds. */
  fileUrl(name: string, element?: string): string | undefined;
}

/** @internal What `spawn` gives an entity, to be built by before its `onCreate`. */
export class Birth {
  readonly build: (entity: GlueEntity) => boolean;

  constructor(build: (entity: GlueEntity) => boolean) {
    this.build = build;
  }
}

/** @internal What an entity was built from, and what it belongs to. */
export interface Family {
  readonly assembly: Assembly;
  readonly context: GlueContext;
  readonly anchor: Anchor | undefined;
  readonly container: GlueEntity | undefined;
  readonly isManaged: boolean;
}

/**
 * An entity built from data. Extend it to add behaviour: by `onCreate` its objects and variables are there. A field or
 * an accessor whose name starts with a capital is a real member, and takes the variable of that name. If its base is an
 * engine type such as `Sprite`, it has that type's members too.
 */
export class GlueEntity<S extends Scene = Scene> extends Entity<S> implements GlueValues {
  /** False hides its objects, and those of the entities inside it. */
  Visible = true;
  /** True shows it even while its container is hidden. */
  IgnoresParentVisibility = false;
  /** Where it is drawn in this frame, with its Z in the world. */
  readonly drawn = new Pose();
  /** What the editor's platformer or top-down movement became. It is stepped after `fixedUpdate`, until it is unset. */
  builtInMovement: PlatformerMovement | TopDownMovement | undefined;
  #family: Family | undefined;
  /** From its anchor. Without one only its z counts. */
  readonly #offset = new Offset();
  readonly #children: GlueEntity[] = [];

  constructor() {
    super();
    // In front of the subclass's hook, so that it need not call this class's.
    const { onCreate } = this;
    this.onCreate = (birth?: unknown): unknown => {
      if (birth instanceof Birth) return birth.build(this) ? onCreate.call(this) : undefined;
      this.destroy();
      return this.#unbuilt();
    };
  }

  get element(): GlueElement {
    return this.#built.assembly.element;
  }

  get objects(): GlueObjects {
    return this.#built.assembly.objects;
  }

  get glue(): GlueContext {
    return this.#built.context;
  }

  /** `x`, or its offset if it is attached. So too `Y`, `Z` and `RotationZ`. */
  get X(): number {
    return this.#family?.anchor ? this.#offset.x : this.x;
  }

  set X(value: number) {
    this.x = this.#offset.x = value;
    this[STEP]();
  }

  get Y(): number {
    return this.#family?.anchor ? this.#offset.y : this.y;
  }

  set Y(value: number) {
    this.y = this.#offset.y = value;
    this[STEP]();
  }

  get RotationZ(): number {
    return this.#family?.anchor ? this.#offset.rotation : this.rotation;
  }

  set RotationZ(value: number) {
    this.rotation = this.#offset.rotation = value;
    this[STEP]();
  }

  get Z(): number {
    return this.#offset.z;
  }

  set Z(value: number) {
    if (value !== this.#offset.z) this.node.z = value;
    this.#offset.z = value;
  }

  get ParentRotationChangesPosition(): boolean {
    return this.#offset.swings;
  }

  set ParentRotationChangesPosition(value: boolean) {
    this.#offset.swings = value;
    this[STEP]();
  }

  get ParentRotationChangesRotation(): boolean {
    return this.#offset.turns;
  }

  set ParentRotationChangesRotation(value: boolean) {
    this.#offset.turns = value;
    this[STEP]();
  }

  get IgnoreParentPosition(): boolean {
    return !this.#offset.follows;
  }

  set IgnoreParentPosition(value: boolean) {
    this.#offset.follows = !value;
    this[STEP]();
  }

  get XVelocity(): number {
    return this.velocity.x;
  }

  set XVelocity(value: number) {
    this.velocity.x = value;
  }

  get YVelocity(): number {
    return this.velocity.y;
  }

  set YVelocity(value: number) {
    this.velocity.y = value;
  }

  get XAcceleration(): number {
    return this.acceleration.x;
  }

  set XAcceleration(value: number) {
    this.acceleration.x = value;
  }

  get YAcceleration(): number {
    return this.acceleration.y;
  }

  set YAcceleration(value: number) {
    this.acceleration.y = value;
  }

  get RotationZVelocity(): number {
    return this.angularVelocity;
  }

  set RotationZVelocity(value: number) {
    this.angularVelocity = value;
  }

  get Drag(): number {
    return this.drag;
  }

  set Drag(value: number) {
    this.drag = value;
  }

  get Name(): string {
    return this.name;
  }

  set Name(value: string) {
    this.name = value;
  }

  /** False if it is destroyed, or if Glue does not add it, or its container, to the managers. Then it is never drawn. */
  get isManaged(): boolean {
    const family = this.#family;
    return !this.isDestroyed && !!family?.isManaged && (family.container?.isManaged ?? true);
  }

  /** Whether its objects are drawn. */
  get isShown(): boolean {
    return (
      this.Visible && this.isManaged && (this.IgnoresParentVisibility || (this.#family?.container?.isShown ?? true))
    );
  }

  get #built(): Family {
    return this.#family ?? this.#unbuilt();
  }

  /** An object that must exist and be of that class. */
  object<T>(name: string, type: ClassOf<T>): T {
    return objectOf(this.#built.assembly, name, type);
  }

  has(name: string): boolean {
    return this.#built.assembly.variables.has(name);
  }

  /** A real member, else a variable that tunnels to an object, else stored data. `T` is not checked. */
  get<T = unknown>(name: string): T {
    return this.#built.assembly.variables.get(name) as T;
  }

  set(name: string, value: unknown): void {
    this.#built.assembly.variables.set(name, value);
  }

  /**
   * Writes every variable that the category does not exclude: the state's value, else its default. The category is
   * needed only where two have a state of that name. `CurrentState` and `Current<Category>State` read and enter states
   * too.
   */
  enterState(state: string, category?: string): void {
    this.#built.assembly.variables.enterState(state, category);
  }

  /** Destroys the entities inside it too. */
  override destroy(): void {
    super.destroy();
    for (const child of this.#children) child.destroy();
  }

  /** @internal */
  [ADOPT](family: Family): void {
    this.#family = family;
    if (family.container) family.container.#children.push(this);
    this[STEP]();
  }

  /** @internal Its anchor has been posed before it. Only the picture depends on these sines. */
  [POSE](): void {
    const { drawn } = this;
    const from = this.#family?.anchor?.drawn;
    if (from) this.#offset.resolve(from, drawn);
    else {
      // Through `super`, whose accessors are the same for every subclass, so that their numbers are not allocated.
      drawn.x = super.drawX;
      drawn.y = super.drawY;
      drawn.z = this.#offset.z;
      drawn.rotation = super.drawRotation;
    }
    drawn.cos = Math.cos(drawn.rotation);
    drawn.sin = Math.sin(drawn.rotation);
  }

  /** @internal Catches up with its anchor, and brings its children along. */
  [STEP](): void {
    const anchor = this.#family?.anchor;
    if (anchor) {
      const { x, y, rotation, swings, turns, follows } = this.#offset;
      const c = swings ? cos(anchor.rotation) : 1;
      const s = swings ? sin(anchor.rotation) : 0;
      this.x = follows ? anchor.x + c * x - s * y : x;
      this.y = follows ? anchor.y + s * x + c * y : y;
      this.rotation = turns ? anchor.rotation + rotation : rotation;
    }
    if (anchor instanceof Entity && this.#offset.follows) {
      // With the same motion it is in its place for the next step's collisions too.
      this.velocity.x = anchor.velocity.x;
      this.velocity.y = anchor.velocity.y;
    }
    for (let i = 0; i < this.#children.length; i++) if (!this.#children[i].isDestroyed) this.#children[i][STEP]();
  }

  #unbuilt(): never {
    const fix = 'Make it with glue.spawn("Entities\\\\…"), and use its data from onCreate() on.';
    throw new GreenroomError("NOT_SPAWNED", `${this.constructor.name} has not been built from a Glue entity. ${fix}`);
  }
}
