import type { Scene } from "../app/scene.js";
import type { Owner } from "../core/owner.js";
import type { Scope } from "../core/scope.js";
import type { Group } from "../stage/node.js";
import { Body } from "./collision/body.js";
import type { Collider } from "./collision/collider.js";

/** Where an entity lives. world.ts adds `world` to it, since that file imports entities and imports point one way. */
export interface Surroundings {
  readonly scene: Scene;
}

/** @internal What entities need from their world. */
export interface Home extends Surroundings {
  readonly owner: Owner;
  /** Where entities' nodes go. */
  readonly root: Group;
  /** The seconds that the present step moves the world by: 0 if it stands still. */
  readonly step: number;
  /** How far the picture lies behind the latest step: 0 to 1 steps. */
  readonly lag: number;
  /** Queues a destroyed entity for release. */
  doom(state: EntityState): void;
}

/** @internal */
export interface EntityHooks {
  name: string;
  onCreate(args?: unknown): unknown;
  fixedUpdate(step: number): unknown;
  onDestroy(): unknown;
}

/** @internal The engine's side of an entity. */
export class EntityState<Item extends EntityHooks = EntityHooks> extends Body<Item> {
  home: Home | undefined;
  node: Group | undefined;
  scope: Scope | undefined;
  /** Where it goes once it is released, if it is pooled. */
  pool: { give(state: EntityState): void } | undefined;
  /** Colliders of an earlier life. */
  spares: Collider[] | undefined;
  isReleased = false;
  /** Placed and not moved since: nothing is swept or blended from where it was before. */
  isPlaced = true;
  teleports = 0;
  isReported = false;
  /** Whether this step's ride on a platform is still to be added. */
  isRiding = false;

  /** The pose when last seen, at the end of a step or a frame. */
  seenX = 0;
  seenY = 0;
  seenRotation = 0;
  /** How the pose changed in the latest step. Only pictures depend on these six. */
  stepX = 0;
  stepY = 0;
  stepRotation = 0;

  /** `exp(-decay)`, kept because it seldom changes. */
  decay = 0;
  damping = 1;

  /** Names it in errors. */
  get label(): string {
    const { constructor: type, name } = this.item;
    return name ? `${type.name} "${name}"` : type.name;
  }

  /** Forgets where it came from. */
  place(): void {
    this.isPlaced = true;
    this.startX = this.seenX = this.x;
    this.startY = this.seenY = this.y;
    this.seenRotation = this.rotation;
    this.stepX = this.stepY = this.stepRotation = 0;
    this.touching = 0;
    this.ground = this.groundFinder = this.formerGroundFinder = undefined;
  }

  /** Makes it as new, for its next life. */
  reset(): void {
    const { velocity, acceleration, colliders } = this;
    this.x = this.y = this.rotation = this.angularVelocity = this.drag = this.dropping = 0;
    velocity.x = velocity.y = acceleration.x = acceleration.y = 0;
    this.mass = 1;
    this.isAlive = this.isStale = true;
    this.isReleased = this.isReported = this.isRiding = false;
    this.home = this.node = this.scope = undefined;
    this.spares ??= [];
    for (let collider = colliders.pop(); collider; collider = colliders.pop()) this.spares.push(collider);
    this.place();
  }

  /** Runs a hook. One that throws or rejects is reported, and stops nothing else. */
  call(hook: "onCreate" | "fixedUpdate" | "onDestroy", value?: unknown): void {
    try {
      const result = this.item[hook](value as number);
      if (result instanceof Promise) this.#watch(hook, result);
    } catch (thrown) {
      this.#report(hook, thrown);
    }
  }

  #watch(hook: string, result: Promise<unknown>): void {
    result.catch((thrown) => this.#report(hook, thrown));
  }

  #report(hook: string, thrown: unknown): void {
    this.home?.owner.reportOnce(`${this.item.constructor.name}.${hook}()`, thrown);
  }
}
