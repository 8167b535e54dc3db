import { cos, sin } from "../../core/math.js";
import type { GumNode } from "../node.js";
import { AXES, type Axis, across, axisOf, EDGES } from "./axes.js";
import type { Fold } from "./fold.js";
import type { Pose } from "./pose.js";
import type { Sizes } from "./sizes.js";

/** Sets the pose of a node that has no parent, and of all that is visible in it. */
export function placeRoot(sizes: Sizes, root: GumNode, canvas: Pose): void {
  place(sizes, root, canvas, [anchorOf(sizes, root, 0), anchorOf(sizes, root, 1)]);
}

/** `at` is where the node's origin lies in the pose `outer`, before any mirroring. */
function place(sizes: Sizes, node: GumNode, outer: Pose, at: readonly number[]): void {
  const { pose, values } = node;
  const { isMirrored } = outer;
  // Gum turns anticlockwise, in degrees.
  pose.angle = outer.angle + ((isMirrored ? 1 : -1) * values.Rotation * Math.PI) / 180;
  pose.cos = pose.angle ? cos(pose.angle) : 1;
  pose.sin = pose.angle ? sin(pose.angle) : 0;
  pose.scale = outer.scale;
  pose.isMirrored = isMirrored !== values.FlipHorizontal;
  pose.width = sizes.of(node, 0);
  pose.height = sizes.of(node, 1);
  const left = sizes.origin(node, 0);
  // From the outer corner to the origin, and from there to its own corner.
  ({ x: pose.x, y: pose.y } = outer.toScreen(isMirrored ? outer.width - at[0] : at[0], at[1]));
  ({ x: pose.x, y: pose.y } = pose.toScreen(isMirrored ? left - pose.width : -left, -sizes.origin(node, 1)));

  if (node.fold) placeRow(sizes, node, node.fold);
  else placeContent(sizes, node);
}

/** Folds a list's row if it can, and otherwise places its content and notes what that comes to. */
function placeRow(sizes: Sizes, row: GumNode, fold: Fold): void {
  const { pose } = row;
  const clip = row.parent?.parent;
  const canFold = sizes.foldOf(row)?.height === pose.height && !pose.angle && clip?.values.ClipsChildren;
  fold.isFolded = !!canFold && !pose.mayReach(clip.pose.bounds(), fold.reach);
  if (fold.isFolded) return;
  placeContent(sizes, row);
  fold.epoch = sizes.epoch;
  fold.width = pose.width;
  fold.height = pose.height;
  fold.reach = reachIn(sizes, row, row);
}

/** Sets the poses of all that is visible in a node that has its own. */
export function placeContent(sizes: Sizes, node: GumNode): void {
  const stack = axisOf(node.values, "stack");
  if (stack !== undefined) placeStack(sizes, node, stack);
  else placeInCells(sizes, node);
}

/** How far from the top of a row one of its nodes may draw. A control in it needs its place even out of view. */
function reachIn(sizes: Sizes, row: GumNode, node: GumNode): number {
  const own = node.driver && node !== row ? Infinity : Math.abs(node.pose.y - row.pose.y) + sizes.reach(node);
  return sizes.shown(node).reduce((most, child) => Math.max(most, reachIn(sizes, row, child)), own);
}

/** A node that is no grid is one cell, which all its children share. */
function placeInCells(sizes: Sizes, node: GumNode): void {
  const { values } = node;
  const first = axisOf(values, "grid");
  for (const [index, child] of sizes.shown(node).entries()) {
    const at = [anchorOf(sizes, child, 0), anchorOf(sizes, child, 1)];
    if (first !== undefined) {
      const count = Math.max(1, Math.floor(values[AXES[first].cells]));
      const second = across(first);
      at[first] += (index % count) * (sizes.room(node, first) + values.StackSpacing);
      at[second] += Math.floor(index / count) * (sizes.room(node, second) + values.StackSpacing);
    }
    place(sizes, child, node.pose, at);
  }
}

function placeStack(sizes: Sizes, node: GumNode, axis: Axis): void {
  const { StackSpacing } = node.values;
  const side = across(axis);
  let runStart = 0;
  for (const run of sizes.runs(node, axis)) {
    let end = 0;
    let thickness = 0;
    for (const child of run) {
      const at = [anchorOf(sizes, child, 0), anchorOf(sizes, child, 1)];
      // Only the very first may count from the middle or the far edge. The rest follow it.
      if (child !== sizes.shown(node)[0]) at[axis] = end + sizes.offset(child, axis);
      end = at[axis] - sizes.origin(child, axis) + sizes.of(child, axis) + StackSpacing;
      thickness = Math.max(thickness, sizes.offset(child, side) + sizes.of(child, side));
      if (EDGES[child.values[AXES[side].units]] === "start") at[side] += runStart;
      place(sizes, child, node.pose, at);
    }
    runStart += thickness + StackSpacing;
  }
}

/** Where a node's position puts its origin in the room that it has. */
function anchorOf(sizes: Sizes, node: GumNode, axis: Axis): number {
  const { parent } = node;
  const edge = EDGES[node.values[AXES[axis].units]];
  const offset = sizes.offset(node, axis);
  if (edge === "start" || edge === "percent") return offset;
  if (edge === "baseline" && parent?.element.standard === "Text") {
    const text = sizes.text(parent);
    return offset + text.measure(sizes.wrapWidth(parent)).height - text.descent;
  }
  return offset + sizes.room(parent, axis) / (edge === "middle" ? 2 : 1);
}
