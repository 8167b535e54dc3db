import type { vec3 } from "gl-matrix";
import * as mat4 from "gl-matrix/esm/mat4.js";
import { endDependants, LIFE, type Life } from "../core/life.js";
import { Opaque } from "../core/opaque.js";
import { Roster } from "../core/roster.js";
import { refuse } from "../core/validate.js";
import { CHILDREN, REFRESH, VERSION, WATCH, WORLD } from "./keys.js";
import { poseVector } from "./pose-vector.js";
import { Aimer, composePose } from "./rotation.js";
import { checkXyz, type Point3, Vector3, type Xyz } from "./vector.js";
import { Watch } from "./watch.js";

/** The members that tell the renderer when they are set. */
const WATCHED = ["visible", "layers", "geometry", "material", "order", "cullable"];

/** The starting values of a node's members of the same names. */
export interface Node3DOptions {
  position?: Xyz;
  rotation?: Xyz;
  scale?: Xyz | number;
  visible?: boolean;
  layers?: number;
}

/** A place in the 3D tree. By itself it is a group: it draws nothing, and moves and hides its children. */
export class Group3D extends Opaque {
  /** @internal */
  readonly [WATCH] = new Watch();
  /** In its parent's space. The world is right-handed, with y up. */
  readonly position: Vector3 = poseVector(this[WATCH], 0);
  /** In radians, counter-clockwise seen from each axis's tip: roll about z, then pitch about x, then yaw about y. */
  readonly rotation: Vector3 = poseVector(this[WATCH], 3);
  /** It may be uneven, negative or zero. */
  readonly scale: Vector3 = poseVector(this[WATCH], 6);

  /** @internal The world matrix as of the latest refresh. */
  readonly [WORLD] = new Float32Array(16);
  /** @internal Changes whenever that does. */
  [VERSION] = 0;
  /** @internal Its vectors share it. */
  readonly [LIFE]: Life = { isDestroyed: false, dependants: undefined };

  /** @internal */
  readonly [CHILDREN] = new Roster<Group3D>();
  #visible: boolean;
  #layers: number;
  /** That of the parent's world matrix, when this one's was made. */
  #parentVersion = -1;
  /** Whether the world matrix is known to change nothing, as that of a root seldom does. */
  #isIdentity = false;
  #parent: Group3D | undefined;
  /** During `#refreshFromTop`, the child that leads to its node. A tree may be too deep for recursion. */
  #towards: Group3D | undefined;
  #aimer: Aimer | undefined;

  constructor({ position, rotation, scale = 1, visible = true, layers = -1 }: Node3DOptions = {}) {
    super();
    const life = { value: this[LIFE] };
    for (const vector of [this.position, this.rotation, this.scale]) Object.defineProperty(vector, LIFE, life);
    if (position !== undefined) this.position.copy(checkXyz("A node's position", position));
    if (rotation !== undefined) this.rotation.copy(checkXyz("A node's rotation", rotation));
    this.scale.copy(checkXyz("A node's scale", typeof scale === "number" ? [scale, scale, scale] : scale));
    this.#visible = visible;
    this.#layers = layers;
  }

  /** False hides it and all below it, lights included. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = this[WATCH].noteChange(this.#visible, visible);
  }

  /** A camera sees it, and what is below it, only if its `sees` shares a bit with this. All bits by default. */
  get layers(): number {
    return this.#layers;
  }

  set layers(layers: number) {
    this.#layers = this[WATCH].noteChange(this.#layers, layers);
  }

  get parent(): Group3D | undefined {
    return this.#parent;
  }

  get children(): readonly Group3D[] {
    return this[CHILDREN].lend();
  }

  /** From its own space to the world, column-major and up to date when read. The node reuses the array. */
  get worldMatrix(): Float32Array {
    this.#refreshFromTop();
    return this[WORLD];
  }

  /** Takes `child` from wherever it was, and returns it. Its position, rotation and scale keep their numbers. */
  add<T extends Group3D>(child: T): T {
    if (!(child instanceof Group3D)) refuse("A node's child", child, "a group, mesh, light or 3D camera");
    const isLeaf = !child[CHILDREN].items.length;
    for (let above: Group3D | undefined = this; above; above = isLeaf ? undefined : above.#parent) {
      if (above === child) refuse("A node's child", "the node or its ancestor", "a node that does not contain it");
    }
    child.#detach();
    child.#parent = this;
    this[CHILDREN].add(child);
    unshadow(child);
    this[WATCH].noteChange();
    return child;
  }

  /** Takes it out of the tree, with all below it, and ends their tweens. It can be added again. */
  remove(): void {
    const leaving: Group3D[] = this.#parent ? [this] : [];
    this.#detach();
    // The list grows as it is gone through.
    for (const node of leaving) {
      endDependants(node[LIFE]);
      for (const child of node[CHILDREN].items) leaving.push(child);
    }
  }

  /** Sets `rotation` so that its -z axis points at a point of the world, with its y axis towards `up` (default +y). */
  lookAt(target: Xyz, up?: Xyz): this {
    this.#aimer ??= new Aimer();
    this.#aimer.lookAt(this.rotation, this.position, target, up, this.#parent?.worldMatrix);
    return this;
  }

  /** Sets `rotation` from a quaternion `[x, y, z, w]`, such as a physics library's. */
  setQuaternion(quaternion: ArrayLike<number>): this {
    this.#aimer ??= new Aimer();
    this.#aimer.fromQuaternion(this.rotation, quaternion);
    return this;
  }

  /** Where a point of its own space lies in the world. `out` may be `point`. */
  localToWorld(point: Xyz, out?: Point3): Point3;
  localToWorld<Out extends vec3>(point: Xyz, out: Out): Out;
  localToWorld(point: Xyz, out: Point3 | vec3 = new Vector3()): Point3 | vec3 {
    const m = this.worldMatrix;
    const x = "x" in point ? point.x : point[0];
    const y = "x" in point ? point.y : point[1];
    const z = "x" in point ? point.z : point[2];
    if (!("length" in out)) {
      out.x = m[0] * x + m[4] * y + m[8] * z + m[12];
      out.y = m[1] * x + m[5] * y + m[9] * z + m[13];
      out.z = m[2] * x + m[6] * y + m[10] * z + m[14];
    } else for (let i = 0; i < 3; i++) out[i] = m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i];
    return out;
  }

  /** @internal Updates the world matrix from its parent's, if either has moved. */
  [REFRESH](): void {
    const watch = this[WATCH];
    const parent = this.#parent;
    const parentVersion = parent ? parent[VERSION] : 0;
    if (!watch.isMoved && parentVersion === this.#parentVersion) return;
    watch.isMoved = false;
    this.#parentVersion = parentVersion;
    this[VERSION] = (this[VERSION] + 1) & 0x3fffffff;
    this.#isIdentity = !parent && isAtRest(watch.pose);
    composePose(this[WORLD], watch.pose);
    if (parent && !parent.#isIdentity) mat4.multiply(this[WORLD], parent[WORLD], this[WORLD]);
  }

  #detach(): void {
    const parent = this.#parent;
    if (parent) {
      parent[CHILDREN].remove(this);
      this[WATCH].noteChange();
      this[WATCH].changes = undefined;
    }
    this.#parent = undefined;
    this.#parentVersion = -1;
  }

  #refreshFromTop(): void {
    let top: Group3D = this;
    for (; top.#parent; top = top.#parent) top.#parent.#towards = top;
    for (let node: Group3D | undefined = top; node; ) {
      const next: Group3D | undefined = node.#towards;
      node.#towards = undefined;
      node[REFRESH]();
      node = next;
    }
  }
}

function isAtRest(pose: readonly number[]): boolean {
  for (let i = 0; i < 9; i++) if (pose[i] !== (i < 6 ? 0 : 1)) return false;
  return true;
}

/** A field of a subclass, such as `visible = false`, hides the accessor of that name. Its value goes to the accessor. */
function unshadow(node: Group3D): void {
  for (const name of WATCHED) {
    if (!Object.hasOwn(node, name) || !(name in Object.getPrototypeOf(node))) continue;
    const value = Reflect.get(node, name);
    Reflect.deleteProperty(node, name);
    Reflect.set(node, name, value);
  }
}
