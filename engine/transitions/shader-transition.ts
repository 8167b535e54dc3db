import common from "../../shaders/transitions/common.glsl";
import type { Gpu } from "../gl/gpu.js";
import type { Pass } from "../gl/pass.js";
import type { Uniforms } from "../gl/uniforms.js";
import type { Transition, TransitionFrame } from "../render/transition.js";
import type { TransitionTiming } from "../scenes/picture.js";

/**
 * A transition from one file of shaders/transitions/, which defines `vec4 transition()` on top of common.glsl. It holds
 * no GPU object itself, so one value serves any number of scene changes and applications.
 */
export function shaderTransition(
  name: string,
  glsl: string,
  timing: TransitionTiming,
  constants?: (gpu: Gpu) => Uniforms,
): Transition<Pass> {
  const view = new Float32Array(3);
  return {
    ...timing,
    prepare(gpu: Gpu): Pass {
      const pass = gpu.pass({ fragment: `${common}\n#line 1\n${glsl}`, name: `${name}.glsl` });
      pass.use(constants?.(gpu));
      return pass;
    },
    draw(frame: TransitionFrame<Pass>): void {
      const pass = frame.prepared;
      view[0] = frame.width;
      view[1] = frame.height;
      view[2] = frame.pixelScale;
      pass.set("view", view);
      pass.set("progress", frame.progress);
      pass.set("from", frame.from);
      pass.set("to", frame.to);
      pass.draw();
    },
  };
}
