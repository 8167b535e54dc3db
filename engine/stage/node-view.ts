import type { Rect } from "../core/geometry.js";
import type { Graphics } from "../graphics/graphics.js";
import type { BlendMode } from "../graphics/options.js";
import type { Camera } from "../render/camera.js";
import type { PipelineFrame } from "../render/pipeline-options.js";

/** What a node is told as it draws. The stage reuses the object: do not keep it past the draw. */
export interface NodeView {
  /** Holds all that can be seen, in the node's own coordinates. Infinite under a perspective camera. */
  readonly visible: Readonly<Rect>;
  /** The camera that the stage is being drawn through. */
  readonly camera: Camera;
  /** The node's blend mode, own or inherited, to pass on to `g`. */
  readonly blend: BlendMode;
  /** For raw WebGL: from the node's coordinates to clip space, column-major 4×4. */
  readonly matrix: Float32Array;
  /** For raw WebGL: the tint and alpha of the node and its ancestors, premultiplied. `g` applies them by itself. */
  readonly color: Float32Array;
  readonly frame: PipelineFrame<Graphics>;
  /** @internal Whether its axes are not those of the world. */
  readonly isTurned: boolean;
}

/** A rectangle of the stage's own, whose fields only ever hold numbers, so that writing to them never allocates. */
export class Box implements Rect {
  x = NaN;
  y = NaN;
  width = NaN;
  height = NaN;
}
