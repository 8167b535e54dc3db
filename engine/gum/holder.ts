import { type Scroller, Widget } from "../widgets/widget.js";

/** @internal What scrolls the content of a node. */
export interface Viewport extends Scroller {
  readonly canScroll: boolean;
  bringIntoView(target: Widget): void;
}

/** @internal Stands for a node in the tree of widgets, which gives its controls their input, focus and recording. */
export class Holder extends Widget {
  viewport: Viewport | undefined;
  readonly #removeNode: () => void;

  constructor(removeNode: () => void) {
    super("gum", {});
    this.#removeNode = removeNode;
  }

  override get scroller(): Scroller | undefined {
    return this.viewport?.canScroll ? this.viewport : super.scroller;
  }

  override bringIntoView(target: Widget): void {
    this.viewport?.bringIntoView(target);
    super.bringIntoView(target);
  }

  /** The widgets remove what was added during a past visit. */
  override remove(): void {
    this.#removeNode();
  }

  // The surface lays out and draws the nodes themselves.

  fit(): void {}

  paint(): void {}
}

/** @internal Puts a widget in another, taking it from wherever it was. */
export function hang(widget: Widget, parent: Widget): void {
  widget.detach();
  parent.home?.adopt(widget);
  widget.parent = parent;
  parent.roster.add(widget);
}
