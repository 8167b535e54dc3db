import type { Rect } from "../core/geometry.js";
import type { Color } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";

/** How a colour meets what is below it. */
export type BlendMode = "normal" | "add" | "multiply" | "screen";

/** A picture in an atlas, in whole texels from the top left. */
export interface Frame extends Rect {
  texture: Texture;
  /** It lies a quarter turn clockwise in the atlas. `width` and `height` are still those of the upright picture. */
  rotated?: boolean;
  /** Texels to a unit: 2 for art at twice its size. It needs `sourceWidth` and `sourceHeight`. Default 1. */
  resolution?: number;
  /** In units: where the frame lay in the picture before its clear margins were trimmed, and that picture's size. */
  offsetX?: number;
  offsetY?: number;
  sourceWidth?: number;
  sourceHeight?: number;
  /** The default origin, as a fraction of the untrimmed size. */
  pivotX?: number;
  pivotY?: number;
}

/** What every drawing call takes. */
export interface DrawOptions {
  /** From 0 to 1. Multiplies the colour's own alpha and `g.alpha`. */
  alpha?: number;
  blend?: BlendMode;
}

/** The options of `g.sprite`. */
export interface SpriteOptions extends DrawOptions {
  /** The part of the texture to draw, in whole texels. It replaces the rectangle of a `Frame`. */
  frame?: Readonly<Rect>;
  /** In radians about the origin, from +x towards +y: clockwise unless the camera is y-up. */
  rotation?: number;
  scale?: number;
  /** Multiplies `scale`. */
  scaleX?: number;
  scaleY?: number;
  /** The size before scaling. Default: one unit a texel. */
  width?: number;
  height?: number;
  /** The point of the picture that lies at x, y, from 0 (left, top) to 1. Default: the frame's pivot, else 0.5. */
  originX?: number;
  originY?: number;
  /** Mirrors the picture about its origin. */
  flipX?: boolean;
  flipY?: boolean;
  /** Multiplies the picture's colours. */
  tint?: Color;
}

/** The options of `g.polygon`. */
export interface PolygonOptions extends DrawOptions {
  /** Where the polygon's own 0, 0 lies. Default 0. */
  x?: number;
  y?: number;
  /** In radians about x, y. */
  rotation?: number;
  /** About x, y. It leaves the width of the stroke as it is. */
  scale?: number;
  /**
   * Draws an outline of this width, centred on the edges, in place of the fill. Corners are mitred, except those
   * sharper than 29°.
   */
  stroke?: number;
}

/** The options of `g.circle`. */
export interface CircleOptions extends DrawOptions {
  /** Draws an outline of this width, inside the edge, in place of the fill. */
  stroke?: number;
  /** The colour at the bottom. The main colour is then the one at the top. */
  gradient?: Color;
  /** Makes the gradient run from left to right. */
  horizontal?: boolean;
}

/** The options of `g.rect`. */
export interface RectOptions extends CircleOptions {
  /** Rounds the corners. */
  radius?: number;
  /** In radians about the centre. */
  rotation?: number;
}

/** The options of `g.line`. */
export interface LineOptions extends DrawOptions {
  /** Default 1. */
  width?: number;
  /** Default `"butt"`, which stops at the end points. The others reach half the width past them. */
  cap?: "butt" | "round" | "square";
}

/** A border round each glyph. */
export interface TextOutline {
  /** Default black. */
  readonly color?: Color;
  /**
   * How far it reaches outside the glyph. Default: one pixel of `pixelFont`, else a sixteenth of `size`, rounded. At
   * most `size`.
   */
  readonly width?: number;
}

/** A copy of the text, with its outline, behind it. */
export interface TextShadow {
  /** Default black. */
  readonly color?: Color;
  /** To the right and down the screen. Each defaults as an outline's width does. */
  readonly x?: number;
  readonly y?: number;
}

/**
 * What changes how a text looks, but never where its lines break or how large it measures. An outline and a shadow are
 * layers of their own, which show through translucent text.
 */
export interface TextLook {
  outline?: TextOutline;
  shadow?: TextShadow;
  /**
   * Shows only so many characters, counted as the text's `length` counts them. Default: all. An emoji or an accented
   * letter appears whole; a ligature or a joined word is uncovered from where it starts.
   */
  reveal?: number;
}

/** The options of `g.text` and `g.measureText`. */
export interface TextOptions extends DrawOptions, TextLook {
  /** The font size. Default: the font's, which is 16 unless it is a bitmap font. `pixelFont` has a pixel for every 8. */
  size?: number;
  /** Default white. */
  color?: Color;
  /** Which part of each line lies at x. Default `"left"`. */
  align?: "left" | "center" | "right";
  /** Which part of the text lies at y. Default `"top"`; `"alphabetic"` is the first line's baseline. */
  baseline?: "top" | "middle" | "alphabetic" | "bottom";
  /** Breaks lines that would be wider. */
  wrapWidth?: number;
  /** The distance between baselines as a multiple of `size`. Default: the font's, which is usually 1.25. */
  lineHeight?: number;
  /** In radians about x, y. */
  rotation?: number;
}

/** The box that a text takes up. */
export interface TextSize {
  width: number;
  height: number;
  lines: number;
}
