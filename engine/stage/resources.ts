import type { Application } from "../app/application.js";
import type { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import type { RecordRenderer } from "../graphics/record-renderer.js";
import { Spares } from "./spares.js";

/** What all the stages of an application share. Shaders live here, so that a scene change compiles nothing. */
export class StageResources {
  readonly gpu: Gpu;
  readonly graphics: Graphics;
  /** The renderer that `graphics` has when no stage is drawing. */
  readonly plain: RecordRenderer;
  readonly spares = new Spares();
  /** On all stages, not counting their roots. */
  nodeCount = 0;
  readonly #parts = new Map<unknown, unknown>();

  constructor(app: Application) {
    this.gpu = app.gpu;
    this.graphics = app.graphics;
    this.plain = app.graphics.renderer as RecordRenderer;
  }

  /** The one instance of a class, made on first use. Unlike a service it may be made while drawing. */
  get<T>(Part: new (gpu: Gpu) => T): T {
    if (!this.#parts.has(Part)) this.#parts.set(Part, new Part(this.gpu));
    return this.#parts.get(Part) as T;
  }
}
