import type { View } from "../render/view.js";
import type { Run } from "./record-list.js";

/**
 * Sets the scissor to the view's, within the clip as the camera's `matrix` shows it. Returns false if the clip is not
 * upright on the screen, and so is left to the shader. `edges` is scratch space for four numbers.
 */
export function scissorToClip(
  gl: WebGL2RenderingContext,
  { viewport, scissor }: View,
  matrix: Float32Array,
  { clip, isClipped }: Pick<Run, "clip" | "isClipped">,
  edges: Int32Array,
): boolean {
  const isUpright = !(matrix[1] || matrix[4] || matrix[3] || matrix[7] || matrix[15] !== 1);
  edges[0] = scissor.x;
  edges[1] = scissor.y;
  edges[2] = scissor.x + scissor.width;
  edges[3] = scissor.y + scissor.height;
  for (let i = 0; i < 2 && isClipped && isUpright; i++) {
    // Rounded as the vertex shader rounds a rectangle.
    const size = i ? viewport.height : viewport.width;
    const scale = (matrix[i * 5] * size) / 2;
    const origin = Math.floor(((matrix[12 + i] + 1) * size) / 2 + 0.51 - i / 50);
    const shift = origin + (i ? viewport.y : viewport.x) + 0.49 + i / 50;
    const a = clip[i] * scale + shift;
    const b = clip[i + 2] * scale + shift;
    edges[i] = Math.min(edges[i + 2], Math.max(edges[i], Math.min(a, b)));
    edges[i + 2] = Math.max(edges[i], Math.min(edges[i + 2], Math.max(a, b)));
  }
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
  return isUpright || !isClipped;
}
