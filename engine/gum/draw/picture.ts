import type { Rect } from "../../core/geometry.js";
import { clamp } from "../../core/math.js";
import { Polygon } from "../../graphics/polygon.js";
import { SHARES } from "../layout/axes.js";
import type { Sizes } from "../layout/sizes.js";
import type { GumNode } from "../node.js";
import { addNineSlice, addSprite } from "./images.js";
import { Mark } from "./marks.js";

const ALIGNS = { Left: "left", Center: "center", Right: "right" } as const;
const SHAPE = /^(Colored|Rounded)?(Rectangle|Circle)$/;

/** The drawing calls for nodes that have been laid out, from back to front. A popup goes over all, unclipped. */
export function picture(sizes: Sizes, root: GumNode, popup: GumNode | undefined): Mark[] {
  const marks: Mark[] = [];
  const visit = (node: GumNode, alpha: number, view?: Rect): void => {
    const { values, fold } = node;
    if (fold?.isFolded) return;
    const clip = values.ClipsChildren ? node.pose.bounds() : undefined;
    if (clip) marks.push(new Mark("clip", clip));
    if (!view || node.pose.mayReach(view, sizes.reach(node))) addOwn(marks, sizes, node, alpha);
    // Only a container that Gum would draw to a texture fades what it holds.
    const inner = values.IsRenderTarget ? alpha * fraction(values.Alpha) : alpha;
    for (const child of sizes.shown(node)) if (child !== popup) visit(child, inner, clip ?? view);
    if (clip) marks.push(new Mark("unclip"));
  };
  visit(root, 1);
  if (popup) visit(popup, 1);
  return marks;
}

function addOwn(marks: Mark[], sizes: Sizes, node: GumNode, alpha: number): void {
  const { values, pose } = node;
  const { standard } = node.element;
  const inkOf = (part?: "Fill" | "Stroke"): Partial<Mark> => {
    const channel = (name: "Red" | "Green" | "Blue" | "Alpha"): number =>
      clamp(Math.round((part && values[`${part}${name}`]) ?? values[name]), 0, 255);
    const color = (channel("Red") << 16) | (channel("Green") << 8) | channel("Blue");
    return { color, alpha: alpha * fraction(channel("Alpha")), blend: values.Blend === "Additive" ? "add" : "normal" };
  };
  if (standard === "Sprite") addSprite(marks, node, inkOf());
  else if (standard === "NineSlice") addNineSlice(marks, node, inkOf());
  else if (standard === "Text") addText(marks, sizes, node, inkOf());
  else if (standard === "Polygon" && values.Points.length > 2) {
    const polygon = new Polygon(values.Points.map(({ x, y }) => pose.toScreen(pose.isMirrored ? -x : x, y)));
    marks.push(new Mark("polygon", inkOf(), { polygon, stroke: pose.scale }));
  } else if (SHAPE.test(standard) && pose.width > 0 && pose.height > 0) {
    const box = boxOf(node);
    if (values.IsFilled) marks.push(new Mark("rect", inkOf("Fill"), box));
    // A shape with one colour is either filled or outlined.
    if (values.StrokeWidth > 0 && (!values.IsFilled || values.StrokeAlpha !== null))
      marks.push(new Mark("rect", inkOf("Stroke"), box, { stroke: values.StrokeWidth * pose.scale }));
  }
}

function boxOf({ pose, values, element }: GumNode): Partial<Mark> {
  const isRound = element.standard.endsWith("Circle");
  const side = Math.min(pose.width, pose.height) * pose.scale;
  const width = isRound ? side : pose.width * pose.scale;
  const height = isRound ? side : pose.height * pose.scale;
  const { x, y } = pose.toScreen(pose.width / 2, pose.height / 2);
  const radius = isRound ? side / 2 : Math.max(0, values.CornerRadius) * pose.scale;
  return { x: x - width / 2, y: y - height / 2, width, height, radius, rotation: pose.angle };
}

function addText(marks: Mark[], sizes: Sizes, node: GumNode, ink: Partial<Mark>): void {
  const { pose, values } = node;
  const block = sizes.text(node);
  const wrapWidth = sizes.wrapWidth(node);
  const text = block.shownIn(wrapWidth, pose.height);
  if (!text || !block.size) return;
  const left = pose.width * SHARES[values.HorizontalAlignment];
  const top = (pose.height - block.sizeOf(text, wrapWidth).height) * SHARES[values.VerticalAlignment];
  const outline = block.face.outline * values.FontScale * pose.scale;
  const style = {
    text,
    font: block.face.font,
    size: block.size * pose.scale,
    lineHeight: block.lineHeight,
    wrapWidth: wrapWidth * pose.scale,
    align: ALIGNS[values.HorizontalAlignment],
    rotation: pose.angle,
    outline: outline > 0 ? { width: outline } : undefined,
    reveal: values.MaxLettersToShow ?? undefined,
  };
  marks.push(new Mark("text", ink, style, pose.toScreen(left, top)));
}

function fraction(channel: number): number {
  return clamp(channel / 255, 0, 1);
}
