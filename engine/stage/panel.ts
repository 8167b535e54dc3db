import type { Rect } from "../core/geometry.js";
import type { Texture } from "../gl/texture.js";
import { texelsOf } from "../graphics/cuts.js";
import type { Frame } from "../graphics/options.js";
import { IS_KEPT, REREAD, STATE } from "./keys.js";
import { Leaf, type LeafOptions } from "./leaf.js";
import { redraw } from "./place.js";
import { checkImage } from "./sprite-record.js";

/** The key of a panel's image as a frame with nothing left out, and all of it in texels. */
export const FRAME: unique symbol = Symbol();
export const RESIZE: unique symbol = Symbol();

type WholeFrame = Required<Omit<Frame, "pivotX" | "pivotY" | "border">>;

/** A picture that is made to fill a rectangle, placed by its corner of least x and y. */
export abstract class Panel extends Leaf {
  /** @internal */
  protected [FRAME]!: WholeFrame;
  #image!: Texture | Frame;
  #width = 0;
  #height = 0;

  constructor(image: Texture | Frame, options: LeafOptions & { width?: number; height?: number }) {
    super(options);
    this.#show(image);
    this.width = options.width ?? this[FRAME].sourceWidth / this[FRAME].resolution;
    this.height = options.height ?? this[FRAME].sourceHeight / this[FRAME].resolution;
  }

  get image(): Texture | Frame {
    return this.#image;
  }

  set image(value: Texture | Frame) {
    this.#show(value);
    redraw(this[STATE]);
  }

  /** The size to fill, by default that of the picture. Unlike a sprite's, it is apart from the scale. */
  get width(): number {
    return this.#width;
  }

  set width(value: number) {
    if (!Number.isFinite(value)) this[STATE].refuse("width", value);
    // An easing that overshoots may pass zero.
    this.#width = Math.max(value, 0);
    this[RESIZE](0);
  }

  get height(): number {
    return this.#height;
  }

  set height(value: number) {
    if (!Number.isFinite(value)) this[STATE].refuse("height", value);
    this.#height = Math.max(value, 0);
    this[RESIZE](1);
  }

  /** @internal */
  get [IS_KEPT](): boolean {
    return true;
  }

  measure(out: Rect): boolean {
    out.x = out.y = 0;
    out.width = this.#width;
    out.height = this.#height;
    return true;
  }

  /** @internal */
  [REREAD](): void {
    this.#show(this.#image);
  }

  /** @internal The width has changed, or with 1 the height. */
  protected [RESIZE](_axis: number): void {
    redraw(this[STATE]);
  }

  #show(image: Texture | Frame): void {
    const frame = checkImage(image) as Partial<Frame>;
    const { width, height } = image;
    this[FRAME] ??= {} as WholeFrame;
    const whole = this[FRAME];
    this.#image = image;
    whole.texture = frame.texture ?? (image as Texture);
    whole.x = frame.x ?? 0;
    whole.y = frame.y ?? 0;
    whole.width = width;
    whole.height = height;
    whole.rotated = !!frame.rotated;
    whole.resolution = frame.resolution ?? 1;
    whole.offsetX = texelsOf(frame, frame.offsetX) ?? 0;
    whole.offsetY = texelsOf(frame, frame.offsetY) ?? 0;
    whole.sourceWidth = texelsOf(frame, frame.sourceWidth) ?? width;
    whole.sourceHeight = texelsOf(frame, frame.sourceHeight) ?? height;
  }
}
