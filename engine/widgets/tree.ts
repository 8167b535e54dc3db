import type { ServiceContext } from "../app/service.js";
import { GreenroomError } from "../core/error.js";
import { Roster } from "../core/roster.js";
import type { Scope } from "../core/scope.js";
import type { Display } from "../render/display.js";
import { pin } from "./anchor.js";
import { LAYOUT, PAINT, PLACES, SPEECH } from "./changes.js";
import { Control } from "./control.js";
import { Editor } from "./editor.js";
import type { WidgetEvent } from "./events.js";
import type { Skin } from "./skin.js";
import type { Home, Widget } from "./widget.js";

/** @internal A widget that was added to the screen itself. */
export interface Root {
  readonly widget: Widget;
  readonly anchor: number;
  readonly x: number;
  readonly y: number;
  readonly margin: number | undefined;
  readonly onCancel: (() => unknown) | undefined;
  /** Whether the focus was asked for, so that keys and gamepads work it. */
  isMenu: boolean;
}

/** @internal The widgets of one host, and which has the focus. It changes only by the game's code and by `apply`. */
export class Tree implements Home {
  readonly skin: Skin;
  readonly byId = new Map<string, Widget>();
  focused: Control | undefined;
  /** What the player has picked up, and where the pointer is, if that holds it. */
  carried: Control | undefined;
  readonly grip = { isHeld: false, x: 0, y: 0 };
  /** Whose tooltip shows. */
  explained: Widget | undefined;
  /** What tells a screen reader, while the widgets take input in a page. */
  mirror: Record<"note" | "remove", (widget: Widget) => void> | undefined;
  isPaintDue = true;

  readonly #roots = new Roster<Root>();
  readonly #rootsByWidget = new Map<Widget, Root>();
  readonly #editors = new Roster<Editor>();
  readonly #display: Display;
  readonly #context: ServiceContext;
  #activity: Scope | undefined;
  #count = 0;
  #isLayoutDue = true;
  /** What the layout was made for. */
  #layouts = -1;
  #epoch = -1;
  /** Whether the focus was let go on purpose, and so must not come back by itself. */
  #isLetGo = false;

  constructor(skin: Skin, display: Display, context: ServiceContext) {
    this.#display = display;
    this.skin = skin;
    this.#context = context;
  }

  /** Bottom to top. */
  get roots(): readonly Root[] {
    return this.#roots.items;
  }

  get editors(): readonly Editor[] {
    return this.#editors.items;
  }

  addRoot(root: Root): void {
    this.adopt(root.widget);
    this.#roots.add(root);
    this.#rootsByWidget.set(root.widget, root);
  }

  /**
   * Removes the widgets of the last visit, which stayed for the transition that showed the scene leaving. Adding a widget
   * does this too, since another service's `activate` may come before that of the widgets.
   */
  beginVisit(): void {
    const { activity } = this.#context.owner;
    if (activity === this.#activity) return;
    this.#activity = activity;
    for (const widget of [...this.byId.values()]) if (widget.activity?.disposed) widget.remove();
  }

  adopt(top: Widget): void {
    this.beginVisit();
    if (this.#context.owner.onAdded) this.#tellOf(top);
    const given = new Set<string>();
    top.walk(({ id }) => {
      if (id && (this.byId.has(id) || given.has(id))) {
        const message = `Two widgets of ${this.#context.owner.label} have the id "${id}". Give each its own.`;
        throw new GreenroomError("DUPLICATE_WIDGET", message);
      }
      given.add(id);
    });
    top.walk((widget) => {
      widget.home = this;
      widget.measuredIn = -1;
      widget.activity = widget === top ? this.#activity : undefined;
      widget.madeId = `${widget.kind}#${++this.#count}`;
      this.byId.set(widget.id, widget);
      if (widget instanceof Editor) this.#editors.add(widget);
    });
    this.outdate(top, LAYOUT | SPEECH);
  }

  /** Lets hot reload take back each widget that is about to be adopted, unless it has been adopted again since. */
  #tellOf(top: Widget): void {
    let count = this.#count;
    top.walk((widget) => {
      const madeId = `${widget.kind}#${++count}`;
      const undo = { widgetId: widget.id, dispose: () => widget.madeId === madeId && widget.remove() };
      this.#context.owner.onAdded?.(undo);
    });
  }

  forget(top: Widget): void {
    const root = this.#rootsByWidget.get(top);
    if (root) this.#roots.remove(root);
    this.#rootsByWidget.delete(top);
    top.walk((widget) => {
      this.byId.delete(widget.id);
      widget.home = undefined;
      widget.madeId = "";
      if (widget === this.focused) this.focused = undefined;
      if (widget === this.carried) this.carried = undefined;
      if (widget === this.explained) this.explained = undefined;
      if (widget instanceof Editor) {
        this.#editors.remove(widget);
        widget.sleep();
      }
      this.mirror?.remove(widget);
    });
    this.outdate(top, LAYOUT);
  }

  outdate(widget: Widget, what: number): void {
    if (what & (LAYOUT | PLACES)) this.#isLayoutDue = true;
    if (what & ~SPEECH) this.isPaintDue = true;
    if (what & SPEECH) this.mirror?.note(widget);
  }

  /** Has everything measured anew. */
  restyle(): void {
    this.skin.revision++;
    this.#isLayoutDue = this.isPaintDue = true;
  }

  layOut(): void {
    const { roots, skin } = this;
    this.#watch();
    const isDue = this.#isLayoutDue;
    this.#isLayoutDue = false;
    for (let i = 0; i < roots.length; i++) {
      const { widget, anchor, margin, x, y } = roots[i];
      if (widget.isLive) widget.measuredIn = -1;
      if (!widget.visible || !(isDue || widget.measuredIn < 0)) continue;
      widget.measure(skin);
      widget.box.width = widget.neededWidth;
      widget.box.height = widget.neededHeight;
      pin(widget.box, skin.screen, anchor, margin ?? skin.unit(8));
      widget.box.x += x;
      widget.box.y += y;
      widget.arrange(skin);
    }
  }

  hit(x: number, y: number): Widget | undefined {
    for (let i = this.roots.length - 1; i >= 0; i--) {
      const { widget } = this.roots[i];
      const found = widget.visible && widget.hit(x, y);
      if (found) return found;
    }
    return undefined;
  }

  rootOf(widget: Widget): Root | undefined {
    return this.#rootsByWidget.get(widget.root);
  }

  /** The first control of the topmost menu that has any. */
  get first(): Control | undefined {
    for (let i = this.roots.length - 1; i >= 0; i--) {
      const found = this.roots[i].isMenu && firstControl(this.roots[i].widget);
      if (found) return found;
    }
    return undefined;
  }

  /** The topmost root that Escape would cancel. */
  get cancellable(): Root | undefined {
    return this.roots.filter(({ widget, onCancel }) => onCancel && widget.isUsable).at(-1);
  }

  /** Moves the focus off what was hidden, disabled or removed, and into a menu that has appeared. */
  settle(): void {
    if (this.carried && (!this.carried.isUsable || this.carried.drag === undefined)) this.#carry(undefined);
    if (this.explained && !(this.explained.visible && this.explained.tooltip)) this.#explain(undefined);
    if (this.focused?.isUsable) return;
    const { first } = this;
    if (!first) this.#isLetGo = false;
    if (this.focused || (first && !this.#isLetGo)) this.focus(first);
  }

  focus(control: Control | undefined): void {
    this.#isLetGo = !control && !!this.first;
    if (control === this.focused) return;
    this.focused = control;
    this.grip.isHeld = false;
    this.isPaintDue = true;
    control?.bringIntoView(control);
    if (control?.onFocus) this.#call(control, control.onFocus);
  }

  /** Carries out what input has caused. A widget that is gone, hidden or disabled ignores it. */
  apply(event: WidgetEvent): void {
    const widget = event.id === null ? undefined : this.byId.get(event.id);
    // A disabled control may well need explaining.
    if (event.type === "tooltip") this.#explain(widget);
    else if (event.type === "lift") this.#carry(widget instanceof Control && widget.isUsable ? widget : undefined);
    else if (event.type === "drop") this.#drop(widget);
    else if (event.id === null) this.focus(undefined);
    else if (widget?.isUsable) this.#work(widget, event);
  }

  /** What a click or a confirming key on a control means. With `lifts` it picks up even one that can be clicked. */
  confirmation(control: Control, lifts = false): WidgetEvent | undefined {
    const { id } = control;
    if (this.carried) return control.isTarget ? { type: "drop", id } : { type: "lift", id: null };
    const lift = control.drag === undefined ? undefined : ({ type: "lift", id } as const);
    return lifts ? (lift ?? control.activation()) : (control.activation() ?? lift);
  }

  /** For when the widgets stop taking input. */
  letGo(): void {
    this.#carry(undefined);
    this.#explain(undefined);
  }

  #carry(control: Control | undefined): void {
    this.carried?.outdate(PAINT | SPEECH);
    this.grip.isHeld = false;
    this.carried = control?.drag === undefined ? undefined : control;
    this.carried?.outdate(PAINT | SPEECH);
  }

  #drop(target: Widget | undefined): void {
    const from = this.carried;
    const isTaken = target instanceof Control && target.isTarget;
    this.#carry(undefined);
    if (from && isTaken) this.#call(target, () => target.onDrop?.(from.drag, from));
  }

  #explain(widget: Widget | undefined): void {
    this.isPaintDue ||= widget !== this.explained;
    this.explained = widget;
  }

  /** Notices what changes without a word: the screen's shape, and fonts that arrive. */
  #watch(): void {
    const { g } = this.skin;
    g.poll();
    if (this.#display.layouts === this.#layouts && g.pen.epoch === this.#epoch) return;
    this.#layouts = this.#display.layouts;
    this.#epoch = g.pen.epoch;
    this.restyle();
  }

  #work(widget: Widget, event: WidgetEvent): void {
    if (event.type === "cancel") this.#call(widget, () => this.rootOf(widget)?.onCancel?.());
    else if (event.type !== "focus") this.#call(widget, () => widget.apply(event));
    else if (widget instanceof Control) this.focus(widget);
  }

  #call({ id }: Widget, callback: () => unknown): void {
    this.#context.owner.guard(`A callback of the widget "${id}"`, callback);
  }
}

/** The first control in reading order that is visible and enabled. */
export function firstControl(widget: Widget): Control | undefined {
  if (!widget.visible || !widget.enabled) return undefined;
  if (widget instanceof Control) return widget.takesFocus ? widget : undefined;
  for (let i = 0; i < widget.parts.length; i++) {
    const found = firstControl(widget.parts[i]);
    if (found) return found;
  }
  return undefined;
}
