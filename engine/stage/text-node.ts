import type { Rect } from "../core/geometry.js";
import { LIFE } from "../core/life.js";
import { type Font, pixelFont } from "../graphics/fonts.js";
import type { Graphics } from "../graphics/graphics.js";
import type { TextOptions, TextSize } from "../graphics/options.js";
import type { TextContent } from "../graphics/text/styled-text.js";
import { Digits, differInDigits } from "./digits.js";
import { DRAW, IS_KEPT, REACH, STATE } from "./keys.js";
import { Leaf, type LeafOptions } from "./leaf.js";
import type { NodeView } from "./node-view.js";
import { redraw } from "./place.js";
import type { NodeState } from "./state.js";

/** How a `TextNode` looks: its font (`pixelFont` by default) and the options of `g.text` that not every node has. */
export type TextNodeStyle = Omit<TextOptions, "alpha" | "blend" | "rotation"> & { font?: Font };

/** As `g.text` draws it: placed by its top left, unless its alignment or its origin says otherwise. */
export class TextNode extends Leaf {
  #text: TextContent;
  readonly #style: TextNodeStyle;
  #watchedStyle: TextNodeStyle | undefined;
  readonly #size: TextSize = { width: 0, height: 0, lines: 0 };

  constructor(text: TextContent, options: LeafOptions & TextNodeStyle = {}) {
    super(options);
    const { size, color, align, baseline, wrapWidth, lineHeight, outline, shadow, reveal, font, blend } = options;
    this.#text = text;
    this.#style = {
      size,
      color,
      align,
      baseline,
      wrapWidth,
      lineHeight,
      outline,
      shadow,
      reveal,
      font,
      blend,
    } as TextNodeStyle;
  }

  /** Change it in place, but replace its `outline` or `shadow`. */
  get style(): TextNodeStyle {
    this.#watchedStyle ??= watched(Object.defineProperty(this.#style, LIFE, { value: this[LIFE] }), this[STATE]);
    return this.#watchedStyle;
  }

  get text(): TextContent {
    return this.#text;
  }

  set text(value: TextContent) {
    const before = this.#text;
    this.#text = value;
    if (value === before) return;
    if (typeof value === "object" || typeof before === "object") redraw(this[STATE]);
    else this.#retype(`${before}`, `${value}`);
  }

  /** @internal */
  get [IS_KEPT](): boolean {
    return true;
  }

  /** @internal */
  [DRAW](g: Graphics, { blend }: NodeView): void {
    (this.#style as TextOptions).blend = blend;
    const { pen } = g;
    const { epoch } = pen;
    const text = this.#text;
    const { font, outline, shadow } = this.#style;
    const layout = g.writeText(font ?? pixelFont, text, this.#style);
    if (!layout || !pen.isKept || pen.epoch !== epoch || typeof text === "object") return;
    this[STATE].place?.digits?.learn(`${text}`, layout, pen.list, 1 + (outline ? 1 : 0) + (shadow ? 1 : 0));
  }

  /** Text can be measured only while it is on a stage. */
  measure(out: Rect): boolean {
    const { tree } = this[STATE];
    if (!tree) return false;
    const { font = pixelFont, size = font.size, lineHeight = font.lineHeight, align, baseline } = this.#style;
    const { width, height } = tree.resources.graphics.measureText(font, this.#text, this.#style, this.#size);
    const share = baseline === "middle" ? 0.5 : baseline === "bottom" ? 1 : 0;
    const above = baseline === "alphabetic" ? size * (lineHeight / 2 + font.drop) : height * share;
    out.x = 0 - width * (align === "center" ? 0.5 : align === "right" ? 1 : 0);
    out.y = tree.yUp ? above - height : 0 - above;
    out.width = width;
    out.height = height;
    return true;
  }

  /** @internal Glyphs and icons may overhang, and a second camera may have y the other way. */
  [REACH](out: Rect): boolean {
    const hasBox = this.measure(out);
    const { font = pixelFont, size = font.size, outline, shadow } = this.#style;
    const shift = shadow ? Math.max(Math.abs(shadow.x ?? size), Math.abs(shadow.y ?? size)) : 0;
    const margin = size * (outline ? 3 : 2) + shift;
    out.x -= margin;
    out.width += margin * 2;
    out.y = -out.height - margin;
    out.height = out.y * -2;
    return hasBox;
  }

  #retype(before: string, text: string): void {
    const state = this[STATE];
    const { place } = state;
    const plan = state.tree?.plan;
    if (!place || !plan) return;
    const at = place.digits ? plan.patch(state, false) : -1;
    if (at >= 0 && place.digits?.stamp(text, before, plan.store.table.words, at)) return;
    const isOnlyDigits = differInDigits(before, text);
    if (isOnlyDigits) place.digits ??= new Digits();
    redraw(state, isOnlyDigits);
  }
}

/** The object, such that any change to its members has the node drawn anew. */
function watched<T extends object>(object: T, state: NodeState): T {
  return new Proxy(object, {
    set(target, key, value): boolean {
      if (Reflect.get(target, key) !== value) redraw(state);
      return Reflect.set(target, key, value);
    },
    deleteProperty(target, key): boolean {
      redraw(state);
      return Reflect.deleteProperty(target, key);
    },
  });
}
