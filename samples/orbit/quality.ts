import { type AppOptions, msaa } from "greenroom-engine";
import { WIDTH } from "./game.js";

/**
 * Multisampling at full resolution, unless the game has to keep up in real time with no GPU. The cost then goes by the
 * pixel, so it draws half the logical width, at which the HUD's font still has a pixel for each of its own.
 */
export function qualityFor({ canvas, loop }: AppOptions): Pick<AppOptions, "samples" | "pixelRatio"> {
  if (!canvas || loop === "manual" || !rendersInSoftware()) return { samples: msaa(4) };
  return { pixelRatio: WIDTH / 2 / (canvas.clientWidth || WIDTH) };
}

function rendersInSoftware(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
