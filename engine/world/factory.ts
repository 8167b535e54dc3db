import { checkFinite, refuse } from "../core/validate.js";
import { PLACED } from "./collision/row.js";
import { Entity } from "./entity.js";
import { EntityList } from "./entity-list.js";
import type { EntityState } from "./entity-state.js";
import type { Population } from "./population.js";

/** @internal */
export const CLASS_OF: unique symbol = Symbol();

/** A class that extends `Entity`, and whose constructor needs no arguments. */
export type EntityClass<T extends Entity = Entity> = new () => T;

/** What `spawn` takes after the position: the parameter of the class's `onCreate`. */
export type SpawnArgs<T extends Entity> =
  [args?: unknown] extends Parameters<T["onCreate"]> ? [] : Parameters<T["onCreate"]>;

/** The options of `world.factory`. */
export interface FactoryOptions<T extends Entity> {
  /**
   * How many released entities to keep for reuse. 0 by default. A reused one has no motion, nodes, contacts,
   * relationships or followers. A class with `#private` members gets a new instance around the reused parts.
   */
  pool?: number;
  /** Further lists that each entity spawned from now on joins. */
  lists?: readonly { readonly all: readonly Entity[]; add: (entity: T) => unknown }[];
}

/** Makes and lists the entities of one class. Made by `world.factory(Class)`. */
export class Factory<T extends Entity = Entity> extends EntityList<T> {
  readonly #type: new (
    recycled?: object,
  ) => T;
  readonly #population: Population;
  readonly #idle: T[] = [];
  #lists: readonly EntityList<Entity>[] = [];
  #poolSize = 0;
  /** The properties of a new instance. */
  #fields: Set<string> | undefined;
  /** JavaScript cannot add `#private` members twice, so such a class gets a new instance around the old state. */
  #keepsInstances = true;

  /** @internal */
  constructor(population: Population, type: EntityClass<T>) {
    super(population);
    this.#population = population;
    this.#type = type;
  }

  /** How many entities wait in the pool. */
  get pooled(): number {
    return this.#idle.length;
  }

  /** Makes an entity at a position, lists it and runs its `onCreate(args)`. */
  spawn(x: number, y: number, ...args: SpawnArgs<T>): T;
  spawn(x: number, y: number, args?: unknown): T {
    checkFinite("The x to spawn at", x);
    checkFinite("The y to spawn at", y);
    const recycled = this.#idle.pop();
    const entity = recycled ? this.#renew(recycled) : new this.#type();
    const state = Entity.stateOf(entity);
    state.x = x;
    state.y = y;
    state.pool = this;
    state.place();
    if (!this.#population.admit(state)) return entity;
    this.append(entity);
    for (let i = 0; i < this.#lists.length; i++) this.#lists[i].append(entity);
    state.call("onCreate", args);
    if (state.has(PLACED)) state.place();
    return entity;
  }

  /** @internal */
  configure({ pool = this.#poolSize, lists }: FactoryOptions<T>): void {
    const what = `${this.#type.name} in ${this.home.owner.label}`;
    if (!(pool >= 0)) refuse(`The pool of ${what}`, pool, "a number of entities, 0 or more");
    for (const list of lists ?? []) {
      if (list instanceof EntityList && list.home === this.home && list !== (this as unknown)) continue;
      refuse(`One of the lists of ${what}`, list, "another list of the same world");
    }
    if (pool > 0 && !this.#fields && !this.#tryRenewing()) {
      refuse(`The pool of ${what}`, pool, "0, as its constructor does not pass its argument to super()");
    }
    this.#poolSize = pool;
    for (const entity of this.#idle.splice(pool)) this.home.table.remove(Entity.stateOf(entity));
    if (lists) this.#lists = [...new Set(lists)] as unknown as EntityList[];
  }

  /** @internal Returns whether the pool had room. */
  give(state: EntityState): boolean {
    const hasRoom = this.#idle.length < this.#poolSize;
    if (hasRoom) this.#idle.push(state.item as T);
    return hasRoom;
  }

  #renew(entity: T): T {
    const state = Entity.stateOf(entity);
    state.reset();
    if (!this.#keepsInstances) return new this.#type(state);
    entity.name = "";
    for (const key in entity) if (!this.#fields?.has(key)) Reflect.deleteProperty(entity, key);
    return new this.#type(entity);
  }

  /** Finds out on a sample how instances can be made new again. Returns whether they can. */
  #tryRenewing(): boolean {
    const sample = new this.#type();
    this.#fields = new Set(Object.keys(sample));
    let renewed: T;
    try {
      renewed = this.#renew(sample);
    } catch {
      this.#keepsInstances = false;
      renewed = this.#renew(sample);
    }
    const isReused = Entity.stateOf(renewed) === Entity.stateOf(sample);
    if (!isReused) this.#fields = undefined;
    return isReused;
  }
}
