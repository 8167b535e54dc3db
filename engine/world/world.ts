import { Host } from "../app/host.js";
import { Scene } from "../app/scene.js";
import { BEFORE_CAPTURE, type Service, type ServiceContext } from "../app/service.js";
import { GreenroomError } from "../core/error.js";
import type { Point, Xy } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import { Stage } from "../stage/stage.js";
import type { Timeline } from "../time/timeline.js";
import type { Collidable, MemberOf, Movable } from "./collidable.js";
import type { ColliderShape } from "./collision/collider.js";
import { Entity } from "./entity.js";
import { EntityList } from "./entity-list.js";
import { CLASS_OF, type EntityClass, Factory, type FactoryOptions, type SpawnArgs } from "./factory.js";
import { FollowCamera, type FollowOptions, type FollowTarget } from "./follow-camera.js";
import { move, settle } from "./motion.js";
import { Population } from "./population.js";
import { Queries, type RayHit } from "./queries.js";
import { Relationship, type RelationshipOptions } from "./relationship.js";
import { VIEW_CENTRE } from "./view-centre.js";

declare module "./entity-state.js" {
  interface Surroundings {
    readonly world: World;
  }
}

/**
 * A scene's entities and their collisions: `this.use(World)`. All of it ends when the scene is unloaded. A scene that
 * stands still shows exactly its latest state. Nodes and cameras are posed headless too. The destroyed are released
 * even after `pause()` or at a scale of 0.
 */
export class World extends Opaque implements Service {
  /** @internal Seam: gives the class that one which has no factory stands for. */
  declare [CLASS_OF]: (<Type extends EntityClass>(type: Type) => Type) | undefined;
  readonly #scene: Scene;
  readonly #appTime: Timeline;
  readonly #population: Population;
  readonly #queries: Queries;
  readonly #factories = new Map<EntityClass, EntityList>();
  #relationships: Relationship[] = [];
  #cameras: FollowCamera[] = [];
  #yUp: boolean | undefined;
  /** While the scene is on the stack: the id of the last entity from before, and what ends when it leaves. */
  #visit: { lastId: number; items: { isDisposed: boolean; dispose(): void }[] } | undefined;
  /** The application's frame in which the scene was last updated. */
  #updatedFrame = -1;

  /** Made by `use(World)`. */
  constructor(scene: Scene, context: ServiceContext) {
    super();
    const { owner } = context;
    if (!(scene instanceof Scene)) {
      throw new GreenroomError(
        "BAD_SERVICE",
        `A World belongs to a scene, not to ${owner.label}. Call this.use(World).`,
      );
    }
    this.#scene = scene;
    this.#appTime = Host.timelineOf(scene.app);
    // Used first, so that it is released after the entities.
    this.#population = new Population(this, scene, owner, scene.use(Stage).root);
    this.#queries = new Queries(this.#population);
    // No hook tells a service that its scene is shown without being updated. Games read poses, so none is set in a draw.
    const update = (): void => {
      if (this.#updatedFrame !== scene.app.stats.frames) this.#rest();
    };
    scene.createPipeline({ name: `${scene.name}.world`, priority: -Infinity, update });
  }

  /** In the order of spawning. A destroyed one stays until the end of the step, so a loop over them is safe. */
  get entities(): readonly Entity[] {
    return this.#population.everyone.all;
  }

  /** Which way is up, for ground and one-way platforms. Until it is set, that of the scene's camera. */
  get yUp(): boolean {
    return this.#yUp ?? this.#scene.camera.yUp;
  }

  set yUp(value: boolean) {
    this.#yUp = value;
  }

  /** Those in force, in the order made. */
  get cameras(): readonly FollowCamera[] {
    return this.#cameras.filter(isInForce);
  }

  /** @internal The view's centre for game logic: a followed camera's own holds the blend and the shake. */
  get [VIEW_CENTRE](): Readonly<Point> {
    const { camera } = this.#scene;
    const followers = this.#cameras;
    for (let i = 0; i < followers.length; i++) {
      if (followers[i].camera === camera && isInForce(followers[i])) return followers[i];
    }
    return camera;
  }

  /** The world's one factory for a class, made on first use. Options change it from then on. */
  factory<T extends Entity>(type: EntityClass<T>, options?: FactoryOptions<NoInfer<T>>): Factory<T> {
    let factory = this.#factories.get(type) as Factory<T> | undefined;
    if (!factory) {
      const meant = this[CLASS_OF]?.(type) ?? type;
      if (meant !== type) return this.factory(meant, options);
      if ((type as unknown) !== Entity && !(type?.prototype instanceof Entity)) {
        refuse(
          `The entity class in ${this.#population.owner.label}`,
          type?.name ?? type,
          "a class that extends Entity",
        );
      }
      factory = new Factory(this.#population, type);
      this.#factories.set(type, factory);
    }
    if (options) factory.configure(options);
    return factory;
  }

  /**
   * Short for `factory(type).spawn(x, y, args)`. What is spawned while the scene is being unloaded is born destroyed,
   * and gets no hooks.
   */
  spawn<T extends Entity>(type: EntityClass<T>, x: number, y: number, ...args: SpawnArgs<T>): T;
  spawn(type: EntityClass, x: number, y: number, args?: unknown): Entity {
    const factory: { spawn(x: number, y: number, args?: unknown): Entity } = this.factory(type);
    return factory.spawn(x, y, args);
  }

  /**
   * A new, empty list, for entities of several classes or some of one. The world holds on to it only while it has
   * members, so `clear` one that you drop while they live on.
   */
  list<T extends Entity = Entity>(): EntityList<T> {
    return new EntityList<T>(this.#population);
  }

  /** The first living entity of that name. */
  find(name: string): Entity | undefined {
    return this.entities.find((entity) => entity.name === name && !entity.isDestroyed);
  }

  /**
   * Collides two sides on every step, after the relationships made before. It lasts as a timer would, or as long as a
   * side that is one entity spawned on the same visit. One list on both sides gives each pair within it once, or both
   * ways round if `firstCollider` and `secondCollider` differ.
   */
  collide<A extends Movable, B extends Collidable>(
    first: A,
    second: B,
    options: RelationshipOptions<MemberOf<A>, MemberOf<B>> = {},
  ): Relationship {
    const relationship = new Relationship(this.#population, first, second, options);
    if (this.#population.isClosed) relationship.dispose();
    this.#relationships = withAdded(this.#relationships, relationship);
    const lastId = this.#visit?.lastId ?? 0;
    // One made for an entity of this visit cannot pile up, and that entity will still need it on the next.
    if (![first, second].some((side) => side instanceof Entity && side.id > lastId)) this.#endWithVisit(relationship);
    return relationship;
  }

  /**
   * Makes a camera follow a target, in place of any earlier follower of that camera. For a camera other than the
   * scene's, it ends with the visit that made it.
   */
  follow(target: FollowTarget | undefined, options: FollowOptions = {}): FollowCamera {
    const camera = options.camera ?? this.#scene.camera;
    for (const other of this.#cameras) if (other.camera === camera) other.dispose();
    const follower = new FollowCamera(this.#population, target, options);
    this.#cameras = [...this.cameras, follower];
    // That of the scene's own camera is replaced by the next, and so may stay.
    if (camera !== this.#scene.camera) this.#endWithVisit(follower);
    return follower;
  }

  /** What has a collider that holds the point, by default among all entities. */
  queryPoint<C extends Collidable = EntityList>(point: Xy, among?: C): MemberOf<C>[] {
    return this.#queries.point(point, among ?? this.#population.everyone) as MemberOf<C>[];
  }

  /** What has a collider that overlaps a shape, which is placed like a collider: by its centre. */
  queryArea<C extends Collidable = EntityList>(shape: ColliderShape, among?: C): MemberOf<C>[] {
    return this.#queries.area(shape, among ?? this.#population.everyone) as MemberOf<C>[];
  }

  /**
   * The first collider that the line enters. One that it starts inside does not count. It meets one-way tiles only from
   * above.
   */
  raycast<C extends Collidable = EntityList>(from: Xy, to: Xy, among?: C): RayHit<MemberOf<C>> | undefined {
    return this.#queries.ray(from, to, among ?? this.#population.everyone, this.yUp) as RayHit<MemberOf<C>> | undefined;
  }

  /** Destroys every entity and ends every relationship and follower. Factories and lists stay. */
  clear(): void {
    for (const item of [...this.#relationships, ...this.#cameras]) item.dispose();
    this.#relationships = [];
    this.#cameras = [];
    this.#population.everyone.destroyAll();
  }

  // Its hooks as a service, which the scene calls.

  fixedUpdate(step: number): void {
    if (step === 0 || this.#scene.isPaused) return;
    const { everyone } = this.#population;
    const { states, all } = everyone;
    const relationships = this.#relationships;
    const { length: count } = states;
    // What a callback adds takes part from the next step on.
    const { length: relationshipCount } = relationships;
    this.#population.step = step;
    for (let i = 0; i < this.#cameras.length; i++) this.#cameras[i].beginStep();
    for (let i = 0; i < relationshipCount; i++) relationships[i].beginStep();
    move(everyone, step);
    this.#population.fields.changes.beginEra();
    let ended = 0;
    for (let i = 0; i < relationshipCount; i++) {
      relationships[i].run(this.yUp);
      if (relationships[i].isDisposed) ended++;
    }
    for (let i = 0; i < relationshipCount; i++) relationships[i].endStep();
    if (ended * 2 > relationshipCount) this.#relationships = this.#relationships.filter(isInForce);
    settle(everyone, count);
    const { fixedUpdate: noHook } = Entity.prototype;
    for (let i = 0; i < count; i++) {
      if (all[i].fixedUpdate !== noHook && states[i].isAlive) states[i].call("fixedUpdate", step);
    }
  }

  afterFixedUpdate(): void {
    this.#population.release(this.#endContacts);
    this.#population.endStep();
    for (let i = 0; i < this.#cameras.length; i++) this.#cameras[i].endStep();
    this.#population.step = 0;
  }

  lateUpdate(): void {
    const { clock, isPaused, app } = this.#scene;
    const { age, steps } = this.#appTime;
    const step = this.#appTime.clock.unscaledStep;
    const isStill = isPaused || clock.isFrozen || clock.scale === 0 || step === 0;
    // The application's age is its whole steps and the remainder, which gives the blend that drawing will get.
    this.#population.lag = isStill ? 0 : 1 - Math.min(Math.max((age - steps * step) / step, 0), 1);
    this.#updatedFrame = app.stats.frames;
    for (let i = 0; i < this.#cameras.length && !isPaused; i++) this.#cameras[i].advanceShake();
    this.#pose(isStill);
  }

  activate(): void {
    this.#visit = { lastId: this.#population.spawned, items: [] };
  }

  /** @internal */
  [BEFORE_CAPTURE](): void {
    this.#rest();
  }

  deactivate(): void {
    this.#rest();
    for (const item of this.#visit?.items ?? []) item.dispose();
    this.#visit = undefined;
  }

  dispose(): void {
    this.#population.isClosed = true;
    this.clear();
    this.#population.release(this.#endContacts);
  }

  readonly #endContacts = (): void => {
    const relationships = this.#relationships;
    for (let i = 0; i < relationships.length; i++) relationships[i].endContacts();
  };

  #endWithVisit(item: Relationship | FollowCamera): void {
    if (this.#visit) this.#visit.items = withAdded(this.#visit.items, item);
  }

  /** Shows exactly the latest state. */
  #rest(): void {
    this.#population.lag = 0;
    this.#pose(true);
  }

  #pose(isStill: boolean): void {
    this.#population.pose(isStill);
    for (let i = 0; i < this.#cameras.length; i++) this.#cameras[i].pose(isStill);
  }
}

/** Adds to `items`, or to a copy without the disposed. It looks for those at each doubling, at a constant cost an item. */
function withAdded<T extends { isDisposed: boolean }>(items: T[], item: T): T[] {
  const isDue = (items.length & (items.length - 1)) === 0;
  const left = isDue ? items.filter(isInForce) : items;
  // Dropping only a few would make it due again at once.
  const kept = left.length * 2 <= items.length ? left : items;
  kept.push(item);
  return kept;
}

function isInForce(item: { isDisposed: boolean }): boolean {
  return !item.isDisposed;
}
