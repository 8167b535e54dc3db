import type { Application } from "../app/application.js";
import type { ServiceHost } from "../app/scene.js";
import type { Point } from "../core/geometry.js";
import type { FrameEvent, PointerType } from "../input/events.js";
import type { PageUser } from "../input/input.js";
import type { PipelineTick } from "../render/pipeline-options.js";
import { Editor, type EditorPort } from "./editor.js";
import { WidgetChannel, type WidgetEvent } from "./events.js";
import { Intake, type Reader } from "./intake.js";
import { Keys } from "./keys.js";
import { Mirror } from "./mirror.js";
import { hasOtherTabStops } from "./page-focus.js";
import { Pointers } from "./pointers.js";
import { TooltipTimer } from "./tooltips.js";
import type { Tree } from "./tree.js";
import type { Widget } from "./widget.js";

const KEY_EVENTS = ["keydown", "keyup"] as const;

/** @internal Reads one host's input for its widgets: from the input queue, from text fields' elements and from tests. */
export class WidgetInput implements Reader, EditorPort, PageUser {
  readonly canvas: HTMLCanvasElement | undefined;

  readonly #host: ServiceHost;
  readonly #app: Application;
  readonly #tree: Tree;
  readonly #channel: WidgetChannel;
  readonly #intake: Intake;
  readonly #keys: Keys;
  readonly #pointers: Pointers;
  readonly #tooltips: TooltipTimer;
  /** Whether keys or a gamepad were used after any pointer, so that tooltips follow the focus. */
  #isOnKeys = false;
  /** What came in between frames. */
  readonly #waiting: (() => void)[] = [];
  /** By the scene's place on the stack. */
  readonly #names: string[] = [];
  /** Ends the listeners on the page. Undefined while the widgets get no input. */
  #awake: (() => void) | undefined;
  #mirror: Mirror | undefined;
  #hasRead = false;
  /** Whether Tab has left for the page, so that the next Tab to be let go on the canvas has come back from there. */
  #hasTabbedOut = false;

  constructor(host: ServiceHost, tree: Tree) {
    const emit = (event: WidgetEvent | undefined): void => event && this.#intake.emit(event);
    this.#host = host;
    this.#app = host.app;
    this.#tree = tree;
    this.canvas = this.#app.display.canvas;
    this.#channel = this.#app.use(WidgetChannel);
    this.#intake = new Intake(this.#channel, host.input, this);
    this.#keys = new Keys(tree, emit);
    this.#pointers = new Pointers(tree, emit);
    this.#tooltips = new TooltipTimer(tree);
  }

  read(): void {
    if (!this.#awake) this.#wake();
    this.#hasRead = true;
    this.#tree.settle();
    this.#intake.read();
    if (this.#waiting.length && this.#channel.replay) this.#waiting.length = 0;
  }

  /** Runs at the end of every frame. No hook tells a scene that it is blocked, but then it has not been asked to read. */
  endFrame(tick: PipelineTick): void {
    const { editors } = this.#tree;
    if (!this.#hasRead) {
      this.sleep();
      return;
    }
    this.#hasRead = false;
    this.#keys.tick(tick);
    this.#tooltips.tick(tick);
    if (!this.canvas || this.#channel.replay || !this.#host.input.state.isListening) return;
    this.#mirror ??= this.#makeMirror(this.canvas);
    this.#tree.mirror = this.#mirror;
    this.#mirror.sync();
    if (!editors.length) return;
    this.#tree.layOut();
    for (let i = 0; i < editors.length; i++) editors[i].sync(this);
  }

  /** Lets go of all that is held, and leaves nothing on the page. */
  sleep(): void {
    if (!this.#awake) return;
    this.#awake();
    this.#awake = undefined;
    this.#hasRead = false;
    this.#intake.reset();
    this.#keys.reset();
    this.#pointers.reset();
    this.#tooltips.reset();
    this.#tree.letGo();
    this.#mirror?.dispose();
    this.#mirror = this.#tree.mirror = undefined;
    for (const editor of this.#tree.editors) editor.sleep();
  }

  /** Forgets what a past visit left unread. */
  forget(): void {
    this.#waiting.length = 0;
  }

  wants(code: string): boolean {
    return code === "Wheel" ? !!this.#pointers.under?.scroller : this.#keys.wants(code);
  }

  passes({ code, shiftKey }: KeyboardEvent): boolean {
    const leaves = code === "Tab" && this.#keys.isAtEnd(shiftKey) && !!this.canvas && hasOtherTabStops(this.canvas);
    this.#hasTabbedOut = leaves;
    return leaves;
  }

  send(event: WidgetEvent): void {
    this.#waiting.push(() => this.#intake.emit(event));
  }

  type(text: string): void {
    this.#waiting.push(() => {
      const { focused } = this.#tree;
      if (focused instanceof Editor) this.#intake.emit(focused.typed(text));
    });
  }

  press(code: string, isShifted: boolean): void {
    this.#waiting.push(() => {
      this.#keys.isShiftCarried = isShifted;
      this.#keys.press(code, isShifted);
    });
  }

  blur(editor: Widget): void {
    this.#waiting.push(() => this.#tree.focused === editor && this.#intake.emit({ type: "focus", id: null }));
  }

  toClient(x: number, y: number): Point {
    return this.#app.display.toClient(x, y);
  }

  point(event: MouseEvent): number {
    const { pointerId: id, pointerType, type } = event as PointerEvent;
    const { x, y } = this.#app.display.toLogical(event.clientX, event.clientY);
    if (type === "pointermove")
      this.#app.input.pointerMove(x, y, { id, type: (pointerType || "mouse") as PointerType });
    return x;
  }

  name(): string {
    const host = this.#host;
    if (!("name" in host)) return "hud";
    const place = this.#app.scenes.stack.indexOf(host);
    this.#names[place] ??= `${place}:${host.name}`;
    return this.#names[place];
  }

  begin(): void {
    this.#tree.layOut();
    if (this.#waiting.length) for (const act of this.#waiting.splice(0)) act();
  }

  hear(event: FrameEvent): boolean {
    this.#isOnKeys = event.device === "keyboard" || event.device === "gamepad";
    return (this.#isOnKeys ? this.#keys : this.#pointers).hear(event);
  }

  end(): boolean {
    this.#keys.repeat();
    const isHovered = this.#pointers.hover(this.#app.input.pointerOnWidget);
    const news = this.#tooltips.restOn(this.#isOnKeys ? this.#tree.focused : this.#pointers.resting);
    if (news) this.#intake.emit(news);
    return isHovered;
  }

  apply(event: WidgetEvent): void {
    this.#tree.apply(event);
    // A callback may have hidden what has the focus. Here a replay settles at the same moments as the live game.
    this.#tree.settle();
  }

  #makeMirror(canvas: HTMLCanvasElement): Mirror {
    return new Mirror(this.#tree, canvas, (event) => event && this.send(event));
  }

  #wake(): void {
    const { canvas } = this;
    const { input } = this.#host;
    const onKey = ({ type, code, shiftKey }: KeyboardEvent): void => {
      if (!shiftKey) this.#keys.isShiftCarried = false;
      if (type === "keyup" && code === "Tab" && this.#hasTabbedOut)
        this.#waiting.push(() => this.#keys.enter(shiftKey));
      if (type === "keyup") this.#hasTabbedOut = false;
    };
    input.pageUser = this;
    for (const type of KEY_EVENTS) canvas?.addEventListener(type, onKey);
    this.#awake = (): void => {
      input.pageUser = undefined;
      for (const type of KEY_EVENTS) canvas?.removeEventListener(type, onKey);
    };
    this.#isOnKeys = input.lastDevice === "keyboard" || input.lastDevice === "gamepad";
    this.#pointers.resume(input.pointer);
  }
}
