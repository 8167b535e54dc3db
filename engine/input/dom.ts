import type { Point } from "../core/geometry.js";
import { pointerCodes } from "./codes.js";
import type { Enqueue, PointerType } from "./events.js";

/** Writes the logical position of a point of the viewport into `out`. */
export type ToLogical = (clientX: number, clientY: number, out: Point) => void;

type Events = WindowEventMap & DocumentEventMap;

/** CSS pixels for each `WheelEvent.deltaMode` past the first: a line, a page. */
const LINE = 16;
const PAGE = 400;

/** Feeds the page's events to `enqueue`. `wants` says which codes the game keeps from the browser. Returns the undo. */
export function listenToPage(
  canvas: HTMLCanvasElement,
  enqueue: Enqueue,
  wants: (code: string) => boolean,
  onGamepad: () => void,
  toLogical?: ToLogical,
): () => void {
  const page = canvas.ownerDocument;
  const view = page.defaultView ?? window;
  const listening = new AbortController();
  const { signal } = listening;
  const keys = new Set<string>();
  /** The buttons of each pointer that went down on the canvas. */
  const drags = new Map<number, number>();
  const codes = pointerCodes();

  const on = <Type extends keyof Events>(
    target: EventTarget,
    type: Type,
    listener: (event: Events[Type]) => void,
    capture = true,
  ): void => target.addEventListener(type, listener as EventListener, { capture, signal });
  const release = (code: string): void => {
    if (keys.delete(code)) enqueue("keyboard", 0, code, 0);
  };
  const releaseAll = (): void => {
    keys.clear();
    drags.clear();
    enqueue("keyboard", 0, "Cancel", 0);
  };

  const keyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    // Any focused element that is not around the canvas has the keys: a field, a link, a shadow host, another game.
    const focus = event.composedPath()[0] as HTMLElement;
    const around = !focus.tagName || focus === page.body || focus.contains(canvas);
    if (!code || !(canvas.matches(":focus") || (around && !focus.isContentEditable))) return;
    if (wants(code) && !event.ctrlKey && !event.metaKey) event.preventDefault();
    // A repeat of a key that went down elsewhere is no press. A new press of a held key means a lost keyup.
    if (!event.repeat) release(code);
    else if (!keys.has(code)) return;
    keys.add(code);
    enqueue("keyboard", 0, code, 1);
  };

  /** A second mouse button arrives as a move, so buttons are read from the mask and not from the event's type. */
  const point = (event: PointerEvent, buttons: number): void => {
    const id = event.pointerId;
    const device = (event.pointerType || "mouse") as PointerType;
    const changed = buttons ^ (drags.get(id) ?? 0);
    const at = { x: event.clientX, y: event.clientY };
    if (buttons) drags.set(id, buttons);
    else drags.delete(id);
    if (event.type === "pointercancel") {
      enqueue(device, id, "Cancel", 0);
      return;
    }
    toLogical?.(at.x, at.y, at);
    if (!changed) enqueue(device, id, "Move", 0, at);
    codes.forEach((code, bit) => {
      if ((changed >> bit) & 1) enqueue(device, id, code, (buttons >> bit) & 1, at);
    });
  };

  on(view, "keydown", keyDown, false);
  on(view, "keyup", ({ code }) => {
    release(code);
    // macOS sends no keyup for an ordinary key that is let go while Meta is down.
    if (/^Meta/.test(code)) for (const key of keys) if (!/^(Shift|Control|Alt|Meta)/.test(key)) release(key);
  });
  on(view, "blur", releaseAll, false);
  on(page, "visibilitychange", () => page.hidden && releaseAll());
  on(view, "gamepadconnected", onGamepad);
  on(canvas, "pointerdown", (event) => point(event, event.buttons || 1));
  on(canvas, "pointermove", (event) => drags.has(event.pointerId) || point(event, 0));
  on(view, "pointermove", (event) => drags.has(event.pointerId) && point(event, event.buttons));
  on(view, "pointerup", (event) => drags.has(event.pointerId) && point(event, 0));
  on(view, "pointercancel", (event) => drags.has(event.pointerId) && point(event, 0));
  on(canvas, "contextmenu", (event) => wants("MouseRight") && event.preventDefault());
  on(canvas, "wheel", (event) => {
    // With Ctrl, which a pinch on a trackpad also sets, the wheel zooms the page.
    if (event.ctrlKey) return;
    if (wants("Wheel")) event.preventDefault();
    enqueue("mouse", 0, "Wheel", event.deltaY * [1, LINE, PAGE][event.deltaMode]);
  });

  const { style } = canvas;
  const { touchAction, outline } = style;
  const addsTabIndex = !canvas.hasAttribute("tabindex");
  style.touchAction = "none";
  if (addsTabIndex) {
    // A click can now take the focus from the page's fields and from another game.
    canvas.tabIndex = 0;
    style.outline = "none";
  }
  return () => {
    listening.abort();
    style.touchAction = touchAction;
    if (addsTabIndex) {
      canvas.removeAttribute("tabindex");
      style.outline = outline;
    }
  };
}
