import { cos } from "../core/math.js";
import { mayReject } from "../core/rejection.js";
import { HAS_ENDED, SelfEnding } from "../core/self-ending.js";
import { checkChoice, refuse } from "../core/validate.js";
import { type Collidable, type Movable, rosterOf } from "./collidable.js";
import { type Body, fitRow } from "./collision/body.js";
import { BodyField } from "./collision/body-field.js";
import type { Collision } from "./collision/contact.js";
import { BEGIN_STEP, END_STEP, type Field } from "./collision/field.js";
import { Pairs } from "./collision/pairs.js";
import { Probe } from "./collision/probe.js";
import { pushApart, pushDiscs } from "./collision/push.js";
import { type CollisionResponse, Physics, sense } from "./collision/responses.js";
import { FLAGS, FOOTED } from "./collision/row.js";
import type { SharedField } from "./collision/shared-fields.js";
import { slide } from "./collision/slide.js";
import { StaticShapes } from "./collision/static-shapes.js";
import type { Roster } from "./collision/table.js";
import { TileGrid } from "./collision/tile-grid.js";
import { Entity } from "./entity.js";
import { EntityList } from "./entity-list.js";
import type { Home } from "./entity-state.js";

const RESPONSES = ["report", "move-first", "move-both", "bounce", "solid", "one-way"] as const;

/** What `world.collide` does when a member of its first side, an `A`, meets one of its second, a `B`. */
export interface RelationshipOptions<A, B> {
  /** "report" by default. */
  response?: CollisionResponse;
  /** For "bounce": the share of the closing speed that comes back. 1 by default. */
  elasticity?: number;
  /** In place of each entity's own `mass`. */
  firstMass?: number;
  secondMass?: number;
  /** Only the colliders of this name take part. Tiles are not filtered. */
  firstCollider?: string;
  secondCollider?: string;
  /** The steepest slope that counts as ground, in radians. 50° by default. */
  maxSlope?: number;
  /** In the first step in which the two touch, after the response. */
  onBegin?(first: A, second: B, contact: Collision): void;
  /** In every step in which they touch. Against a grid, once for each cell. */
  onCollide?(first: A, second: B, contact: Collision): void;
  /** When they no longer touch, or one of them is destroyed. Not at unload. */
  onEnd?(first: A, second: B): void;
}

const DEFAULT_SLOPE = (50 * Math.PI) / 180;

/** Collides two sets of things on every step, until it is disposed or its scene unloaded. Made by `world.collide`. */
export class Relationship extends SelfEnding {
  /** With false it does nothing, and its contacts end. */
  enabled = true;

  readonly #home: Home;
  readonly #options: RelationshipOptions<unknown, unknown>;
  readonly #first: Roster;
  readonly #second: Roster;
  /** The sides that are single entities. It ends with either. */
  readonly #anchors: Body[];
  readonly #field: BodyField | undefined;
  readonly #grid: Field | undefined;
  /** The first side, where the one entity of the second can search that instead of being tried by each member. */
  readonly #seekers: SharedField | undefined;
  readonly #probe: Probe;
  readonly #physics: Physics;
  readonly #resolve: (probe: Probe, physics: Physics) => void;
  /** Whether each pair is tested from one of its two members only. */
  readonly #testsPairsOnce: boolean;
  readonly #mayPushDiscs: boolean;
  readonly #pairs: Pairs | undefined;
  #isDisposed = false;

  /** @internal */
  constructor(home: Home, first: Movable, second: Collidable, options: RelationshipOptions<unknown, unknown>) {
    super();
    this.#home = home;
    this.#options = { ...options };
    this.#first = rosterOf(first, home, "The first side of a relationship");
    this.#second = rosterOf(second, home, "The second side of a relationship");
    this.#physics = physicsOf(first, options, home.owner.label);

    const { response } = this.#physics;
    const { secondMass, maxSlope = DEFAULT_SLOPE } = options;
    const isFixed = second instanceof TileGrid || second instanceof StaticShapes || secondMass === Infinity;
    const isShared = !isFixed && (response === "move-both" || response === "bounce");
    this.#resolve = response === "report" ? sense : isShared ? pushApart : slide;
    // One's fist against another's body says nothing of the other's fist.
    const isMutual = first === second && options.firstCollider === options.secondCollider;
    this.#testsPairsOnce = isMutual && this.#resolve !== slide;
    this.#mayPushDiscs = isShared && options.firstCollider === undefined && options.secondCollider === undefined;
    this.#anchors = [first, second].filter((side) => side instanceof Entity).map((entity) => Entity.stateOf(entity));
    this.#grid = second instanceof TileGrid ? second : undefined;
    if (second instanceof TileGrid) this.#field = undefined;
    else if (first instanceof Entity && !(second instanceof Entity)) {
      this.#field = home.fields.get(this.#second, options.secondCollider, !isShared);
    } else this.#field = new BodyField(options.secondCollider, !isShared);
    const isSought = first instanceof EntityList && second instanceof Entity && response === "report";
    this.#seekers = isSought ? home.fields.get(this.#first, undefined, true) : undefined;
    this.#probe = new Probe(this.#field ?? (second as TileGrid), options.firstCollider);
    this.#probe.flatness = cos(maxSlope) * (1 - 1e-9);
    this.#probe.isOneWay = response === "one-way";
    this.#probe.pushes = response !== "report";
    if (options.onBegin || options.onEnd) this.#pairs = new Pairs(isMutual);
    this.#isDisposed = this.#anchors.some((body) => !body.isAlive);
  }

  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  /** @internal */
  get [HAS_ENDED](): boolean {
    return this.#isDisposed;
  }

  /** Ends it for good. No callback runs after this, not even `onEnd`. */
  dispose(): void {
    this.#isDisposed = true;
  }

  /** @internal Lets a grid that moves find out how far it has come. */
  beginStep(): void {
    this.#grid?.[BEGIN_STEP]?.();
  }

  /** @internal */
  endStep(): void {
    this.#grid?.[END_STEP]?.();
  }

  /** @internal */
  run(isYUp: boolean): void {
    const probe = this.#probe;
    const field = this.#field;
    const { numbers, bodies, rows } = this.#first;
    // What a callback spawns takes part from the next relationship on.
    const count = this.enabled && !this.#isDisposed ? bodies.length : 0;
    this.#physics.step = this.#home.step;
    probe.upY = isYUp ? 1 : -1;
    if (count > 0) field?.index(this.#second, this.#testsPairsOnce);
    let seekers = count > 0 ? this.#seekers : undefined;
    const candidates = seekers ? this.#findSeekers(seekers) : 0;
    for (let i = 0, tried = 0; i < count && this.enabled && !this.#isDisposed; i++) {
      // Once a callback has changed the first side, the rest of it is tried one by one.
      if (seekers && !seekers.isCurrent(this.#first)) seekers = undefined;
      if (seekers) {
        if (tried === candidates) break;
        i = seekers.found[tried++];
      }
      const row = rows[i];
      const body = bodies[i];
      if (!fitRow(numbers, row, body)) continue;
      if (field && this.#testsPairsOnce) field.after = i;
      const near = field ? field.near(numbers, row) : -1;
      if (near === 0 && !(numbers[row + FLAGS] & FOOTED)) continue;
      probe.begin(body);
      const isDone = field && this.#mayPushDiscs && pushDiscs(numbers, row, field, near, probe, this.#physics);
      if (!isDone) this.#resolve(probe, this.#physics);
      // Responses write to rows, past the setters that would tell of it.
      if (this.#resolve !== sense) body.noteChange();
      for (let k = 0; this.#resolve === pushApart && k < probe.contactCount; k++) probe.contacts[k].other.noteChange();
      if (probe.contactCount > 0) this.#announce(body);
    }
    this.#pairs?.prune(true, this.#end);
  }

  /** @internal Ends the contacts of destroyed entities, and itself if one of them was a side. */
  endContacts(): void {
    let isOver = false;
    for (let i = 0; i < this.#anchors.length; i++) isOver ||= !this.#anchors[i].isAlive;
    this.#pairs?.prune(false, this.#end);
    if (isOver) this.#isDisposed = true;
  }

  /** How many members of the first side are near the one entity of the second. */
  #findSeekers(seekers: SharedField): number {
    const { numbers, rows, bodies } = this.#second;
    seekers.index(this.#first);
    // A callback that moves the entity sought counts as a change too.
    bodies[0].changes = this.#home.fields.changes;
    return fitRow(numbers, rows[0], bodies[0]) ? seekers.near(numbers, rows[0]) : 0;
  }

  #announce(body: Body): void {
    const { contacts, contactCount } = this.#probe;
    for (let i = 0; i < contactCount && body.isAlive; i++) {
      const contact = contacts[i];
      const { other } = contact;
      if (!other.isAlive) continue;
      if (this.#pairs?.see(body, other)) this.#tell("onBegin", body, other, contact);
      if (this.#options.onCollide && body.isAlive && other.isAlive) this.#tell("onCollide", body, other, contact);
    }
  }

  readonly #end = (first: Body, second: Body): void => this.#tell("onEnd", first, second);

  #tell(event: "onBegin" | "onCollide" | "onEnd", first: Body, second: Body, contact?: Collision): void {
    if (this.#isDisposed) return;
    const { owner } = this.#home;
    try {
      const result = this.#options[event]?.(first.item, second.item, contact as Collision);
      if (mayReject(result)) owner.watch(`A collision's ${event}()`, result, this);
    } catch (thrown) {
      owner.reportOnce(`A collision's ${event}()`, thrown, undefined, this);
    }
  }
}

/** Checks what a relationship is made with. */
function physicsOf(first: Movable, options: RelationshipOptions<unknown, unknown>, ownerLabel: string): Physics {
  const { response = "report", elasticity = 1, firstMass, secondMass, maxSlope = DEFAULT_SLOPE } = options;
  const of = `of a relationship in ${ownerLabel}`;
  if (!(first instanceof Entity || first instanceof EntityList)) {
    refuse(`The first side ${of}`, "static", "an entity, a factory or a list. Swap the sides");
  }
  if (!(elasticity >= 0 && elasticity < Infinity)) refuse(`The elasticity ${of}`, elasticity, "finite and 0 or more");
  if (!(maxSlope >= 0 && maxSlope < Math.PI / 2)) refuse(`The maxSlope ${of}`, maxSlope, "from 0 to below π/2");
  for (const mass of [firstMass ?? 0, secondMass ?? 0]) if (!(mass >= 0)) refuse(`A mass ${of}`, mass, "0 or more");
  const physics = new Physics();
  physics.response = checkChoice(`The response ${of}`, response, RESPONSES);
  physics.elasticity = elasticity;
  physics.firstMass = firstMass ?? NaN;
  physics.secondMass = secondMass ?? NaN;
  return physics;
}
