import type { ServiceHost } from "../app/scene.js";
import type { Service, ServiceContext } from "../app/service.js";
import { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Pipeline } from "../render/pipeline.js";
import { type Anchor, anchorIndex } from "./anchor.js";
import type { Control } from "./control.js";
import { Editor } from "./editor.js";
import type { WidgetEvent } from "./events.js";
import { Painting } from "./painting.js";
import { Skin } from "./skin.js";
import { Theme } from "./theme.js";
import { firstControl, Tree } from "./tree.js";
import { checkLength, checkWidget, type Widget } from "./widget.js";
import { WidgetInput } from "./widget-input.js";

/** Over a scene's `drawUi`, and the application's ordinary pipelines. */
const PRIORITY = 100;

/** Where and how `widgets.add` shows a widget. */
export interface Placement {
  /** Within `display.safeArea`. Default `"center"`. */
  anchor?: Anchor;
  /** From the edges of the screen. Default: half the font size. */
  margin?: number;
  /** Moves it right and down from there. */
  x?: number;
  y?: number;
  /**
   * Makes it a menu: while it is visible, it has the arrows, Tab, Enter, Space, the d-pad, left stick and A. A held
   * gamepad direction repeats after 0.4 s, then every 0.08 s.
   */
  focus?: boolean;
  /** Takes Escape and GamepadB while it is visible. Of several, the topmost is called. */
  onCancel?: () => unknown;
}

/**
 * The interface of a scene, by `this.use(Widgets)`, or a HUD that survives scene changes, by `app.use(Widgets)`. While
 * they take input, the canvas holds an element for each, for screen readers, and has the role `application` while a
 * control has the focus.
 */
export class Widgets extends Opaque implements Service {
  /** What draws them, for changing its priority or adding effects. While it is disabled they take no input. */
  readonly pipeline: Pipeline;

  readonly #label: string;
  readonly #tree: Tree;
  readonly #theme: Theme;
  readonly #input: WidgetInput;
  /** The text field that was being edited when the scene was covered. */
  #interrupted: Control | undefined;

  constructor(host: ServiceHost, context: ServiceContext) {
    super();
    const { app } = host;
    const skin = new Skin(app.graphics, app.display.safeArea, { ...app.use(Theme) });
    const tree = new Tree(skin, app.display, context);
    const painting = new Painting(tree);
    this.#theme = new Proxy(skin.theme, {
      set(theme, key, value): boolean {
        if (Reflect.get(theme, key) !== value) tree.restyle();
        return Reflect.set(theme, key, value);
      },
    });
    this.#label = context.owner.label;
    this.#tree = tree;
    this.#input = new WidgetInput(host, tree);
    this.pipeline = host.createPipeline({
      name: "widgets",
      layer: "ui",
      priority: PRIORITY,
      update: (tick) => this.#input.endFrame(tick),
      draw: ({ view }) => painting.draw(view),
    });
  }

  /** Its own copy of `app.use(Theme)`, as that was when these widgets were first used. Change it in place. */
  get theme(): Theme {
    return this.#theme;
  }

  /** @internal Seam: what there is for a player to press. */
  static treeOf(widgets: Widgets): Tree {
    return widgets.#tree;
  }

  /**
   * The control that has the focus. When that is hidden, disabled or removed, it is the first control of the topmost
   * menu.
   */
  get focused(): Control | undefined {
    return this.#tree.focused;
  }

  /** The control that the player has picked up. It is put back when its scene stops taking input. */
  get carried(): Control | undefined {
    return this.#tree.carried;
  }

  /** The widget whose tooltip shows. */
  get explained(): Widget | undefined {
    return this.#tree.explained;
  }

  /** Shows a widget, over those added before, and returns it. One added during or after `activate` lasts that visit. */
  add<T extends Widget>(widget: T, { anchor = "center", margin, x = 0, y = 0, focus, onCancel }: Placement = {}): T {
    const of = `of a widget of ${this.#label}`;
    if (!Number.isFinite(x + y)) refuse(`The x, y ${of}`, `${x}, ${y}`, "finite numbers");
    const root = {
      widget: checkWidget(`What ${this.#label} adds to its widgets`, widget),
      anchor: anchorIndex(`The anchor ${of}`, anchor),
      margin: checkLength(`The margin ${of}`, margin),
      x: Math.round(x) | 0,
      y: Math.round(y) | 0,
      onCancel,
      isMenu: false,
    };
    widget.detach();
    this.#tree.addRoot(root);
    if (focus) this.focus(widget);
    return widget;
  }

  /** Removes every widget. */
  clear(): void {
    for (const { widget } of [...this.#tree.roots].reverse()) widget.remove();
  }

  /** The widget with this id, at any depth. */
  find(id: string): Widget | undefined {
    return this.#tree.byId.get(id);
  }

  /** Focuses a control, or the first one in a row or column, and makes a menu of all that was added with it. */
  focus(widget: Widget): void {
    const root = this.#tree.rootOf(checkWidget(`What ${this.#label} focuses`, widget));
    if (!root) this.#refuse(widget.id || widget.kind);
    root.isMenu = true;
    const control = widget.isUsable && firstControl(widget);
    if (control) this.#tree.focus(control);
  }

  /** Gives the keys and the gamepad back to gameplay, until the next `focus`. */
  blur(): void {
    for (const root of this.#tree.roots) root.isMenu = false;
    this.#interrupted = undefined;
    this.#tree.focus(undefined);
  }

  /** For tests: does what a player could, on the next frame in which these widgets read input. */
  send(event: WidgetEvent): void {
    if (event.id !== null && !this.find(event.id)) this.#refuse(event.id);
    this.#input.send({ ...event });
  }

  /** For tests: types at the end of the focused text field, on the next frame. `"\b"` deletes a character. */
  type(text: string): void {
    this.#input.type(text);
  }

  // Its hooks as a service, which its host calls.

  activate(): void {
    this.#tree.beginVisit();
    this.#input.forget();
  }

  deactivate(): void {
    this.#input.sleep();
  }

  cover(): void {
    const tree = this.#tree;
    this.#input.sleep();
    this.#interrupted = tree.focused instanceof Editor ? tree.focused : undefined;
    if (this.#interrupted) tree.focus(undefined);
  }

  resume(): void {
    if (this.#interrupted?.isUsable && !this.focused) this.#tree.focus(this.#interrupted);
    this.#interrupted = undefined;
  }

  readInput(): void {
    if (this.pipeline.enabled && !this.pipeline.disposed) this.#input.read();
    else this.#input.sleep();
  }

  dispose(): void {
    this.#input.sleep();
    this.clear();
  }

  #refuse(id: string): never {
    throw new GreenroomError(
      "UNKNOWN_WIDGET",
      `The widget "${id}" is not among those of ${this.#label}. Add it first.`,
    );
  }
}
