import { checkChoice, refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import { LAYOUT } from "./changes.js";
import type { Skin } from "./skin.js";
import { checkLength, checkWidget, contains, Widget, type WidgetOptions } from "./widget.js";

/** How deep widgets may be nested. Layout and drawing recurse, and must stay well within the call stack. */
const DEEPEST = 256;

/** Where children lie in the room that they do not fill. */
export type Alignment = "start" | "center" | "end";

/** `false`, `null` and `undefined` are skipped, so that `canSave && button(…)` works. */
export type Children = readonly (Widget | false | null | undefined)[];

/** The options of `row`, `column` and `scrollList`. */
export interface BoxOptions extends WidgetOptions {
  /** Between children. Default: half the font size. */
  gap?: number;
  /** Around them. Default: the font size with a panel, else 0. */
  padding?: number;
  /** Across the box. Default: `"stretch"` in a column, `"center"` in a row. */
  align?: Alignment | "stretch";
  /** Along the box. Default: `"start"` in a column, `"center"` in a row. */
  justify?: Alignment;
  /** Draws a background, in the theme's colour or this one, which also keeps presses from gameplay. */
  panel?: boolean | Color;
}

/** A row or a column. Boxes nest up to 256 deep. */
export class Box extends Widget {
  /** @internal What the children and the padding need along the box. */
  length = 0;
  /** @internal Its visible children. */
  readonly shown: Widget[] = [];
  /** @internal How far the children are moved up, and the strip at the right that they keep clear of. */
  scrolled = 0;
  /** @internal */
  gutter = 0;

  #gap: number | undefined;
  #padding: number | undefined;
  #align!: Alignment | "stretch";
  #justify!: Alignment;
  #panel!: boolean | Color;
  /** The size in which the children's places were worked out, or -1 when they are due. */
  #spreadWidth = -1;
  #spreadHeight = -1;
  /** The range of `shown` that no list hides. Only these are placed, drawn and hit. */
  #first = 0;
  #end = 0;

  /** @internal */
  constructor(kind: string, children: Children, options: BoxOptions) {
    super(kind, options);
    const isRow = kind === "row";
    const { align = isRow ? "center" : "stretch", justify = isRow ? "center" : "start" } = options;
    if (!Array.isArray(children)) refuse(`A ${kind}'s first argument`, children, "an array of widgets");
    this.axis = isRow ? "x" : "y";
    this.gap = checkLength(`A ${kind}'s gap`, options.gap);
    this.padding = checkLength(`A ${kind}'s padding`, options.padding);
    this.align = checkChoice(`A ${kind}'s align`, align, ["start", "center", "end", "stretch"]);
    this.justify = checkChoice(`A ${kind}'s justify`, justify, ["start", "center", "end"]);
    this.panel = options.panel ?? false;
    for (const child of children) if (child) this.add(child);
  }

  get gap(): number | undefined {
    return this.#gap;
  }

  set gap(value: number | undefined) {
    this.#gap = this.change(this.#gap, value, LAYOUT);
  }

  get padding(): number | undefined {
    return this.#padding;
  }

  set padding(value: number | undefined) {
    this.#padding = this.change(this.#padding, value, LAYOUT);
  }

  get align(): Alignment | "stretch" {
    return this.#align;
  }

  set align(value: Alignment | "stretch") {
    this.#align = this.change(this.#align, value, LAYOUT);
  }

  get justify(): Alignment {
    return this.#justify;
  }

  set justify(value: Alignment) {
    this.#justify = this.change(this.#justify, value, LAYOUT);
  }

  get panel(): boolean | Color {
    return this.#panel;
  }

  set panel(value: boolean | Color) {
    this.#panel = this.change(this.#panel, value, LAYOUT);
  }

  get children(): readonly Widget[] {
    return this.roster.lend();
  }

  /** Appends a widget, taking it from wherever it was, and returns it. */
  add<T extends Widget>(child: T): T {
    let room = DEEPEST;
    for (let above: Widget | undefined = this; above; above = above.parent) room--;
    checkWidget(`A child of a ${this.kind}`, child).walk((inner, depth) => {
      if (inner === this) refuse(`A child of a ${this.kind}`, child.kind, "a widget that does not hold it");
      if (depth >= room) refuse(`The depth of a ${inner.kind}`, DEEPEST - room + depth + 1, `${DEEPEST} at most`);
    });
    child.detach();
    this.home?.adopt(child);
    child.parent = this;
    this.roster.add(child);
    this.outdate(LAYOUT);
    return child;
  }

  /** Removes every child. */
  clear(): void {
    for (const child of [...this.parts].reverse()) child.remove();
  }

  /** @internal */
  inset(skin: Skin): number {
    return Math.round(this.padding ?? (this.panel === false ? 0 : skin.unit(16))) | 0;
  }

  /** @internal */
  spacing(skin: Skin): number {
    return Math.round(this.gap ?? skin.unit(8)) | 0;
  }

  /** @internal Measures the visible children, and returns them. */
  gather(skin: Skin): readonly Widget[] {
    const { parts, shown } = this;
    let count = 0;
    for (let i = 0; i < parts.length; i++) {
      if (!parts[i].visible) continue;
      parts[i].measure(skin);
      shown[count++] = parts[i];
    }
    if (shown.length > count) shown.length = count;
    this.#spreadWidth = -1;
    this.#first = this.#end = 0;
    return shown;
  }

  /** @internal */
  fit(skin: Skin): void {
    const { box } = this;
    const shown = this.gather(skin);
    const isRow = this.axis === "x";
    const gap = this.spacing(skin);
    let along = 0;
    let across = 0;
    for (let i = 0; i < shown.length; i++) {
      const { neededWidth, neededHeight } = shown[i];
      along += (isRow ? neededWidth : neededHeight) + gap;
      across = Math.max(across, isRow ? neededHeight : neededWidth);
    }
    const padding = 2 * this.inset(skin);
    this.length = Math.max(0, along - gap) + padding;
    box.width = isRow ? this.length : across + padding;
    box.height = isRow ? across + padding : this.length;
  }

  /** @internal Gives each child its size, and its place within the box. */
  distribute(skin: Skin): void {
    const { shown, box, align } = this;
    const isRow = this.axis === "x";
    const padding = this.inset(skin);
    const gap = this.spacing(skin);
    const room = (isRow ? box.height : box.width) - 2 * padding - this.gutter;
    const spare = Math.max(0, (isRow ? box.width : box.height) - this.length);
    let shares = 0;
    for (let i = 0; i < shown.length; i++) shares += shown[i].grow;
    let along = padding + (shares ? 0 : offset(this.justify, spare));
    for (let i = 0; i < shown.length; i++) {
      const part = shown[i];
      const length = (isRow ? part.neededWidth : part.neededHeight) + (shares ? ((spare * part.grow) / shares) | 0 : 0);
      const stretches = align === "stretch" && (isRow ? part.height : part.width) === undefined;
      const breadth = stretches ? room : isRow ? part.neededHeight : part.neededWidth;
      const across = padding + offset(align, room - breadth);
      part.left = isRow ? along : across;
      part.top = part.lineTop = isRow ? across : along;
      part.box.width = isRow ? length : breadth;
      part.box.height = isRow ? breadth : length;
      part.lineBottom = part.top + part.box.height;
      along += length + gap;
    }
  }

  /** @internal Distributes, if anything has changed. */
  spread(skin: Skin): void {
    const { box } = this;
    if (box.width === this.#spreadWidth && box.height === this.#spreadHeight) return;
    this.#spreadWidth = box.width;
    this.#spreadHeight = box.height;
    this.distribute(skin);
  }

  /** @internal */
  override place(part: Widget): void {
    if (this.home) this.spread(this.home.skin);
    part.box.x = this.box.x + part.left;
    part.box.y = this.box.y + part.top - this.scrolled;
  }

  /** @internal */
  override arrange(skin: Skin): void {
    const { shown, box } = this;
    this.spread(skin);
    const top = box.y - this.scrolled;
    const culls = this.axis === "y";
    let low = 0;
    for (let high = culls ? shown.length : 0; low < high; ) {
      const middle = (low + high) >> 1;
      if (top + shown[middle].lineBottom > skin.clipTop) high = middle;
      else low = middle + 1;
    }
    this.#first = low;
    for (; low < shown.length && !(culls && top + shown[low].lineTop >= skin.clipBottom); low++) {
      const part = shown[low];
      part.box.x = box.x + part.left;
      part.box.y = top + part.top;
      part.arrange(skin);
    }
    this.#end = low;
  }

  /** @internal */
  override hit(x: number, y: number): Widget | undefined {
    for (let i = this.#end - 1; i >= this.#first; i--) {
      const part = this.shown[i];
      // A callback may have changed things since the layout.
      const found = part.visible && part.parent === this && part.hit(x, y);
      if (found) return found;
    }
    return this.panel !== false && contains(this.box, x, y) ? this : super.hit(x, y);
  }

  /** @internal */
  paint(skin: Skin): void {
    this.paintPanel(skin);
    this.paintChildren(skin);
  }

  /** @internal */
  paintChildren(skin: Skin): void {
    for (let i = this.#first; i < this.#end; i++) this.shown[i].draw(skin);
  }

  /** @internal */
  paintPanel(skin: Skin): void {
    const { panel } = this;
    if (panel === true) skin.panel(this.box, skin.theme.panel, skin.picture("panel"));
    else if (panel !== false) skin.panel(this.box, panel);
  }

  /** @internal */
  override speak(element: HTMLElement): void {
    element.role = this.label || !this.enabled ? "group" : null;
  }
}

/** @internal */
export function offset(alignment: Alignment | "stretch", spare: number): number {
  return alignment === "start" ? 0 : alignment === "end" ? spare : spare >> 1;
}

/** Puts widgets side by side. */
export function row(children: Children, options: BoxOptions = {}): Box {
  return new Box("row", children, options);
}

/** Puts widgets one below the other. */
export function column(children: Children, options: BoxOptions = {}): Box {
  return new Box("column", children, options);
}
