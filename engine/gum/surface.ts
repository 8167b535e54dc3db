import type { Graphics } from "../graphics/graphics.js";
import type { Skin } from "../widgets/skin.js";
import { Widget } from "../widgets/widget.js";
import type { Widgets } from "../widgets/widgets.js";
import { drawMarks, type Mark } from "./draw/marks.js";
import { picture } from "./draw/picture.js";
import { hit } from "./hit.js";
import { placeContent, placeRoot } from "./layout/place.js";
import { Pose } from "./layout/pose.js";
import { Sizes } from "./layout/sizes.js";
import type { Display, Driver, GumNode } from "./node.js";

/** A scroll bar that appears changes the layout that made it appear, and then its own thumb. */
const MOST_PASSES = 4;

/** @internal The widget that shows one node over the whole screen. It does no work until something changes. */
export class Surface extends Widget implements Display {
  readonly g: Graphics;
  popup: Display["popup"];

  readonly #root: GumNode;
  readonly #widgets: Widgets;
  /** The screen, as the parent of the root. */
  readonly #canvas = new Pose();
  /** The controls that were visible at the last layout. */
  readonly #drivers: Driver[] = [];
  #sizes: Sizes | undefined;
  #isPlaced = false;
  #marks: Mark[] | undefined;
  #isPopupShown = false;
  #epoch = -1;

  constructor(root: GumNode, widgets: Widgets, g: Graphics, scale: number) {
    super("gum", {});
    this.isLive = true;
    this.#root = root;
    this.#widgets = widgets;
    this.g = g;
    this.#canvas.scale = scale;
  }

  invalidate(change: "colors" | "places" | "sizes"): void {
    this.#marks = undefined;
    if (change !== "colors") this.#isPlaced = false;
    if (change === "sizes") this.#sizes = undefined;
  }

  focus(widget: Widget): void {
    this.#widgets.focus(widget);
  }

  unfold(row: GumNode): void {
    if (this.#sizes) placeContent(this.#sizes, row);
  }

  override remove(): void {
    super.remove();
    if (this.#root.display === this && this.parts.length) this.#root.remove();
  }

  fit({ screen }: Skin): void {
    const width = Math.round(screen.width) | 0;
    const height = Math.round(screen.height) | 0;
    if (width !== this.box.width || height !== this.box.height) this.invalidate("sizes");
    this.box.width = width;
    this.box.height = height;
  }

  override arrange(): void {
    const { box, g } = this;
    const canvas = this.#canvas;
    // A font that has finished loading changes every measure.
    g.poll();
    if (g.pen.epoch !== this.#epoch || box.x !== canvas.x || box.y !== canvas.y) this.invalidate("sizes");
    this.#epoch = g.pen.epoch;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      for (let i = 0; i < this.#drivers.length; i++) this.#drivers[i].refresh();
      if (this.#isPlaced) return;
      this.#layOut();
      for (const driver of this.#drivers) driver.settle?.();
    }
    if (!this.#isPlaced) this.#layOut();
  }

  override hit(x: number, y: number): Widget | undefined {
    const { popup } = this;
    return popup && this.#isPopupShown ? (hit(popup.node, x, y, false) ?? popup.opener) : hit(this.#root, x, y, false);
  }

  paint(): void {
    if (!this.#sizes || !this.#root.values.Visible) return;
    this.#marks ??= picture(this.#sizes, this.#root, this.#isPopupShown ? this.popup?.node : undefined);
    drawMarks(this.g, this.#marks);
  }

  #layOut(): void {
    const { box } = this;
    const canvas = this.#canvas;
    Object.assign(canvas, box, { width: box.width / canvas.scale, height: box.height / canvas.scale });
    const sizes = this.#sizes ?? new Sizes(this.g, [canvas.width, canvas.height], canvas.scale);
    placeRoot(sizes, this.#root, canvas);
    this.#sizes = sizes;
    this.#isPlaced = true;
    this.#drivers.length = 0;
    this.#isPopupShown = false;
    if (this.#root.values.Visible) this.#gather(sizes, this.#root);
  }

  #gather(sizes: Sizes, node: GumNode): void {
    const { driver } = node;
    this.#isPopupShown ||= node === this.popup?.node;
    if (driver) {
      const bounds = node.pose.bounds();
      for (const key of ["x", "y", "width", "height"] as const) driver.box[key] = Math.round(bounds[key]) | 0;
      this.#drivers.push(driver);
    }
    if (!node.fold?.isFolded) for (const child of sizes.shown(node)) this.#gather(sizes, child);
  }
}
