import { refuse } from "../core/validate.js";
import { GpuBuffer } from "./buffer.js";
import type { TypedArray } from "./restore-copy.js";
import { Texture } from "./texture.js";

type Sampled = Texture | WebGLTexture | null;

/**
 * A number or boolean, or an array for a vector or matrix. An array of those is flat or nested. A sampler takes a
 * texture, or the number of a unit that you bind yourself. A struct takes an object. A uniform block takes an object, a
 * buffer, or the number of a binding point that you bind yourself. One element or member may be named, as in
 * `"lamps[1].color"`, and members left out keep their values. Textures are bound on units counted down from 30. A block
 * with no instance name also takes its members by their own names. Blocks use binding points counted down from 23; one
 * that is given nothing reads point 0.
 */
export type UniformValue =
  | number
  | boolean
  | ArrayLike<number>
  | Sampled
  | GpuBuffer
  | readonly UniformValue[]
  | { readonly [member: string]: UniformValue };

/** Values by the names that the shader gives them. */
export type Uniforms = Readonly<Record<string, UniformValue>>;

/** Hands a value to WebGL while its program is in use. */
export type Setter = (value: UniformValue) => void;

/** WebGL lets structs nest four deep, and a block adds one. Stopping there also ends a walk that goes round. */
const MOST_DEPTH = 5;

type Flat = UniformValue[] | TypedArray;

/** One name, such as `tint` or `lights[1].color`, whether or not the program has it. */
class Slot {
  readonly name: string;
  setter: Setter | undefined;
  /** The latest, unless that was taken apart. */
  value: UniformValue | undefined;
  /** When `value` was set, counted in values. A block's members have two names, and the later must win. */
  turn = 0;
  /** If this is an element, as `weights[2]` is: the array and the index. */
  array: Slot | undefined;
  index = 0;
  /** The elements side by side, as WebGL takes them, once any was set by itself. */
  flat: Flat | undefined;
  /** By key, so that no name is put together twice. */
  members: Map<string | number, Slot> | undefined;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * The uniform values of one program, which outlast its WebGL object. Structs and nested arrays are taken apart here and
 * not by twgl, whose walk allocates, and throws at a struct that the compiler has dropped.
 */
export class UniformTable {
  readonly #slots = new Map<string, Slot>();
  #turn = 0;

  /** Gives it the setters of a program, or none. Values that are a program's own state are set again, after `use`. */
  link(setters: Record<string, Setter> = {}, use?: () => void): void {
    for (const slot of this.#slots.values()) slot.setter = undefined;
    for (const name in setters) this.#slot(name).setter = setters[name];
    for (const { value, setter } of [...this.#slots.values()].sort((a, b) => a.turn - b.turn)) {
      if (!setter || value === undefined || !isLasting(value)) continue;
      use?.();
      setter(value);
    }
  }

  set(name: string, value: UniformValue): void {
    this.#set(this.#slots.get(name) ?? this.#slot(name), value, 0);
  }

  #set(slot: Slot, value: UniformValue, depth: number): void {
    if (isStruct(value)) {
      if (slot.setter && !("isBlock" in slot.setter)) {
        refuse(`The uniform "${slot.name}"`, value, "a number, an array or a texture, since it is no struct");
      }
      // A block that had a buffer goes back to its own.
      if (slot.value !== undefined) slot.setter?.(null);
      slot.value = undefined;
      if (depth < MOST_DEPTH) for (const key in value) this.#set(this.#member(slot, key), value[key], depth + 1);
    } else if (!Array.isArray(value) || typeof value[0] !== "object") this.#setLeaf(slot, value);
    else if (isStruct(value[0]) || value[0] instanceof GpuBuffer) {
      for (let i = 0; i < value.length; i++) this.#set(this.#member(slot, i), value[i], depth);
    } else if (isList(value[0])) {
      for (let i = 0; i < value.length; i++) writeElement(slot, i, value[i]);
      this.#send(slot, slot.flat as Flat);
    } else this.#setLeaf(slot, value);
  }

  #setLeaf(slot: Slot, value: UniformValue): void {
    const { array } = slot;
    if (array && !slot.setter) {
      writeElement(array, slot.index, value);
      this.#send(array, array.flat as Flat);
    }
    this.#send(slot, value);
  }

  #send(slot: Slot, value: UniformValue): void {
    slot.setter?.(value);
    slot.value = value;
    // It stays a small integer, which is not boxed.
    slot.turn = this.#turn = (this.#turn + 1) & 0x3fffffff;
  }

  #member(slot: Slot, key: string | number): Slot {
    slot.members ??= new Map();
    let member = slot.members.get(key);
    if (!member) {
      member = this.#slot(typeof key === "number" ? `${slot.name}[${key}]` : `${slot.name}.${key}`);
      slot.members.set(key, member);
    }
    return member;
  }

  #slot(name: string): Slot {
    const slot = this.#slots.get(name) ?? new Slot(name);
    // No device has arrays that need more digits.
    const [, array, index] = /^(.*)\[(\d{1,4})]$/.exec(name) ?? [];
    if (array) [slot.array, slot.index] = [this.#slot(array), +index];
    this.#slots.set(name, slot);
    return slot;
  }
}

/** Changes one element of `slot.flat`, which starts from the value that the array has. */
function writeElement(slot: Slot, index: number, element: UniformValue): void {
  const { value } = slot;
  const size = isList(element) ? element.length : 1;
  const length = Math.max((index + 1) * size, isList(value) ? value.length : 0);
  if (slot.flat?.length !== length) {
    // WebGL reads a typed array without allocating.
    const Type = (ArrayBuffer.isView(element) ? element.constructor : Array) as ArrayConstructor;
    slot.flat = new Type(length).fill(typeof element === "object" && !isList(element) ? null : 0);
  }
  const flat = slot.flat as UniformValue[];
  if (value !== flat && isList(value)) copy(value, flat, 0);
  if (isList(element)) copy(element, flat, index * size);
  else flat[index] = element;
  slot.value = flat;
}

function copy(from: ArrayLike<UniformValue>, to: Flat, at: number): void {
  if (ArrayBuffer.isView(to)) to.set(from as ArrayLike<number>, at);
  else for (let i = 0; i < from.length; i++) to[at + i] = from[i];
}

export function isList(value: unknown): value is ArrayLike<number | Sampled> {
  return ArrayBuffer.isView(value) || Array.isArray(value);
}

function isStruct(value: unknown): value is Uniforms {
  if (typeof value !== "object" || !value || isList(value)) return false;
  // WebGL's own objects are tagged.
  return !(value instanceof Texture || value instanceof GpuBuffer || Symbol.toStringTag in value);
}

/** Numbers are part of a program's state, and so is the buffer of a block. Textures are not. */
function isLasting(value: UniformValue): boolean {
  return value instanceof GpuBuffer || typeof (isList(value) ? value[0] : value) !== "object";
}
