import type { ServiceHost } from "../app/scene.js";
import type { ServiceContext } from "../app/service.js";
import { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { Color } from "../gl/color.js";
import type { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import { LEAST } from "../render/camera-keys.js";
import type { Pipeline } from "../render/pipeline.js";
import type { PipelineFrame, PipelineSource } from "../render/pipeline-options.js";
import type { Surface } from "../render/surface.js";
import { Camera3D } from "./camera.js";
import { Geometry } from "./geometry.js";
import type { GeometryData } from "./geometry-data.js";
import { Material } from "./material.js";
import type { MaterialOptions } from "./material-options.js";
import { Group3D } from "./node.js";
import { Programs } from "./programs.js";
import { PerspectiveCamera } from "./projections.js";
import { Renderer, type Stage3DStats } from "./renderer.js";
import type { Fog } from "./view-block.js";

/** A retained 3D tree: `this.use(Stage3D)`. It draws itself, and can be the `source` of any number of other pipelines. */
export class Stage3D extends Opaque implements PipelineSource<Graphics> {
  /** The top of the tree. */
  readonly root = new Group3D();
  /** What its own pipeline looks through. It starts at (0, 0, 5), facing the origin. */
  readonly camera = new PerspectiveCamera({ position: [0, 0, 5] });
  /** Draws it over the scene's `draw` and under `drawUi`. Disable it when other pipelines take its place. */
  readonly pipeline: Pipeline;
  /** The light that reaches every lit surface from all sides. 0x404040 by default. */
  ambient: Color = 0x404040;
  fog: Fog | undefined;
  /** With false it shares the depth that earlier pipelines left, so that it can intersect what they drew. */
  clearsDepth = true;

  readonly #gpu: Gpu;
  readonly #owner: Owner;
  readonly #programs: Programs;
  readonly #renderer: Renderer;
  #geometries = 0;
  #materials = 0;

  constructor(host: ServiceHost, context: ServiceContext) {
    super();
    this.#gpu = host.gpu;
    this.#owner = context.owner;
    this.#programs = new Programs(host.gpu);
    this.#renderer = new Renderer(host.gpu, context.owner);
    this.pipeline = host.createPipeline({ source: this, camera: this.camera });
  }

  /** Of the latest view that was drawn. All zero when headless. */
  get stats(): Readonly<Stage3DStats> {
    return this.#renderer.stats;
  }

  /** Adds a node to `root`, and returns it. */
  add<T extends Group3D>(node: T): T {
    return this.root.add(node);
  }

  /** Checks and uploads triangles, from arrays or from `cube()`, `sphere()` and the like. The scene owns them. */
  geometry(data: GeometryData): Geometry {
    return new Geometry(this.#gpu, this.#owner.label, this.#geometries++, data);
  }

  /** Compiles its shaders at once, unless another material has the same. The scene owns them. */
  material(options: MaterialOptions = {}): Material {
    return new Material(this.#gpu.device.colors, this.#programs, this.#owner.label, this.#materials++, options);
  }

  /** Draws through the pipeline's camera if that is a 3D one, and otherwise through its own. */
  draw(frame: PipelineFrame<Graphics>): void {
    const { gl, view } = frame;
    const { target } = view as Surface;
    if (target && !target.depth) {
      const message = `The target "${target.name}" has no depth buffer, which 3D needs. Make it with depth: true.`;
      throw new GreenroomError("NO_DEPTH_BUFFER", message);
    }
    const camera = frame.camera instanceof Camera3D ? frame.camera : this.camera;
    const { width, height, [LEAST]: least } = camera;
    frame.g.flush();
    if (this.clearsDepth) gl.clear(gl.DEPTH_BUFFER_BIT);
    if (camera !== frame.camera) {
      camera.width = frame.logical.width;
      camera.height = frame.logical.height;
      camera[LEAST] = frame.least;
    }
    try {
      this.#renderer.draw(frame, this.root, camera, this.ambient, this.fog);
    } finally {
      camera.width = width;
      camera.height = height;
      camera[LEAST] = least;
      view.bind();
    }
  }
}
