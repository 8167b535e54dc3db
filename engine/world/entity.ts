import type { Scene } from "../app/scene.js";
import { GreenroomError } from "../core/error.js";
import type { Point } from "../core/geometry.js";
import type { Hasher } from "../core/hasher.js";
import { endDependants, LIFE, type Life } from "../core/life.js";
import { Opaque } from "../core/opaque.js";
import { type Ownable, Scope } from "../core/scope.js";
import { checkFinite, refuse } from "../core/validate.js";
import { Group, type StageNode } from "../stage/node.js";
import { Collider, type ColliderShape } from "./collision/collider.js";
import {
  ALIVE,
  ANGULAR_VELOCITY,
  CEILING,
  DRAG,
  FOOTED,
  GROUND,
  HAS_NODE,
  LEFT_WALL,
  MASS,
  RIGHT_WALL,
  ROTATION,
  STEP_ROTATION,
  STEP_X,
  STEP_Y,
  X,
  Y,
} from "./collision/row.js";
import { EntityState, type Home, type Surroundings } from "./entity-state.js";

/** Enough for gravity to take it below the surface. */
const DROPPING_STEPS = 3;

/** A thing in a `World`. Extend it, and make it with `world.spawn` or a factory. `S` is the class of its scene. */
export class Entity<S extends Scene = Scene> extends Opaque {
  /** For `world.find`, messages and snapshots. It need not be unique. */
  name = "";
  readonly #state: EntityState<Entity>;

  /** A constructor of your own passes this argument on, if its class is pooled. It is what the pool has to reuse. */
  constructor(recycled?: object) {
    super();
    this.#state =
      recycled instanceof Entity ? recycled.#state : recycled instanceof EntityState ? recycled : new EntityState(this);
    // biome-ignore lint/correctness/noConstructorReturn: the only way to run a subclass's field initialisers again
    if (recycled instanceof Entity) return recycled as Entity<S>;
    this.#state.item = this;
  }

  /** @internal */
  static stateOf<T extends Entity>(entity: T): EntityState<T> {
    return entity.#state as EntityState<T>;
  }

  /** @internal */
  get [LIFE](): Life {
    return this.#state;
  }

  /** Counts up from 1 in the order of spawning. A pooled entity gets a new one for each life. */
  get id(): number {
    return this.#state.id;
  }

  get world(): Surroundings["world"] {
    return this.#home.world;
  }

  get scene(): S {
    return this.#home.scene as S;
  }

  /** Setting it is a move, which is drawn blended. To jump, `teleport`. */
  get x(): number {
    return this.#state.x;
  }

  set x(value: number) {
    this.#state.x = value;
  }

  get y(): number {
    return this.#state.y;
  }

  set y(value: number) {
    this.#state.y = value;
  }

  /** In radians, from +x towards +y. */
  get rotation(): number {
    return this.#state.rotation;
  }

  set rotation(value: number) {
    this.#state.rotation = value;
  }

  /** Units a second. */
  get velocity(): Point {
    return this.#state.velocity;
  }

  /** Units a second squared. Gravity goes here. */
  get acceleration(): Point {
    return this.#state.acceleration;
  }

  get angularVelocity(): number {
    return this.#state.angularVelocity;
  }

  set angularVelocity(value: number) {
    const state = this.#state;
    state.numbers[state.row + ANGULAR_VELOCITY] = +value;
  }

  /** The velocity falls by a factor of e to this power each second. 0 by default. */
  get drag(): number {
    return this.#state.drag;
  }

  set drag(value: number) {
    const state = this.#state;
    state.numbers[state.row + DRAG] = +value;
  }

  /** For "move-both" and "bounce": from 0, which gives way to all, to `Infinity`. 1 by default. */
  get mass(): number {
    return this.#state.mass;
  }

  set mass(value: number) {
    const state = this.#state;
    state.numbers[state.row + MASS] =
      value >= 0 ? +value : refuse(`The mass of ${this.#state.label}`, value, "0 or more");
  }

  /** Where it is drawn in this frame, between its last two steps. For drawing it by hand. */
  get drawX(): number {
    const { numbers, row } = this.#state;
    return numbers[row + X] - numbers[row + STEP_X] * this.#home.lag;
  }

  get drawY(): number {
    const { numbers, row } = this.#state;
    return numbers[row + Y] - numbers[row + STEP_Y] * this.#home.lag;
  }

  get drawRotation(): number {
    const { numbers, row } = this.#state;
    return numbers[row + ROTATION] - numbers[row + STEP_ROTATION] * this.#home.lag;
  }

  /** Holds what is attached. The world sets its position and rotation; its z, scale, tint and so on are yours. */
  get node(): Group {
    const state = this.#state;
    if (!state.node) {
      state.node = new Group();
      state.raise(HAS_NODE);
      if (state.isReleased) state.node.destroy();
      else state.home?.root.add(state.node);
    }
    return state.node;
  }

  get colliders(): readonly Collider[] {
    return this.#state.colliders;
  }

  /** Whether a collision of the latest step held it up. */
  get isOnGround(): boolean {
    return this.#state.has(GROUND);
  }

  get isOnCeiling(): boolean {
    return this.#state.has(CEILING);
  }

  /** Whether it ran into a wall on its left in the latest step. */
  get isOnLeftWall(): boolean {
    return this.#state.has(LEFT_WALL);
  }

  get isOnRightWall(): boolean {
    return this.#state.has(RIGHT_WALL);
  }

  /** The entity that it stands on and rides, if any. */
  get platform(): Entity | undefined {
    const item = this.#state.ground?.item;
    return item instanceof Entity ? item : undefined;
  }

  /** True from the call of `destroy()` on. */
  get isDestroyed(): boolean {
    return !this.#state.isAlive;
  }

  get #home(): Home {
    const { home } = this.#state;
    if (home) return home;
    const message = `${this.constructor.name} used its scene before it was spawned, as in a field. Do that in onCreate(), and make it with world.spawn().`;
    throw new GreenroomError("NOT_SPAWNED", message);
  }

  /** Adds a node that moves with it and is destroyed with it, and returns that. */
  attach<T extends StageNode>(node: T): T {
    return this.node.add(node);
  }

  /** Adds a circle (`{ radius }`), a box (`{ width, height }`) or a convex polygon (`{ points }`). */
  addCollider(shape: ColliderShape): Collider {
    const collider = (this.#state.spares?.pop() ?? new Collider()).reset(shape);
    collider[LIFE] = this.#state;
    this.#state.colliders.push(collider);
    this.#state.invalidate();
    return collider;
  }

  /** Takes away a collider that `addCollider` gave. */
  removeCollider(collider: Collider): void {
    const { colliders } = this.#state;
    if (colliders.includes(collider)) colliders.splice(colliders.indexOf(collider), 1);
    this.#state.invalidate();
  }

  /** Adopts a timer, a tween or any clean-up, and ends it when the entity is released. */
  own<T extends Ownable>(item: T): T {
    const state = this.#state;
    state.scope ??= new Scope((thrown) => state.home?.owner.report(`A clean-up of ${state.label}`, thrown));
    if (state.isReleased) state.scope.dispose();
    return state.scope.own(item);
  }

  /** Jumps there: it is not drawn in between, meets nothing on the way, and a following camera cuts with it. */
  teleport(x: number, y: number): void {
    const state = this.#state;
    checkFinite("The y to teleport to", y);
    state.x = checkFinite("The x to teleport to", x);
    state.y = y;
    state.teleports++;
    state.place();
  }

  /** Lets it fall through the one-way platform that it stands on. */
  dropThrough(): void {
    this.#state.dropping = DROPPING_STEPS;
    this.#state.raise(FOOTED);
  }

  /** Stops its collisions, hooks and tweens now, and releases it at the end of the step. Safe anywhere, at any time. */
  destroy(): void {
    const state = this.#state;
    if (!state.isAlive) return;
    const home = this.#home;
    state.lower(ALIVE);
    endDependants(state);
    home.doom(state);
  }

  /** When it is spawned, with its position set. Give it a parameter, and `spawn` asks for a value of that type. */
  onCreate(_args?: unknown): void {}

  /**
   * On each fixed step in which the world moves, after motion and collisions. It runs in the order of spawning, from
   * the first step that began after its own.
   */
  fixedUpdate(_step: number): void {}

  /**
   * When it is released, or its scene unloaded. Its nodes are still there. It comes after the `onEnd` of its contacts.
   */
  onDestroy(): void {}

  /** Adds state of its own to the hash that a replay checks. Its name, pose and motion are there already. */
  hashState?(hasher: Hasher): void;
}
