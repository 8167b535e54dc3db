import type { Rect } from "../core/geometry.js";
import { endDependants, LIFE, type Life } from "../core/life.js";
import { Opaque } from "../core/opaque.js";
import { Roster } from "../core/roster.js";
import type { Scope } from "../core/scope.js";
import { refuse } from "../core/validate.js";
import type { StyledText } from "../graphics/text/styled-text.js";
import { LAYOUT, PAINT, SPEECH } from "./changes.js";
import type { WidgetEvent } from "./events.js";
import type { WidgetSkin } from "./pictures.js";
import type { Skin } from "./skin.js";

/** What every widget takes. All but `id` can be changed later, as properties of the widget. */
export interface WidgetOptions {
  /** Its name for `widgets.find` and in recordings. Default: its kind and a count, such as `"button#3"`. */
  id?: string;
  /** A hidden widget takes no room. */
  visible?: boolean;
  /** A disabled widget is dimmed and ignores input, as does all that it holds. */
  enabled?: boolean;
  /** In logical pixels. Default: what its content needs. */
  width?: number;
  height?: number;
  /** Its share of the room left over along its row or column. Default 0. */
  grow?: number;
  /**
   * Shown beside it once the pointer, a finger or the focus has rested on it, even while it is disabled. A finger that
   * brings one up does not click. A box's serves children that have none. Screen readers take it as a description.
   */
  tooltip?: string | StyledText;
  /** What a screen reader calls it. Default: its text. */
  label?: string;
  /** Pictures for it and all that it holds, in place of the theme's. */
  skin?: WidgetSkin;
}

/** @internal What a widget needs of the `Widgets` that it is in. */
export interface Home {
  readonly skin: Skin;
  readonly focused: Widget | undefined;
  readonly carried: Widget | undefined;
  outdate(widget: Widget, what: number): void;
  adopt(widget: Widget): void;
  forget(widget: Widget): void;
  layOut(): void;
  hit(x: number, y: number): Widget | undefined;
}

/** @internal What input needs of a widget that scrolls. */
export interface Scroller {
  readonly box: Readonly<Rect>;
  scroll: number;
  /** How far the content moves for each pixel of a drag that begins at this x. */
  dragRate(x: number): number;
}

/** Anything that `widgets.add`, a row or a column takes. */
export abstract class Widget extends Opaque {
  /** @internal */
  readonly kind: string;
  /** @internal In whole logical pixels. Out of a list's view it is right only after `locate`. */
  readonly box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** @internal */
  readonly roster = new Roster<Widget>();
  /** @internal The size that it asks for. */
  neededWidth = 0;
  /** @internal */
  neededHeight = 0;
  /** @internal The skin's revision when that was measured, or -1 once it has changed. */
  measuredIn = -1;
  /** @internal Its place in its parent, before any scrolling. */
  left = 0;
  /** @internal */
  top = 0;
  /** @internal The band of its parent that it shares with those beside it. */
  lineTop = 0;
  /** @internal */
  lineBottom = 0;
  /** @internal For a root that tells of no change, and so is laid out and drawn on every frame. */
  isLive = false;
  /** @internal The direction in which its parts follow one another. */
  axis: "x" | "y" = "y";
  /** @internal */
  parent: Widget | undefined;
  /** @internal */
  home: Home | undefined;
  /** @internal What it was added during. One that was added in a visit is gone on the next. */
  activity: Scope | undefined;
  /** @internal */
  madeId = "";
  /** @internal */
  readonly [LIFE]: Life = { isDestroyed: false, dependants: undefined };

  readonly #givenId: string | undefined;
  #visible!: boolean;
  #enabled!: boolean;
  #width: number | undefined;
  #height: number | undefined;
  #grow!: number;
  #tooltip: string | StyledText | undefined;
  #label: string | undefined;
  #skin: WidgetSkin | undefined;

  /** @internal */
  constructor(kind: string, options: WidgetOptions) {
    super();
    const { id, visible = true, enabled = true, width, height, grow = 0 } = options;
    this.kind = kind;
    this.#givenId = id;
    this.visible = visible;
    this.enabled = enabled;
    this.width = checkLength(`A ${kind}'s width`, width);
    this.height = checkLength(`A ${kind}'s height`, height);
    this.grow = checkLength(`A ${kind}'s grow`, grow);
    this.tooltip = options.tooltip === undefined ? undefined : checkWords(`A ${kind}'s tooltip`, options.tooltip);
    this.label = options.label;
    this.skin = options.skin;
  }

  get visible(): boolean {
    return this.#visible;
  }

  set visible(value: boolean) {
    this.#visible = this.change(this.#visible, value, LAYOUT | SPEECH);
  }

  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(value: boolean) {
    this.#enabled = this.change(this.#enabled, value, PAINT | SPEECH);
  }

  get width(): number | undefined {
    return this.#width;
  }

  set width(value: number | undefined) {
    this.#width = this.change(this.#width, value, LAYOUT);
  }

  get height(): number | undefined {
    return this.#height;
  }

  set height(value: number | undefined) {
    this.#height = this.change(this.#height, value, LAYOUT);
  }

  get grow(): number {
    return this.#grow;
  }

  set grow(value: number) {
    this.#grow = this.change(this.#grow, value, LAYOUT);
  }

  get tooltip(): string | StyledText | undefined {
    return this.#tooltip;
  }

  set tooltip(value: string | StyledText | undefined) {
    this.#tooltip = this.change(this.#tooltip, value, PAINT | SPEECH);
  }

  get label(): string | undefined {
    return this.#label;
  }

  set label(value: string | undefined) {
    this.#label = this.change(this.#label, value, SPEECH);
  }

  /** Replace it to change it. */
  get skin(): WidgetSkin | undefined {
    return this.#skin;
  }

  set skin(value: WidgetSkin | undefined) {
    this.#skin = this.change(this.#skin, value, PAINT);
  }

  /** @internal */
  get parts(): Widget[] {
    return this.roster.items;
  }

  /** Unless one was given, it is empty until the widget is added. */
  get id(): string {
    return this.#givenId ?? this.madeId;
  }

  /** Where it lies now, in logical pixels. A copy. */
  get bounds(): Rect {
    this.home?.layOut();
    this.locate();
    return { ...this.box };
  }

  /** Takes it off the screen, with all that it holds, and ends their tweens. It can be added again. */
  remove(): void {
    this.detach();
    this.walk((widget) => endDependants(widget[LIFE]));
  }

  /** @internal Takes it from where it is, to be put somewhere else. */
  detach(): void {
    const { parent } = this;
    parent?.roster.remove(this);
    parent?.outdate(LAYOUT);
    this.parent = undefined;
    this.home?.forget(this);
  }

  /** @internal For a setter: outdates `what` if the value is new, and returns the value. */
  change<T>(old: T, value: T, what: number): T {
    if (!Object.is(old, value)) this.outdate(what);
    return value;
  }

  /** @internal */
  outdate(what: number): void {
    if (what & LAYOUT) for (let at: Widget | undefined = this; at; at = at.parent) at.measuredIn = -1;
    this.home?.outdate(this, what);
  }

  /** @internal Brings `box` up to date after a layout, also where it is scrolled out of view. */
  locate(): void {
    this.parent?.locate();
    this.parent?.place(this);
  }

  /** @internal Sets the `box` of one of its parts. */
  place(_part: Widget): void {}

  /** @internal Its parts in the order that an arrow along `axis` meets them. Those side by side share a line. */
  lines(axis: "x" | "y"): readonly (readonly Widget[])[] {
    return axis === this.axis ? this.parts.map((part) => [part]) : [this.parts];
  }

  /** @internal That of the element which stands for it before a screen reader. */
  get tag(): string {
    return "div";
  }

  /** @internal Gives that element its role, words and state. */
  speak(_element: HTMLElement): void {}

  /** @internal */
  get root(): Widget {
    return this.parent?.root ?? this;
  }

  /** @internal Itself or the nearest widget around it that has something to scroll. */
  get scroller(): Scroller | undefined {
    return this.parent?.scroller;
  }

  /** @internal Has every list around it bring `target` into view at the next layout. */
  bringIntoView(target: Widget): void {
    this.parent?.bringIntoView(target);
  }

  /** @internal Whether it and all that holds it are visible and enabled. */
  get isUsable(): boolean {
    return this.visible && this.enabled && (this.parent?.isUsable ?? this.home !== undefined);
  }

  /** @internal Works out the size that it asks for, unless it knows. */
  measure(skin: Skin): void {
    if (this.measuredIn === skin.revision) return;
    this.fit(skin);
    this.neededWidth = this.#width === undefined ? this.box.width : Math.round(this.#width) | 0;
    this.neededHeight = this.#height === undefined ? this.box.height : Math.round(this.#height) | 0;
    this.measuredIn = skin.revision;
  }

  /** @internal Sets the size of `box` to what the content needs. */
  abstract fit(skin: Skin): void;

  /** @internal Places its parts, once `box` is final. */
  arrange(_skin: Skin): void {}

  /** @internal The topmost widget that takes the pointer at this point. */
  hit(x: number, y: number): Widget | undefined {
    return this.#tooltip && contains(this.box, x, y) ? this : undefined;
  }

  /** @internal */
  draw(skin: Skin): void {
    if (!this.#visible) return;
    const { pictures } = skin;
    const dims = !this.#enabled && this.parent?.isUsable !== false;
    skin.pictures = this.#skin ?? pictures;
    if (dims) skin.g.alpha = skin.theme.disabledAlpha;
    this.paint(skin);
    if (dims) skin.g.alpha = 1;
    skin.pictures = pictures;
  }

  /** @internal */
  abstract paint(skin: Skin): void;

  /** @internal Carries out an event. Returns what the game's callback did, which may be a promise. */
  apply(_event: WidgetEvent): unknown {
    return undefined;
  }

  /** @internal Calls `visit` with itself and all that it holds, in reading order, and how far below it each lies. */
  walk(visit: (widget: Widget, depth: number) => void, depth = 0): void {
    visit(this, depth);
    if (this.parts.length) for (const part of [...this.parts]) part.walk(visit, depth + 1);
  }
}

/** @internal */
export function contains(box: Readonly<Rect>, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** @internal */
export function checkLength<T extends number | undefined>(what: string, value: T): T {
  const isFine = value === undefined || (Number.isFinite(value) && value >= 0);
  return isFine ? value : refuse(what, value, "a finite number, 0 or more");
}

/** @internal A number passes, since it is drawn as its digits. */
export function checkText(what: string, text: string): string {
  return typeof text === "string" || typeof text === "number" ? text : refuse(what, text, "a string");
}

/** @internal Like `checkText`, and a styled text passes too. */
export function checkWords(what: string, text: string | StyledText): string | StyledText {
  return (text as StyledText)?.spans ? text : checkText(what, text as string);
}

/** @internal */
export function checkWidget<T extends Widget>(what: string, widget: T): T {
  return widget instanceof Widget ? widget : refuse(what, widget, 'a widget, such as label("Hello")');
}
