import parent from "../../shaders/stage/parent.glsl";
import type { Gpu } from "../gl/gpu.js";
import { RecordRenderer } from "../graphics/record-renderer.js";
import { UnitCache } from "./unit-cache.js";

/** Draws records under the transforms that their upper flag bits name, and in the order of a sight if asked to. */
export class TreeRenderer extends RecordRenderer {
  constructor(gpu: Gpu) {
    super(gpu, parent, new UnitCache(gpu.device));
  }
}
