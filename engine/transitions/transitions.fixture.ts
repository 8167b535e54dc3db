import type { Writable } from "../core/writable.js";
import { type GlRig, glRig } from "../gl/gl.fixture.js";
import type { AnyTransition, TransitionFrame } from "../render/transition.js";

export interface TransitionRig extends GlRig {
  /** Prepares the transition, and returns the function that draws it on the canvas. */
  start(transition: AnyTransition, pixelScale?: number): (progress: number) => void;
}

/**
 * For tests: two pictures whose pixels say where they came from. Red is 255 in the old one and 0 in the new, green is
 * twice x, and blue twice y, from the top.
 */
export function transitionRig(canvas: HTMLCanvasElement): TransitionRig {
  const rig = glRig(canvas);
  const { gl, gpu } = rig;
  const { width, height } = canvas;
  const [from, to] = [255, 0].map((red) => {
    const data = new Uint8Array(width * height * 4);
    for (let i = 0; i < width * height; i++) {
      data.set([red, 2 * (i % width), 2 * (height - 1 - Math.floor(i / width)), 255], i * 4);
    }
    return gpu.texture({ width, height, data });
  });
  return {
    ...rig,
    start(transition, pixelScale = 1) {
      const prepared = transition.prepare?.(gpu);
      const frame = { gl, width, height, pixelScale, framebuffer: null, prepared } as Writable<TransitionFrame>;
      return (progress) => {
        frame.from = from.handle as WebGLTexture;
        frame.to = to.handle as WebGLTexture;
        frame.progress = progress;
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.viewport(0, 0, width, height);
        gl.disable(gl.BLEND);
        transition.draw(frame);
      };
    },
  };
}
