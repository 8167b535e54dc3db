import { Box, type BoxOptions, type Children } from "./box.js";
import { PLACES } from "./changes.js";
import type { Skin } from "./skin.js";
import { contains, type Scroller, type Widget } from "./widget.js";

/** The share of the screen's height that a list takes at most, unless it has a `height`. */
const MOST_OF_SCREEN = 0.6;

/**
 * A column that scrolls by wheel, drag and scroll bar, and keeps the focused row in view. It places and draws only the
 * rows in view. Carrying something to its end scrolls it.
 */
export class ScrollList extends Box {
  #scroll = 0;
  #wanted: Widget | undefined;
  /** The left of the scroll bar's strip. */
  #barX = 0;
  #padding = 0;
  #thumb = 0;
  #travel = 0;

  /** In logical pixels from the top. Each layout brings it back within the content. */
  get scroll(): number {
    return this.#scroll;
  }

  set scroll(value: number) {
    this.#scroll = this.change(this.#scroll, value, PLACES);
  }

  get #overflow(): number {
    return Math.max(0, this.length - this.box.height);
  }

  /** @internal */
  override get scroller(): Scroller | undefined {
    return this.#overflow ? this : super.scroller;
  }

  /** @internal */
  dragRate(x: number): number {
    return x >= this.#barX ? this.#overflow / Math.max(1, this.#travel) : -1;
  }

  /** @internal */
  override bringIntoView(target: Widget): void {
    this.#wanted = target;
    this.outdate(PLACES);
    super.bringIntoView(target);
  }

  /** @internal */
  override fit(skin: Skin): void {
    super.fit(skin);
    this.box.height = Math.min(this.length, (skin.screen.height * MOST_OF_SCREEN) | 0);
    if (this.length > (this.height ?? this.box.height)) this.box.width += skin.unit(12);
  }

  /** @internal */
  override spread(skin: Skin): void {
    this.gutter = this.#overflow ? skin.unit(12) : 0;
    super.spread(skin);
    const wanted = this.#wanted;
    this.#wanted = undefined;
    this.#clamp();
    if (!wanted?.home) return;
    wanted.locate();
    const { box } = this;
    const padding = this.inset(skin);
    const above = box.y + padding - wanted.box.y;
    const below = wanted.box.y + wanted.box.height - (box.y + box.height - padding);
    this.#scroll += above > 0 ? -above : Math.max(0, Math.min(below, -above));
    this.#clamp();
  }

  /** @internal */
  override arrange(skin: Skin): void {
    const { box } = this;
    const { clipTop, clipBottom } = skin;
    const padding = this.inset(skin);
    const track = box.height - 2 * padding;
    skin.clipTop = Math.max(clipTop, box.y + padding);
    skin.clipBottom = Math.min(clipBottom, box.y + padding + track);
    super.arrange(skin);
    skin.clipTop = clipTop;
    skin.clipBottom = clipBottom;
    this.#padding = padding;
    this.#barX = box.x + box.width - padding - this.gutter;
    this.#thumb = Math.min(track, Math.max(skin.unit(20), ((track * box.height) / this.length) | 0));
    this.#travel = track - this.#thumb;
  }

  /** @internal */
  override hit(x: number, y: number): Widget | undefined {
    const { box } = this;
    if (!contains(box, x, y)) return undefined;
    const isClipped = y < box.y + this.#padding || y >= box.y + box.height - this.#padding;
    return isClipped ? this : (super.hit(x, y) ?? this);
  }

  /** @internal */
  override paint(skin: Skin): void {
    const { box } = this;
    const padding = this.inset(skin);
    const top = box.y + padding;
    const height = box.height - 2 * padding;
    this.paintPanel(skin);
    skin.g.pushClip(box.x, top, box.width, height);
    this.paintChildren(skin);
    skin.g.popClip();
    if (!this.#overflow) return;
    const width = skin.unit(6);
    const x = this.#barX + skin.unit(12) - width;
    const y = top + (Math.round((this.#travel * this.scroll) / this.#overflow) | 0);
    skin.part("well", x, top, width, height, skin.theme.well, width);
    skin.part("knob", x, y, width, this.#thumb, skin.theme.muted, width);
  }

  #clamp(): void {
    this.#scroll = this.scrolled = Math.max(0, Math.min(this.#overflow, Math.round(this.#scroll))) | 0;
  }
}

/** Makes a column that scrolls. Without a `height` it takes up to 60% of the screen's. */
export function scrollList(children: Children, options: BoxOptions = {}): ScrollList {
  return new ScrollList("scrollList", children, options);
}
