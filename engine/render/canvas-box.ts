import type { Rect } from "../core/geometry.js";

/** A canvas's content box in CSS pixels, before transforms, placed within its border box. */
export interface CanvasBox extends Rect {
  outerWidth: number;
  outerHeight: number;
}

/** Unlike `clientWidth`, the computed style keeps fractions. Sizes mean nothing while the canvas is not rendered. */
export function measureCanvas(canvas: HTMLCanvasElement): CanvasBox {
  const style = getComputedStyle(canvas);
  const read = (name: string): number => Number.parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string): number => read(`border-${side}-width`) + read(`padding-${side}`);
  const x = edge("left");
  const y = edge("top");
  const across = x + edge("right");
  const down = y + edge("bottom");
  const includesEdges = style.boxSizing === "border-box";
  const width = read("width") - (includesEdges ? across : 0);
  const height = read("height") - (includesEdges ? down : 0);
  return { x, y, width, height, outerWidth: width + across, outerHeight: height + down };
}

/**
 * Makes layout take the canvas for one of the given size, whatever its buffer's. Otherwise a canvas with no CSS size
 * would grow with its buffer, and the buffer with it. Returns the function that undoes this and any resizing.
 */
export function pinNaturalSize(canvas: HTMLCanvasElement, width: number, height: number): () => void {
  const { style } = canvas;
  const { contain, containIntrinsicSize, aspectRatio } = style;
  const attributes = ["width", "height"].map((name) => [name, canvas.getAttribute(name)] as const);
  style.contain = "size";
  style.containIntrinsicSize = `${width}px ${height}px`;
  // A ratio of the page's own choosing stands.
  if (!/^\d/.test(aspectRatio || getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `auto ${width}/${height}`;
  return () => {
    Object.assign(style, { contain, containIntrinsicSize, aspectRatio });
    if (!canvas.getAttribute("style")) canvas.removeAttribute("style");
    for (const [name, value] of attributes) {
      if (value === null) canvas.removeAttribute(name);
      else canvas.setAttribute(name, value);
    }
  };
}
