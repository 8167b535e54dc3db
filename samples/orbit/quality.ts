import { type AppOptions, msaa } from "greenroom-engine";
import { SIDE } from "./game.js";

/**
 * Multisampling at full resolution, unless the game has to keep up in real time with no GPU. The cost then goes by the
 * pixel, so it draws half the logical size, at which the HUD's font still has a pixel for each of its own.
 */
export function qualityFor({ canvas, loop }: AppOptions): Pick<AppOptions, "samples" | "pixelRatio"> {
  if (!canvas || loop === "manual" || !rendersInSoftware()) return { samples: msaa(4) };
  return { pixelRatio: SIDE / 2 / (Math.min(canvas.clientWidth, canvas.clientHeight) || SIDE) };
}

function rendersInSoftware(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
