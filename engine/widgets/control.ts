import { PAINT, SPEECH } from "./changes.js";
import type { WidgetEvent } from "./events.js";
import type { Skin } from "./skin.js";
import { contains, Widget, type WidgetOptions } from "./widget.js";

/** What every control takes. */
export interface ControlOptions extends WidgetOptions {
  /** Called when it gets the focus. */
  onFocus?: () => unknown;
  /** Lets the player carry it to a control with `onDrop`, which is given this. `undefined` cannot be carried. */
  drag?: unknown;
  /** Called when something is dropped on it, with that control's `drag` and the control itself. */
  onDrop?(dragged: unknown, from: Control): unknown;
  /**
   * Whether that may be dropped here. By default anything may. It is asked often, and must change nothing. Those that
   * take what is carried are outlined.
   */
  accepts?(dragged: unknown, from: Control): boolean;
}

/** A widget that can be focused and pressed. */
export abstract class Control extends Widget {
  onFocus: (() => unknown) | undefined;
  onDrop: ControlOptions["onDrop"];
  accepts: ControlOptions["accepts"];

  /** @internal False for what only a pointer works, such as a scroll bar. */
  takesFocus = true;

  #drag!: unknown;
  #isHovered = false;
  #isPressed = false;

  /** @internal */
  constructor(kind: string, options: ControlOptions) {
    super(kind, options);
    this.onFocus = options.onFocus;
    this.drag = options.drag;
    this.onDrop = options.onDrop;
    this.accepts = options.accepts;
  }

  get drag(): unknown {
    return this.#drag;
  }

  set drag(value: unknown) {
    this.#drag = this.change(this.#drag, value, PAINT | SPEECH);
  }

  /** Whether the mouse or a pen is on it. */
  get isHovered(): boolean {
    return this.#isHovered;
  }

  set isHovered(value: boolean) {
    this.#isHovered = this.change(this.#isHovered, value, PAINT);
  }

  get isPressed(): boolean {
    return this.#isPressed;
  }

  set isPressed(value: boolean) {
    this.#isPressed = this.change(this.#isPressed, value, PAINT);
  }

  /** Whether the player has picked it up. */
  get isCarried(): boolean {
    return this.home?.carried === this;
  }

  /** @internal Whether what the player carries may be dropped on it. */
  get isTarget(): boolean {
    const from = this.home?.carried as Control | undefined;
    return !!from && from !== this && !!this.onDrop && this.isUsable && (this.accepts?.(from.drag, from) ?? true);
  }

  get isFocused(): boolean {
    return this.home?.focused === this;
  }

  /** @internal What a click, Enter or Space means. */
  activation(): WidgetEvent | undefined {
    return { type: "activate", id: this.id };
  }

  /** @internal For a control that is dragged: whether a press at this point begins a drag. */
  grabs?(x: number, y: number): boolean;
  /** @internal What a drag to this point means. */
  dragTo?(x: number, y: number): WidgetEvent | undefined;
  /** @internal For a control that is in no row or column: where an arrow leads from it. */
  seek?(reachable: readonly Control[], axis: "x" | "y", sign: number, wraps: boolean): Control | undefined;
  /** @internal For a control that keeps left (-1) and right (1) to itself. */
  nudge?(sign: number): WidgetEvent | undefined;

  /** @internal */
  override hit(x: number, y: number): Widget | undefined {
    return contains(this.box, x, y) ? this : undefined;
  }

  /** @internal */
  override speak(element: HTMLElement): void {
    element.role = "button";
    element.ariaPressed = this.isCarried ? "true" : null;
    element.ariaRoleDescription = this.#drag === undefined ? null : "draggable";
  }

  /** @internal Draws it as it is carried, with its middle at x, y. */
  drawCarried(skin: Skin, x: number, y: number): void {
    const { box } = this;
    const { x: left, y: top } = box;
    box.x = x - (box.width >> 1);
    box.y = y - (box.height >> 1);
    skin.g.alpha = 0.9;
    this.paintCarried(skin);
    skin.g.alpha = 1;
    box.x = left;
    box.y = top;
  }

  /** @internal */
  paintCarried(skin: Skin): void {
    this.paint(skin);
  }

  /** @internal Draws its background and its focus ring. */
  paintFace(skin: Skin, isSunk = false, showsPress = true): void {
    const { theme } = skin;
    const { box, isFocused, isHovered, isPressed } = this;
    const state = isSunk
      ? "well"
      : isPressed && showsPress
        ? "pressed"
        : isPressed || isHovered || isFocused
          ? "hover"
          : "face";
    const picture = skin.picture(state) ?? (isSunk ? undefined : skin.picture("face"));
    const { isTarget } = this;
    const hasRing = isFocused || (isTarget && isHovered);
    const ring = hasRing && skin.picture("focus");
    if (picture) skin.stretch(picture, box.x, box.y, box.width, box.height);
    else skin.plate(box, theme[state]);
    if (ring) skin.stretch(ring, box.x, box.y, box.width, box.height);
    else if (hasRing) skin.plate(box, theme.focus, skin.unit(2));
    else if (isTarget) skin.plate(box, theme.accent, 1);
    else if (!picture) skin.plate(box, isHovered ? theme.muted : theme.border, 1);
  }
}
