import type { Graphics } from "../../graphics/graphics.js";
import { sourceOf } from "../draw/source.js";
import { TextBlock } from "../draw/text-block.js";
import type { GumNode } from "../node.js";
import { AXES, type Axis, across, axisOf, EDGES, SHARES } from "./axes.js";
import type { Fold } from "./fold.js";

/** What Gum takes the side of a missing image to be. */
const NO_IMAGE = 64;
/** Rounding must not wrap a row that fits exactly. */
const SLACK = 1e-6;

/** What has been worked out for one node, with an entry for each axis. */
class Known {
  readonly size: (number | undefined)[] = [];
  readonly content: (number | undefined)[] = [];
  readonly share: (number | undefined)[] = [];
  shown: GumNode[] | undefined;
  text: TextBlock | undefined;
}

/**
 * The sizes of one layout, in Gum's units. Each is worked out when it is first asked for and then kept, so that any
 * order of dependence between parents, children and the two axes takes one pass.
 */
export class Sizes {
  readonly #g: Graphics;
  readonly #canvas: readonly number[];
  readonly #scale: number;
  readonly #known = new Map<GumNode, Known>();

  constructor(g: Graphics, canvas: readonly number[], scale: number) {
    this.#g = g;
    this.#canvas = canvas;
    this.#scale = scale;
  }

  of(node: GumNode, axis: Axis): number {
    const { values } = node;
    const { least, most } = AXES[axis];
    return this.#once(node, "size", axis, () =>
      Math.max(Math.min(this.#unbounded(node, axis), values[most] ?? Infinity), values[least] ?? -Infinity),
    );
  }

  /** Goes up when a font arrives. */
  get epoch(): number {
    return this.#g.pen.epoch;
  }

  /** A row's fold, if neither its content nor its width has changed since. */
  foldOf(node: GumNode): Fold | undefined {
    const { fold, values } = node;
    // Asking for a width that follows the height would go round in a circle.
    const isFree =
      values.WidthUnits !== "PercentageOfOtherDimension" && values.WidthUnits !== "MaintainFileAspectRatio";
    return fold?.epoch === this.epoch && isFree && fold.width === this.of(node, 0) ? fold : undefined;
  }

  /** How far above or below its top a node may draw, in logical pixels, once it is placed. */
  reach(node: GumNode): number {
    const { pose, element } = node;
    if (pose.angle || element.standard === "Polygon") return Infinity;
    // Text spills over its box, and its accents and outline over its lines.
    const spill = element.standard === "Text" ? this.text(node).reach(this.wrapWidth(node)) : 0;
    return (spill + Math.abs(pose.height)) * pose.scale;
  }

  /** The visible children. */
  shown(node: GumNode): GumNode[] {
    const known = this.#knownOf(node);
    known.shown ??= node.children.filter(({ values }) => values.Visible);
    return known.shown;
  }

  text(node: GumNode): TextBlock {
    const known = this.#knownOf(node);
    known.text ??= new TextBlock(this.#g, node);
    return known.text;
  }

  /** The width at which a text breaks its lines. */
  wrapWidth(node: GumNode): number {
    const { WidthUnits, MaxWidth } = node.values;
    const width = WidthUnits === "RelativeToChildren" ? (MaxWidth ?? 0) : this.of(node, 0);
    return width > 0 ? width : Infinity;
  }

  /** What the children of `parent` are sized and placed in: itself, or one cell of its grid. */
  room(parent: GumNode | undefined, axis: Axis): number {
    if (!parent) return this.#canvas[axis];
    const cells = this.#cells(parent, axis);
    return (this.of(parent, axis) - (cells - 1) * parent.values.StackSpacing) / cells;
  }

  /** How far a node's origin lies from its top or left. */
  origin(node: GumNode, axis: Axis): number {
    const origin = node.values[AXES[axis].origin];
    const rise = origin === "TextBaseline" && node.element.standard === "Text" ? this.text(node).descent : 0;
    return SHARES[origin] * this.of(node, axis) - rise;
  }

  /** Its position in pixels, from whichever edge it counts from. */
  offset(node: GumNode, axis: Axis): number {
    const { values } = node;
    const position = values[AXES[axis].position];
    const units = values[AXES[axis].units];
    if (EDGES[units] === "percent") return (position * this.room(node.parent, axis)) / 100;
    return units === "PixelsFromCenterYInverted" ? -position : position;
  }

  /** Splits the children of a stack into its rows or columns. */
  runs(stack: GumNode, axis: Axis, children = this.shown(stack), limit = this.of(stack, axis)): GumNode[][] {
    const { WrapsChildren, StackSpacing } = stack.values;
    if (!WrapsChildren) return [children];
    const runs: GumNode[][] = [];
    let end = 0;
    for (const child of children) {
      const length = this.offset(child, axis) - this.origin(child, axis) + this.of(child, axis);
      end += StackSpacing + length;
      if (!runs.length || end > limit + SLACK) {
        runs.push([]);
        end = length;
      }
      runs[runs.length - 1].push(child);
    }
    return runs;
  }

  /** How much of an axis a node's children need when they lie over one another. */
  widest(children: readonly GumNode[], axis: Axis): number {
    return children.reduce((most, child) => Math.max(most, this.#need(child, axis)), 0);
  }

  #unbounded(node: GumNode, axis: Axis): number {
    const { values, parent } = node;
    const units = values[AXES[axis].sizeUnits];
    const value = values[AXES[axis].size];
    const other = across(axis);
    if (values.Radius !== null && node.element.standard === "Circle") return 2 * values.Radius;
    // Two sides that each follow the other are taken as pixels.
    const isFree = units !== values[AXES[other].sizeUnits];
    switch (units) {
      case "PercentageOfParent":
        return (this.room(parent, axis) * value) / 100;
      case "RelativeToParent":
        return this.room(parent, axis) + value;
      case "RelativeToChildren":
        return (axis ? this.foldOf(node)?.height : undefined) ?? this.#content(node, axis) + value;
      case "RelativeToMaxParentOrChildren":
        return Math.max(this.room(parent, axis), this.#content(node, axis) + value);
      case "PercentageOfSourceFile":
        return (imageSide(node, axis) * value) / 100;
      case "PercentageOfOtherDimension":
        return isFree ? (this.of(node, other) * value) / 100 : value;
      case "MaintainFileAspectRatio":
        return isFree ? (this.of(node, other) * imageSide(node, axis) * value) / (imageSide(node, other) * 100) : value;
      case "Ratio":
        return value && (parent ? value * this.#share(parent, axis) : this.#canvas[axis]);
      case "ScreenPixel":
        return value / this.#scale;
      default:
        return value;
    }
  }

  /** What one unit of `Ratio` comes to among the children of `parent`. */
  #share(parent: GumNode, axis: Axis): number {
    return this.#once(parent, "share", axis, () => {
      const { size, sizeUnits } = AXES[axis];
      const children = this.shown(parent);
      const gaps = axisOf(parent.values, "stack") === axis ? children.length - 1 : 0;
      let spare = this.room(parent, axis) - gaps * parent.values.StackSpacing;
      let ratios = 0;
      for (const child of children) {
        if (child.values[sizeUnits] === "Ratio") ratios += child.values[size];
        else spare -= this.of(child, axis);
      }
      return ratios > 0 ? spare / ratios : 0;
    });
  }

  #content(node: GumNode, axis: Axis): number {
    return this.#once(node, "content", axis, () => {
      if (node.element.standard !== "Text") return this.#span(node, axis);
      const { width, height } = this.text(node).measure(
        axis ? this.wrapWidth(node) : (node.values.MaxWidth ?? Infinity),
      );
      return Math.max(axis ? height : width, this.#span(node, axis));
    });
  }

  /** What the children need, as the node lays them out. */
  #span(node: GumNode, axis: Axis): number {
    const { values } = node;
    const stack = axisOf(values, "stack");
    const counts = (child: GumNode): boolean => isCounted(child, axis);
    const counted = this.shown(node).filter(counts);
    const sum = (lengths: number[]): number =>
      lengths.reduce((a, b) => a + b, Math.max(0, lengths.length - 1) * values.StackSpacing);
    if (stack === axis) {
      const runs = this.runs(node, axis, counted, values[AXES[axis].most] ?? Infinity);
      return runs.reduce((most, run) => Math.max(most, sum(run.map((child) => this.#need(child, axis)))), 0);
    }
    if (stack !== undefined && values.WrapsChildren)
      return sum(this.runs(node, stack).map((run) => this.widest(run.filter(counts), axis)));
    const cells = this.#cells(node, axis);
    return this.widest(counted, axis) * cells + (cells - 1) * values.StackSpacing;
  }

  /** The least size of its parent that would hold it. What is placed outside on purpose needs nothing. */
  #need(child: GumNode, axis: Axis): number {
    const { size, sizeUnits, units } = AXES[axis];
    const { values } = child;
    if (values[sizeUnits] === "RelativeToMaxParentOrChildren") return this.#content(child, axis) + values[size];
    const near = this.offset(child, axis) - this.origin(child, axis);
    const far = near + this.of(child, axis);
    const edge = EDGES[values[units]];
    return edge === "middle" ? 2 * Math.max(Math.abs(near), Math.abs(far)) : Math.max(0, edge === "end" ? -near : far);
  }

  /** A grid that is sized by its children gains the rows or columns that they need. Otherwise they spill over. */
  #cells(node: GumNode, axis: Axis): number {
    const { values } = node;
    const first = axisOf(values, "grid");
    if (first === undefined) return 1;
    const grows = axis !== first && values[AXES[axis].sizeUnits] === "RelativeToChildren";
    const needed = grows ? Math.ceil(this.shown(node).length / this.#cells(node, first)) : 1;
    return Math.max(needed, Math.floor(values[AXES[axis].cells]));
  }

  #once(node: GumNode, what: "size" | "content" | "share", axis: Axis, work: () => number): number {
    const entries = this.#knownOf(node)[what];
    if (entries[axis] === undefined) {
      // Whatever turns out to depend on itself meets this.
      entries[axis] = 0;
      entries[axis] = Math.min(Math.max(work(), -1e9), 1e9) || 0;
    }
    return entries[axis];
  }

  #knownOf(node: GumNode): Known {
    const known = this.#known.get(node) ?? new Known();
    this.#known.set(node, known);
    return known;
  }
}

/** Whether a child has a say in its parent's size. One that follows that size has none. */
function isCounted({ values }: GumNode, axis: Axis): boolean {
  const edge = EDGES[values[AXES[axis].units]];
  const units = values[AXES[axis].sizeUnits];
  const follows = units === "PercentageOfParent" || units === "RelativeToParent" || units === "Ratio";
  return !(follows || values.IgnoredByParentSize || edge === "percent" || edge === "baseline");
}

function imageSide(node: GumNode, axis: Axis): number {
  return sourceOf(node)?.[axis ? "height" : "width"] || NO_IMAGE;
}
