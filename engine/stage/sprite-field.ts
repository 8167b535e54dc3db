import type { Rect } from "../core/geometry.js";
import type { Color } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";
import type { Graphics } from "../graphics/graphics.js";
import type { BlendMode, Frame } from "../graphics/options.js";
import { ADD, PLAIN, RECORD_WORDS } from "../graphics/record.js";
import { RecordList } from "../graphics/record-list.js";
import { FieldMotion, type FieldMotionOptions, MotionProgram } from "./field-motion.js";
import { ADVANCE, DRAW, LEAVE, PREPARE, STATE } from "./keys.js";
import { Leaf, type LeafOptions } from "./leaf.js";
import type { NodeView } from "./node-view.js";
import type { StageResources } from "./resources.js";
import { copyBox } from "./space.js";
import { Sprite, type SpriteNodeOptions } from "./sprite.js";
import { checkImage, runBlend, setTint, textureOf, writeLook } from "./sprite-record.js";

const MOST_SPRITES = 2 ** 22;

/** The options of a `SpriteField`. */
export interface SpriteFieldOptions extends LeafOptions {
  /** The most sprites that it can hold, up to 4,194,304. It is fixed, so the arrays are never replaced. */
  capacity: number;
  /** Default: the capacity. */
  count?: number;
  /** The box round all that it draws, in its own coordinates. Without one it is never culled. */
  box?: Rect;
  /** Has the GPU move the sprites, from their `launch`. The arrays are then read only for a sprite that a method names. */
  motion?: FieldMotionOptions;
}

/** How one sprite of a field looks. */
export interface FieldLook
  extends Omit<SpriteNodeOptions, "x" | "y" | "z" | "rotation" | "blend" | "tint" | "fill" | "shader"> {
  /** A frame of the field's texture. */
  image?: Texture | Frame;
  /** `0xRRGGBB`, or any colour once the field is on a stage. */
  tint?: Color;
}

/** Very many sprites of one texture, with no object for each: the arrays are what is uploaded. */
export class SpriteField extends Leaf {
  /** The numbers from one sprite to the next, in both arrays. */
  readonly stride = RECORD_WORDS;
  /** Sprite `i` has x at `i * stride`, y at `+ 1` and its rotation at `+ 2`. Keep them finite, and leave the rest alone. */
  readonly places: Float32Array;
  /** Sprite `i` has its colour at `i * stride`, as `0xAARRGGBB`. Leave the rest alone. */
  readonly colors: Uint32Array;
  readonly capacity: number;
  box: Rect | undefined;

  readonly #list = new RecordList();
  readonly #image: Texture | Frame;
  readonly #motion: FieldMotion | undefined;
  #mode: BlendMode = "normal";

  /** Every sprite starts as `image`, at 0, 0. */
  constructor(image: Texture | Frame, options: SpriteFieldOptions) {
    super(options);
    const capacity = options?.capacity;
    if (!(Number.isInteger(capacity) && capacity > 0 && capacity <= MOST_SPRITES)) {
      this[STATE].refuse("capacity", capacity, `a whole number from 1 to ${MOST_SPRITES}`);
    }
    const list = this.#list;
    const state = new Sprite(image)[STATE];
    const texture = textureOf(state);
    this.#motion = options.motion && new FieldMotion(capacity, options.motion);
    if (this.#motion) Object.assign(list, { words: this.#motion.records.words, floats: this.#motion.records.floats });
    list.reserve(capacity);
    for (let i = 0; i < capacity; i++) {
      const at = list.add(texture, 0, 0, PLAIN);
      writeLook(state, list, at);
    }
    this.#image = image;
    this.capacity = capacity;
    this.places = list.floats.subarray(0, capacity * RECORD_WORDS);
    this.colors = list.words.subarray(10, capacity * RECORD_WORDS);
    this.count = options.count ?? capacity;
    this.box = options.box;
  }

  /** How many of the sprites are drawn, from the first. */
  get count(): number {
    return this.#list.count;
  }

  set count(value: number) {
    if (value >>> 0 !== value || value > this.capacity) {
      this[STATE].refuse("count", value, `a whole number from 0 to its capacity, ${this.capacity}`);
    }
    this.#list.count = this.#list.runs[0].end = value;
  }

  /** Sets all of a sprite but its place. What is left out goes back to its default. It allocates. */
  setLook(index: number, look: FieldLook): void {
    this.#check(index, this.capacity);
    const state = new Sprite(checkImage(look.image ?? this.#image), look)[STATE];
    const colors = this[STATE].tree?.resources.gpu.device.colors;
    if (textureOf(state) !== this.#list.runs[0].textures[0]) {
      this[STATE].refuse(
        "new image",
        `of the texture "${textureOf(state).name}"`,
        "of the texture that the field began with",
      );
    }
    if (!colors && typeof state.tint !== "number")
      this[STATE].refuse("tint", state.tint, "0xRRGGBB until it is on a stage");
    setTint(state, state.tint, colors);
    writeLook(state, this.#list, index * RECORD_WORDS);
    this.#motion?.touch(index);
  }

  /** With `motion`: sets a sprite off now from x, y, at so many units and radians a second. */
  launch(index: number, x: number, y: number, speedX = 0, speedY = 0, spin = 0): void {
    const motion = this.#motion ?? this[STATE].refuse("motion", undefined, "given, as {} at least, before any launch");
    this.#check(index, this.capacity);
    if (!Number.isFinite(x + y + speedX + speedY + spin)) {
      this[STATE].refuse("launch", [x, y, speedX, speedY, spin].join(", "), "finite numbers");
    }
    const { floats, words } = motion.motions;
    this.places[index * RECORD_WORDS] = x;
    this.places[index * RECORD_WORDS + 1] = y;
    floats[index * 4] = speedX;
    floats[index * 4 + 1] = speedY;
    floats[index * 4 + 2] = spin;
    words[index * 4 + 3] = motion.now;
    motion.touch(index);
  }

  /** Takes a sprite out by moving the last one into its place. */
  removeAt(index: number): void {
    this.#check(index, this.count);
    const last = --this.count * RECORD_WORDS;
    this.#list.words.copyWithin(index * RECORD_WORDS, last, last + RECORD_WORDS);
    this.#motion?.motions.words.copyWithin(index * 4, this.count * 4, this.count * 4 + 4);
    this.#motion?.touch(index);
  }

  /** @internal */
  [PREPARE](resources: StageResources): void {
    if (this.#motion) resources.get(MotionProgram);
  }

  /** @internal */
  [ADVANCE](dt: number): void {
    if (this.#motion) this.#motion.seconds += dt;
  }

  /** @internal */
  [LEAVE](): void {
    this.#motion?.release();
  }

  /** @internal */
  [DRAW](g: Graphics, view: NodeView): void {
    const { blend } = view;
    const { tree } = this[STATE];
    const list = this.#list;
    if (blend !== this.#mode) {
      const flag = blend === "add" ? ADD : 0;
      for (let at = 3; at < this.places.length; at += RECORD_WORDS) list.words[at] = (list.words[at] & ~ADD) | flag;
      list.runs[0].blend = runBlend(blend);
      this.#mode = blend;
      this.#motion?.records.touchAll(0, this.capacity);
    }
    // There is no telling what the game has written to the arrays.
    list.page = undefined;
    if (this.#motion && tree) this.#motion.draw(list, view, tree.resources);
    else g.drawRecords(list);
  }

  measure(out: Rect): boolean {
    return copyBox(this.box, out);
  }

  #check(index: number, limit: number): void {
    if (index >>> 0 !== index || index >= limit) this[STATE].refuse("index", index, `a whole number below ${limit}`);
  }
}
