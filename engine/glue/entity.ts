import type { Scene } from "../app/scene.js";
import { GreenroomError } from "../core/error.js";
import { cos, sin } from "../core/math.js";
import { Entity } from "../world/entity.js";
import { type ClassOf, type GlueObjects, type Instance, objectOf } from "./instance.js";
import type { GlueValues } from "./members.js";
import type { GlueElement } from "./model.js";
import { type Anchor, Pose } from "./objects/object.js";
import { absolute } from "./objects/placed.js";

/** A project at work in one scene. */
export interface GlueContext {
  /** Makes an entity by its Glue name, sets `values` on it, and adds it to the lists that take its kind. */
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

/** @internal */
export interface Family {
  readonly instance: Instance;
  readonly context: GlueContext;
  readonly anchor: Anchor | undefined;
  readonly container: GlueEntity | undefined;
  readonly isManaged: boolean;
}

/**
 * An entity built from data. Extend it to add behaviour: by `onCreate` its objects and variables are there. A field or an
 * accessor whose name starts with a capital is a real member, and takes the variable of that name.
 */
export class GlueEntity<S extends Scene = Scene> extends Entity<S> implements GlueValues {
  /** False hides its objects, and those of the entities inside it. */
  Visible = true;
  /** Where it is drawn in this frame, with its Z in the world. */
  readonly drawn = new Pose();
  #family: Family | undefined;
  #z = 0;
  /** From its anchor. */
  readonly #offset = { x: 0, y: 0, rotation: 0 };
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
    return this.#built.instance.element;
  }

  get objects(): GlueObjects {
    return this.#built.instance.objects;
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
    this.step();
  }

  get Y(): number {
    return this.#family?.anchor ? this.#offset.y : this.y;
  }

  set Y(value: number) {
    this.y = this.#offset.y = value;
    this.step();
  }

  get RotationZ(): number {
    return this.#family?.anchor ? this.#offset.rotation : this.rotation;
  }

  set RotationZ(value: number) {
    this.rotation = this.#offset.rotation = value;
    this.step();
  }

  get Z(): number {
    return this.#z;
  }

  set Z(value: number) {
    if (value !== this.#z) this.node.z = value;
    this.#z = value;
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

  /** Whether its objects are drawn. */
  get isShown(): boolean {
    const family = this.#family;
    return this.Visible && !this.isDestroyed && !!family?.isManaged && (family.container?.isShown ?? true);
  }

  get #built(): Family {
    return this.#family ?? this.#unbuilt();
  }

  /** An object that must exist and be of that class. */
  object<T>(name: string, type: ClassOf<T>): T {
    return objectOf(this.#built.instance, name, type);
  }

  has(name: string): boolean {
    return this.#built.instance.variables.has(absolute(name));
  }

  /** A real member, else a variable that tunnels to an object, else stored data. `T` is not checked. */
  get<T = unknown>(name: string): T {
    return this.#built.instance.variables.get(absolute(name)) as T;
  }

  set(name: string, value: unknown): void {
    this.#built.instance.variables.set(absolute(name), value);
  }

  /** The category is needed only where two have a state of that name. */
  enterState(state: string, category?: string): void {
    this.#built.instance.variables.enterState(state, category);
  }

  /** Destroys the entities inside it too. */
  override destroy(): void {
    super.destroy();
    for (const child of this.#children) child.destroy();
  }

  /** @internal */
  adopt(family: Family): void {
    this.#family = family;
    if (family.container) family.container.#children.push(this);
    this.step();
  }

  /** @internal Its anchor has been posed before it. Only the picture depends on these sines. */
  pose(): void {
    const { drawn } = this;
    const from = this.#family?.anchor?.drawn;
    const offset = this.#offset;
    drawn.x = from ? from.x + from.cos * offset.x - from.sin * offset.y : this.drawX;
    drawn.y = from ? from.y + from.sin * offset.x + from.cos * offset.y : this.drawY;
    drawn.z = from ? from.z + this.#z : this.#z;
    drawn.rotation = from ? from.rotation + offset.rotation : this.drawRotation;
    drawn.cos = Math.cos(drawn.rotation);
    drawn.sin = Math.sin(drawn.rotation);
  }

  /** @internal Catches up with its anchor, and brings its children along. */
  step(): void {
    const anchor = this.#family?.anchor;
    if (anchor) {
      const { x, y, rotation } = this.#offset;
      const c = cos(anchor.rotation);
      const s = sin(anchor.rotation);
      this.x = anchor.x + c * x - s * y;
      this.y = anchor.y + s * x + c * y;
      this.rotation = anchor.rotation + rotation;
    }
    if (anchor instanceof Entity) {
      // With the same motion it is in its place for the next step's collisions too.
      this.velocity.x = anchor.velocity.x;
      this.velocity.y = anchor.velocity.y;
    }
    for (let i = 0; i < this.#children.length; i++) if (!this.#children[i].isDestroyed) this.#children[i].step();
  }

  #unbuilt(): never {
    const fix = 'Make it with glue.spawn("Entities\\\\…"), and use its data from onCreate() on.';
    throw new GreenroomError("NOT_SPAWNED", `${this.constructor.name} has not been built from a Glue entity. ${fix}`);
  }
}
