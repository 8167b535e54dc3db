import type { Rect } from "../core/geometry.js";
import type { Color } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";
import type { Frame } from "../graphics/options.js";
import { STATE } from "./keys.js";
import { Leaf, type LeafOptions } from "./leaf.js";
import type { NodeShader } from "./node-shader.js";
import { checkImage, checkShader, restyle, setFill, setPicture } from "./sprite-record.js";

/** The options of a `Sprite`. */
export interface SpriteNodeOptions extends LeafOptions {
  /** The size before scaling, as in `g.sprite`. */
  width?: number;
  height?: number;
  fill?: Color;
  shader?: NodeShader;
}

/** A texture or an atlas frame, placed by its centre unless the origin or the frame's pivot says otherwise. */
export class Sprite extends Leaf {
  constructor(image: Texture | Frame, options?: SpriteNodeOptions) {
    super(options);
    this[STATE].picture = checkImage(image);
    if (options?.width !== undefined) this.width = options.width * this.scaleX;
    if (options?.height !== undefined) this.height = options.height * this.scaleY;
    if (options?.fill !== undefined) this.fill = options.fill;
    if (options?.shader !== undefined) this.shader = options.shader;
  }

  /** A frame is read as it is set, so set one again after changing it in place. */
  get image(): Texture | Frame {
    return this[STATE].picture as Texture | Frame;
  }

  set image(value: Texture | Frame) {
    setPicture(this[STATE], value);
  }

  /**
   * A colour that replaces the picture's own by as much as its alpha, and keeps its outline: a flash when hit. The
   * sprite's `alpha` and its groups' tints apply to it, but not the sprite's own `tint`.
   */
  get fill(): Color | undefined {
    return this[STATE].fill;
  }

  set fill(value: Color | undefined) {
    setFill(this[STATE], value, this[STATE].tree?.resources.gpu.device.colors);
    restyle(this[STATE]);
  }

  /** Works out its pixels in place of the plain picture. Tint, alpha and fill are applied to the result. */
  get shader(): NodeShader | undefined {
    return this[STATE].shader as NodeShader | undefined;
  }

  set shader(value: NodeShader | undefined) {
    this[STATE].shader = checkShader(this[STATE], value);
    restyle(this[STATE]);
  }

  /** The untrimmed picture's width times `scaleX`, which is what setting it changes. */
  get width(): number {
    return sourceWidth(this.image) * this.scaleX;
  }

  set width(value: number) {
    this.scaleX = value / sourceWidth(this.image);
  }

  get height(): number {
    return sourceHeight(this.image) * this.scaleY;
  }

  set height(value: number) {
    this.scaleY = value / sourceHeight(this.image);
  }

  /** The box of the untrimmed picture, so that it holds still through an animation. */
  measure(out: Rect): boolean {
    out.width = sourceWidth(this.image);
    out.height = sourceHeight(this.image);
    out.x = 0 - this.originX * out.width;
    out.y = 0 - (this[STATE].tree?.yUp ? 1 - this.originY : this.originY) * out.height;
    return true;
  }
}

function sourceWidth(image: Texture | Frame): number {
  return (image as Frame).sourceWidth ?? image.width;
}

function sourceHeight(image: Texture | Frame): number {
  return (image as Frame).sourceHeight ?? image.height;
}
