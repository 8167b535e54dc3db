import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import type { Device } from "./device.js";
import { Resource } from "./resource.js";

/** Binds buffers and points attributes at them. It runs with the vertex array bound, and again after a context loss. */
export type VertexSetUp = (gl: WebGL2RenderingContext) => void;

/** Ties buffers to a shader's inputs. An empty one shields a draw without inputs from what raw code left enabled. */
export class VertexArray extends Resource<WebGLVertexArrayObject> {
  readonly #setUp: VertexSetUp | undefined;

  /** @internal */
  constructor(device: Device, owner: Owner, setUp?: VertexSetUp, name?: string) {
    super(device, owner, "vertexArray", name);
    if (setUp !== undefined && typeof setUp !== "function") {
      refuse("The argument of gpu.vertexArray()", setUp, "a function, such as vertexLayout() gives");
    }
    this.#setUp = setUp;
    this.open();
  }

  /** Makes it the current vertex array, for a raw draw call. */
  bind(): void {
    this.usable()?.bindVertexArray(this.handle);
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const previous = gl.getParameter(gl.VERTEX_ARRAY_BINDING);
    this.handle = gl.createVertexArray();
    this.bind();
    this.owner.watch("A vertex array's set-up", this.#setUp?.(gl));
    gl.bindVertexArray(previous);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteVertexArray(this.handle);
  }
}
