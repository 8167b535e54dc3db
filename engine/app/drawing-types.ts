// The compositor lies below `Graphics` and cannot name it. These are its types as a game meets them.
import type { Graphics } from "../graphics/graphics.js";
import type { Compositor as AnyCompositor } from "../render/compositor.js";
import type * as render from "../render/pipeline-options.js";

/** The type of `app.compositor`, which turns all pipelines into one frame. */
export type Compositor = AnyCompositor<Graphics>;

/** What a pipeline draws with. The compositor reuses the object: do not keep it past the draw. */
export type PipelineFrame = render.PipelineFrame<Graphics>;

/** Something that draws itself, such as a `Stage`. */
export type PipelineSource = render.PipelineSource<Graphics>;

/** The options of `createPipeline`. */
export type PipelineOptions = render.PipelineOptions<Graphics>;
