import type { Owner } from "../core/owner.js";
import { DrawQueue } from "./draw-queue.js";
import { CHILDREN, REFRESH, WATCH } from "./keys.js";
import { DirectionalLight, PointLight } from "./lights.js";
import type { Material } from "./material.js";
import { Mesh3D } from "./mesh.js";
import type { Group3D } from "./node.js";
import { TreeChanges } from "./watch.js";

/** How a mesh is drawn, if at all. */
const NOT_DRAWN = 0;
const OPAQUE = 1;
export const BLENDED = 2;

/** Whoever wants to hear of the meshes that have moved. */
export interface MoveListener {
  onMove(place: number, mesh: Mesh3D): void;
}

/**
 * The visible nodes of a tree, parents first, kept from frame to frame. It is walked again only when more than poses
 * have changed. Its arrays only grow, so that a walk allocates nothing.
 */
export class FlatTree {
  /** By place. */
  readonly nodes: (Group3D | undefined)[] = [];
  readonly kinds: number[] = [];
  /** By place, after `filter`: 1 if the camera's layers let it through. */
  readonly seen: number[] = [];
  length = 0;
  readonly opaque = new DrawQueue();
  /** Places. */
  readonly blended = new NumberList();
  readonly lights = new NumberList();

  readonly #owner: Owner;
  readonly #changes = new TreeChanges();
  /** By place: its parent's, and the one after all that is below it. */
  readonly #parents: number[] = [];
  readonly #ends: number[] = [];
  /** The places of the nodes that are not on every layer. */
  readonly #layered = new NumberList();
  /** The materials in use, each with how it sorted at the time. */
  readonly #materials: (Material | undefined)[] = [];
  readonly #sortings = new NumberList();
  readonly #waiting: (Group3D | undefined)[] = [];
  readonly #waitingParents: number[] = [];
  /** By material: its place in `#materials`, which may be that of an earlier walk. */
  readonly #materialPlaces = new WeakMap<Material, number>();
  #sees: number | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** Walks the tree if it has to, and returns whether it did. */
  update(root: Group3D): boolean {
    let { isStale } = this.#changes;
    for (let i = 0; i < this.#sortings.length && !isStale; i++) {
      isStale = this.#sortingOf(this.#materials[i] as Material) !== this.#sortings.items[i];
    }
    // The root may have been given a parent, whose moves nobody tells of.
    if (isStale || root.parent) this.#walk(root);
    return isStale || !!root.parent;
  }

  /** Works out `seen` for a camera's layers. Returns whether that may have changed it. */
  filter(sees: number): boolean {
    if (sees === this.#sees) return false;
    const { seen } = this;
    const { items, length } = this.#layered;
    this.#sees = sees;
    for (let place = 0; place < this.length; place++) seen[place] = sees & -1 ? 1 : 0;
    for (let i = 0; i < length; i++) {
      const place = items[i];
      if (!seen[place] || (this.nodes[place] as Group3D).layers & sees) continue;
      for (let below = place; below < this.#ends[place]; below++) seen[below] = 0;
    }
    return true;
  }

  /** Brings the world matrices of what has moved up to date. */
  refresh(listener: MoveListener): void {
    const { nodes, kinds, length } = this;
    const { moved } = this.#changes;
    const ends = this.#ends;
    for (let place = 0; place < length; ) {
      if (moved[place] === 0) place++;
      else {
        for (const end = ends[place]; place < end; place++) {
          const node = nodes[place] as Group3D;
          moved[place] = 0;
          node[REFRESH]();
          if (kinds[place] !== NOT_DRAWN) listener.onMove(place, node as Mesh3D);
        }
      }
    }
  }

  /** On a stack of its own, since a tree may be too deep for recursion. */
  #walk(root: Group3D): void {
    const changes = this.#changes;
    const waiting = this.#waiting;
    const ends = this.#ends;
    for (let i = 0; i < this.length; i++) this.nodes[i] = undefined;
    for (let i = 0; i < this.#sortings.length; i++) this.#materials[i] = undefined;
    this.length = this.opaque.length = this.blended.length = this.lights.length = 0;
    this.#layered.length = this.#sortings.length = 0;
    this.#sees = undefined;
    changes.isStale = false;
    waiting[0] = root;
    this.#waitingParents[0] = 0;
    for (let count = 1; count > 0; ) {
      const node = waiting[--count] as Group3D;
      const place = this.length++;
      waiting[count] = undefined;
      this.#parents[place] = this.#waitingParents[count];
      ends[place] = place + 1;
      // A hidden node has a place too, from which it tells when it shows again.
      this.#take(node, place);
      const children = node[CHILDREN].items;
      for (let i = node.visible ? children.length : 0; i-- > 0; count++) {
        waiting[count] = children[i];
        this.#waitingParents[count] = place;
      }
    }
    for (let place = this.length - 1; place > 0; place--) {
      ends[this.#parents[place]] = Math.max(ends[this.#parents[place]], ends[place]);
    }
    if (changes.moved.length < this.length) changes.moved = new Uint8Array(this.length * 2);
    else changes.moved.fill(0);
    this.opaque.sort();
  }

  #take(node: Group3D, place: number): void {
    this.nodes[place] = node;
    this.kinds[place] = NOT_DRAWN;
    node[WATCH].join(this.#changes, place);
    node[REFRESH]();
    if (!node.visible) return;
    if (node.layers !== -1) this.#layered.push(place);
    if (node instanceof DirectionalLight || node instanceof PointLight) this.lights.push(place);
    if (!(node instanceof Mesh3D)) return;
    try {
      const sorting = this.#noteMaterial(node.material);
      if (sorting < 0) return;
      const isBlended = sorting & 1 || node.geometry.isTranslucent;
      if (isBlended) this.blended.push(place);
      else this.opaque.add(node, place);
      this.kinds[place] = isBlended ? BLENDED : OPAQUE;
    } catch (thrown) {
      this.#owner.reportOnce("A 3D node", thrown);
    }
  }

  #noteMaterial(material: Material): number {
    let at = this.#materialPlaces.get(material);
    if (at === undefined || this.#materials[at] !== material) {
      at = this.#sortings.length;
      this.#materialPlaces.set(material, at);
      this.#materials[at] = material;
      this.#sortings.push(this.#sortingOf(material));
    }
    return this.#sortings.items[at];
  }

  /** All that the order of its meshes depends on. The lowest bit says if it blends; below 0, it cannot be drawn. */
  #sortingOf(material: Material): number {
    try {
      return material.shared.id * 2 + (material.readColor() ? 1 : 0);
    } catch (thrown) {
      this.#owner.reportOnce("A 3D node", thrown);
      return -1;
    }
  }
}

/** Keeps its storage when it is emptied, which an array does not. */
class NumberList {
  readonly items: number[] = [];
  length = 0;

  push(item: number): void {
    this.items[this.length++] = item;
  }
}
