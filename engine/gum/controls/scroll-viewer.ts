import type { GumNode } from "../node.js";
import { GumControl } from "./control.js";
import { Look, situationOf } from "./look.js";
import { ScrollBar } from "./scroll-bar.js";
import { Scrolling } from "./scrolling.js";

/**
 * A component with `ScrollViewerBehavior`. It scrolls by wheel, drag and bar, and keeps the focused control in view.
 * Its bar shows when there is something to scroll.
 */
export class GumScrollViewer extends GumControl {
  /** What holds the content: its `InnerPanelInstance`. */
  readonly panel: GumNode;

  readonly #scrolling: Scrolling;
  readonly #look: Look;

  /** @internal */
  constructor(node: GumNode, category: string) {
    super("gumScrollViewer", node);
    this.takesFocus = false;
    this.panel = node.node("InnerPanelInstance");
    this.#scrolling = new Scrolling(this.panel);
    this.#look = new Look(node, category);
    node.holder.viewport = this.#scrolling;
    const bar = node.find("VerticalScrollBarInstance");
    if (bar) new ScrollBar(bar, this.#scrolling);
  }

  /** In logical pixels from the top. Each layout brings it back within the content. */
  get scroll(): number {
    return this.#scrolling.scroll;
  }

  set scroll(scroll: number) {
    this.#scrolling.scroll = scroll;
  }

  /** @internal */
  refresh(): void {
    this.#look.show(situationOf(this) === "disabled" ? "disabled" : "rest");
  }

  /** @internal */
  settle(): void {
    const { node } = this;
    this.#scrolling.settle();
    const { canScroll } = this.#scrolling;
    node.assign("ScrollBarVisibilityState", canScroll ? "VerticalScrollVisible" : "NoScrollBar");
    node.assign("VerticalScrollBarInstance.Visible", canScroll);
    node.assign("HorizontalScrollBarInstance.Visible", false);
  }

  /** @internal */
  override activation(): undefined {}
}
