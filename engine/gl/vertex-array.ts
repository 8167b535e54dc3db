import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import type { GpuBuffer } from "./buffer.js";
import type { Device } from "./device.js";
import type { Program } from "./program.js";
import { Resource } from "./resource.js";

export interface VertexAttribute {
  buffer: GpuBuffer;
  /** Components, 1 to 4. */
  size: number;
  /** Default `gl.FLOAT`. */
  type?: number;
  normalized?: boolean;
  /** True if the shader reads it as `int`, `uint` or a vector of them. */
  integer?: boolean;
  /** In bytes. */
  stride?: number;
  /** In bytes. */
  offset?: number;
  /** 1 to advance once an instance. */
  divisor?: number;
}

export interface VertexArrayOptions {
  /** Keyed by location, or given a `program`, by name. */
  attributes?: Readonly<Record<string | number, VertexAttribute>>;
  program?: Program;
  indices?: GpuBuffer;
  name?: string;
}

/** Ties buffers to a shader's inputs. An empty one shields a draw without inputs from what raw code left enabled. */
export class VertexArray extends Resource<WebGLVertexArrayObject> {
  readonly #options: VertexArrayOptions;

  /** @internal */
  constructor(device: Device, owner: Owner, options: VertexArrayOptions) {
    super(device, owner, "vertexArray", options.name);
    for (const key in options.attributes) {
      if (!options.program && !(+key >= 0)) refuse("An attribute's key", key, "a location, unless a program is given");
    }
    this.#options = { ...options };
    this.open();
  }

  bind(): void {
    this.usable()?.bindVertexArray(this.handle);
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const { attributes = {}, program, indices } = this.#options;
    const previous = gl.getParameter(gl.VERTEX_ARRAY_BINDING);
    this.handle = gl.createVertexArray();
    this.bind();
    for (const [key, attribute] of Object.entries(attributes)) {
      const { size, type = gl.FLOAT, stride = 0, offset = 0 } = attribute;
      const location = +key >= 0 ? +key : program?.usable() ? gl.getAttribLocation(program.handle as object, key) : -1;
      // Compilers drop unused inputs.
      if (location < 0) continue;
      attribute.buffer.bind();
      gl.enableVertexAttribArray(location);
      if (attribute.integer) gl.vertexAttribIPointer(location, size, type, stride, offset);
      else gl.vertexAttribPointer(location, size, type, !!attribute.normalized, stride, offset);
      gl.vertexAttribDivisor(location, attribute.divisor ?? 0);
    }
    indices?.bind();
    gl.bindVertexArray(previous);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteVertexArray(this.handle);
  }
}
