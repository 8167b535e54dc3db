import type { Widget } from "../widgets/widget.js";
import type { GumNode } from "./node.js";

/**
 * The topmost widget at a point: a control, or a panel that keeps the pointer from what is under it. A panel is
 * anything that is drawn inside a node that has `HasEvents`, except text. `isCaught` says that the point is in such a node.
 */
export function hit(node: GumNode, x: number, y: number, isCaught: boolean): Widget | undefined {
  const { values, children, driver } = node;
  if (!values.Visible || node.fold?.isFolded) return undefined;
  const isInside = node.pose.contains(x, y);
  if (values.ClipsChildren && !isInside) return undefined;
  // All that a control draws is the control.
  const catches = !driver && (isCaught || (isInside && values.HasEvents));
  for (let i = children.length - 1; i >= 0; i--) {
    const found = hit(children[i], x, y, catches);
    if (found) return driver && isInside && found.kind === "gum" ? driver : found;
  }
  if (!isInside) return undefined;
  return driver ?? (catches && isSolid(node) ? node.holder : undefined);
}

function isSolid({ element: { standard }, values }: GumNode): boolean {
  const isDrawn = standard === "Sprite" || standard === "NineSlice" || values.IsFilled;
  return isDrawn && (values.FillAlpha ?? values.Alpha) > 0;
}
