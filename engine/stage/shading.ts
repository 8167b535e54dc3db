import quadVertex from "../../shaders/graphics/quad-vertex.glsl";
import parent from "../../shaders/stage/parent.glsl";
import head from "../../shaders/stage/shaded-head.glsl";
import type { Gpu } from "../gl/gpu.js";
import type { Program } from "../gl/program.js";
import { FULL } from "../graphics/record.js";
import { recordUnits } from "../graphics/record-renderer.js";

/**
 * A program for the records of a stage, with `source` defining the `shade` of shaded-head.glsl. With `hasExtras`, the
 * record after each holds two more vectors for it.
 */
export function shadedProgram(gpu: Gpu, source: string, name: string, hasExtras = false): Program {
  const defines = { VARIANT: FULL, SHADED: true, EXTRAS: hasExtras };
  const program = gpu.program({ vertex: parent + quadVertex, fragment: `${head}\n#line 1\n${source}`, name, defines });
  if (!program.disposed) program.use(recordUnits());
  return program;
}
