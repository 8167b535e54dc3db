import type { Scene } from "../app/scene.js";
import type { Owner } from "../core/owner.js";
import type { Group } from "../stage/node.js";
import type { Entity } from "./entity.js";
import { EntityList } from "./entity-list.js";
import type { EntityState, Home } from "./entity-state.js";
import { mend } from "./motion.js";

const TURN = 2 * Math.PI;
/** Destroy hooks that destroy others, which destroy others… What is left after so many rounds waits for a step. */
const MOST_ROUNDS = 1000;

/** @internal All the entities of a world: their coming and going, and their poses between steps. */
export class Population implements Home {
  readonly world: Home["world"];
  readonly scene: Scene;
  readonly owner: Owner;
  readonly root: Group;
  readonly everyone: EntityList;
  step = 0;
  lag = 0;
  isClosed = false;

  readonly #lists: EntityList[] = [];
  readonly #doomed: EntityState[] = [];
  #spawned = 0;

  constructor(world: Home["world"], scene: Scene, owner: Owner, root: Group) {
    this.world = world;
    this.scene = scene;
    this.owner = owner;
    this.root = root;
    this.everyone = this.track(new EntityList(this));
  }

  /** Keeps a list free of released entities. */
  track<List extends EntityList>(list: List): List {
    this.#lists.push(list);
    return list;
  }

  /** Returns false if the scene has ended, in which case the entity is born destroyed. */
  admit(state: EntityState<Entity>): boolean {
    state.home = this;
    state.id = ++this.#spawned;
    if (this.isClosed) {
      state.isAlive = false;
      this.#strip(state);
      return false;
    }
    if (state.node) this.root.add(state.node);
    this.everyone.append(state.item);
    return true;
  }

  doom(state: EntityState): void {
    this.#doomed.push(state);
  }

  /** Releases the destroyed. `contacts` ends their contacts first, while they are whole. */
  release(contacts: { endContacts(): void }): void {
    const doomed = this.#doomed;
    if (doomed.length === 0) return;
    let done = 0;
    for (let round = 0; done < doomed.length && (round < MOST_ROUNDS || this.isClosed); round++) {
      const end = doomed.length;
      contacts.endContacts();
      for (; done < end; done++) {
        doomed[done].call("onDestroy");
        this.#strip(doomed[done]);
      }
    }
    for (let i = 0; i < this.#lists.length; i++) this.#lists[i].compact();
    const { states } = this.everyone;
    for (let i = 0; i < states.length; i++) {
      if (states[i].ground?.isAlive === false) states[i].ground = undefined;
    }
    // Only now, when no list has them any more, may they be used again.
    for (let i = 0; i < done && !this.isClosed; i++) doomed[i].pool?.give(doomed[i]);
    doomed.copyWithin(0, done);
    for (; done > 0; done--) doomed.pop();
  }

  /** Notes how each entity's pose changed in the step that has just ended. */
  endStep(): void {
    const hasMoved = this.step > 0;
    const { states } = this.everyone;
    for (let i = 0; i < states.length; i++) {
      const state = states[i];
      mend(state);
      const isBlended = hasMoved && !state.isPlaced;
      // The short way round, for a rotation that was set from `atan2` or wrapped by hand.
      const turn = state.rotation - state.seenRotation;
      state.stepRotation = isBlended ? turn - TURN * Math.round(turn / TURN) : 0;
      state.stepX = isBlended ? state.x - state.seenX : 0;
      state.stepY = isBlended ? state.y - state.seenY : 0;
      state.seenX = state.x;
      state.seenY = state.y;
      state.seenRotation = state.rotation;
    }
  }

  /** Puts the nodes `lag` behind the latest step. What was changed between steps shows at once. */
  pose(isStill: boolean): void {
    const { states } = this.everyone;
    const { lag } = this;
    for (let i = 0; i < states.length; i++) {
      const state = states[i];
      // Or it would be drawn further back again when time goes on.
      if (isStill) state.stepX = state.stepY = state.stepRotation = 0;
      // The next step mends it; a frame must not change the game's state.
      if (!Number.isFinite(state.x + state.y + state.rotation)) continue;
      state.seenX = state.x;
      state.seenY = state.y;
      state.seenRotation = state.rotation;
      const { node } = state;
      if (!node) continue;
      if (!state.isAlive) node.visible = false;
      node.x = state.x - state.stepX * lag;
      node.y = state.y - state.stepY * lag;
      node.rotation = state.rotation - state.stepRotation * lag;
    }
  }

  #strip(state: EntityState): void {
    state.isReleased = true;
    state.ground = undefined;
    state.scope?.dispose();
    state.node?.destroy();
  }
}
