import type { Rect } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import type { Graphics } from "../graphics/graphics.js";
import { PAINT } from "./changes.js";
import { Control, type ControlOptions } from "./control.js";
import type { WidgetEvent } from "./events.js";
import type { Skin } from "./skin.js";
import { Widget, type WidgetOptions } from "./widget.js";

/** Draws a widget of one's own within `box`, on every frame in which it shows. Do not keep or change `box`. */
export type DrawWidget<Self> = (g: Graphics, box: Readonly<Rect>, self: Self) => void;

/** The options of `customControl`. */
export interface CustomControlOptions extends ControlOptions {
  /** Whether a button's background and focus ring are drawn under it. Default true. */
  face?: boolean;
  onClick?: () => unknown;
  /** Takes left (-1) and right (1) while it has the focus. */
  onAdjust?: (sign: number) => unknown;
  /**
   * Hears a pointer that is pressed on it or dragged from it, in fractions of its box from 0 to 1. Pointers then make
   * no click.
   */
  onPoint?: (x: number, y: number) => unknown;
}

/** A widget that the game draws, and that takes no input. */
export class CustomWidget extends Widget {
  readonly #draw: DrawWidget<CustomWidget>;

  /** @internal */
  constructor(draw: DrawWidget<CustomWidget>, options: WidgetOptions) {
    super("customWidget", options);
    this.#draw = checkDraw(draw);
  }

  /** @internal */
  fit(skin: Skin): void {
    this.box.width = this.box.height = skin.unit(32);
  }

  /** @internal */
  paint(skin: Skin): void {
    drawOwn(skin, this, this.#draw);
  }

  /** @internal */
  override speak(element: HTMLElement): void {
    element.role = this.label ? "img" : null;
  }
}

/** A control that the game draws. */
export class CustomControl extends Control {
  onClick: (() => unknown) | undefined;
  readonly #draw: DrawWidget<CustomControl>;
  readonly #options: CustomControlOptions;

  /** @internal */
  constructor(draw: DrawWidget<CustomControl>, options: CustomControlOptions) {
    super("customControl", options);
    this.#draw = checkDraw(draw);
    this.#options = { ...options };
    this.onClick = options.onClick;
    if (options.onAdjust) this.nudge = (value): WidgetEvent => ({ type: "value", id: this.id, value });
  }

  /** @internal */
  fit(skin: Skin): void {
    this.box.width = this.box.height = skin.unit(32);
  }

  /** @internal */
  paint(skin: Skin): void {
    if (this.#options.face !== false) this.paintFace(skin);
    drawOwn(skin, this, this.#draw);
  }

  /** @internal */
  override grabs(): boolean {
    return !!this.#options.onPoint;
  }

  /** @internal */
  override dragTo(x: number, y: number): WidgetEvent {
    const { box } = this;
    const share = (part: number, whole: number): number => Math.max(0, Math.min(1, part / whole || 0));
    return { type: "point", id: this.id, x: share(x - box.x, box.width), y: share(y - box.y, box.height) };
  }

  /** @internal */
  override activation(): WidgetEvent | undefined {
    return this.onClick && super.activation();
  }

  /** @internal */
  override apply(event: WidgetEvent): unknown {
    if (event.type === "point") return this.#options.onPoint?.(event.x, event.y);
    if (event.type === "value") return this.#options.onAdjust?.(+event.value);
    return event.type === "activate" && this.onClick?.();
  }
}

function checkDraw<Draw>(draw: Draw): Draw {
  return typeof draw === "function" ? draw : refuse("A custom widget's first argument", draw, "a function that draws");
}

function drawOwn<Self extends Widget>({ g }: Skin, self: Self, draw: DrawWidget<Self>): void {
  const { alpha } = g;
  // It may show any of the game's state.
  self.outdate(PAINT);
  draw(g, self.box, self);
  g.alpha = alpha;
}

/** Makes a widget that the game draws, such as a map. It is two font sizes square unless it has a size. */
export function customWidget(draw: DrawWidget<CustomWidget>, options: WidgetOptions = {}): CustomWidget {
  return new CustomWidget(draw, options);
}

/** Makes a control that the game draws, such as a dial. Focus, input and recording are done for it. */
export function customControl(draw: DrawWidget<CustomControl>, options: CustomControlOptions = {}): CustomControl {
  return new CustomControl(draw, options);
}
