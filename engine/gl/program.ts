import { createProgram, createUniformSetters } from "twgl.js";
import type { Owner } from "../core/owner.js";
import { beginLink, isLinking } from "./background-link.js";
import type { Bindings } from "./bindings.js";
import type { Device } from "./device.js";
import { Resource } from "./resource.js";
import { Samplers } from "./samplers.js";
import { assemble, type Defines, explain } from "./shader-source.js";
import { UniformBlock } from "./uniform-block.js";
import { type Setter, type Uniforms, UniformTable, type UniformValue } from "./uniforms.js";

export type { Uniforms, UniformValue };

/** The options of `gpu.program`. */
export interface ProgramOptions {
  vertex: string;
  fragment: string;
  /** The file name that errors give. */
  name?: string;
  /** Each becomes a `#define` in both shaders: `true` as 1, and `false` not at all. */
  defines?: Defines;
}

/** A linked pair of shaders. */
export class Program extends Resource<WebGLProgram> {
  /** @internal The vertex and the fragment shader, as they were last given to the compiler. */
  sources: string[] = [];
  readonly #options: ProgramOptions;
  readonly #uniforms = new UniformTable();
  #samplers: Samplers | undefined;
  #blocks: UniformBlock[] = [];
  #linksInBackground = false;
  /** From the beginning of a link in the background until its result has been read. */
  #isPending = false;

  /** @internal Call `open` next. */
  constructor(device: Device, owner: Owner, options: ProgramOptions) {
    super(device, owner, "program", options.name);
    this.#options = { ...options };
    if (typeof options.vertex !== "string" || typeof options.fragment !== "string") {
      this.fail("BAD_ARGUMENT", "lacks a shader. Give its GLSL source as a string.");
    }
  }

  /** Makes it the current program and sets the uniforms given. */
  use(uniforms?: Uniforms): void {
    if (this.usable()) this.device.bindings?.useProgram(this.handle);
    for (const name in uniforms) this.#uniforms.set(name, uniforms[name]);
    this.#bindBlocks();
  }

  /**
   * Makes it the current program and sets one uniform. A name that it lacks is ignored, since compilers drop unused
   * uniforms. Values last, also across a context loss; textures must be set for each draw. It allocates nothing, though
   * V8 may box a fraction.
   */
  set(name: string, value: UniformValue): void {
    if (this.usable()) this.device.bindings?.useProgram(this.handle);
    this.#uniforms.set(name, value);
    this.#bindBlocks();
  }

  /** @internal Like `open`, without waiting for the link. It has these `uniforms` by its first use. */
  openInBackground(uniforms?: Uniforms): this {
    this.#linksInBackground = true;
    for (const name in uniforms) this.#uniforms.set(name, uniforms[name]);
    return this.open();
  }

  /** @internal */
  override usable(): WebGL2RenderingContext | null {
    if (this.#isPending) this.#finishLink();
    return super.usable();
  }

  /** @internal */
  override lose(): void {
    super.lose();
    this.#isPending = false;
    this.device.backlog.delete(this.#finishIfLinked);
    this.#samplers = undefined;
    this.#blocks = [];
    this.#uniforms.link();
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const { vertex, fragment, defines } = this.#options;
    this.sources = [vertex, fragment].map((source) => this.device.filterShader(assemble(source, defines)));
    if (this.#linksInBackground) {
      this.handle = beginLink(gl, this.sources);
      this.#isPending = true;
      this.device.backlog.add(this.owner, this.#finishIfLinked);
      return;
    }
    const complaints: string[] = [];
    const program =
      createProgram(gl, this.sources, (complaint) => complaints.push(complaint)) ??
      this.fail("SHADER_FAILED", explain(complaints, this.sources, this.name));
    this.handle = program;
    // They now go when the program does.
    for (const shader of gl.getAttachedShaders(program) ?? []) gl.deleteShader(shader);
    this.inspect(gl, program);
  }

  /** @internal Learns the inputs of a linked program. */
  protected inspect(gl: WebGL2RenderingContext, program: WebGLProgram): void {
    this.#samplers = new Samplers(gl, this.device.bindings as Bindings, program);
    this.#blocks = UniformBlock.of(gl, program);
    // twgl's setters without a location are for whole structs.
    const plain = Object.entries(createUniformSetters(gl, program)).filter(([, setter]) => "location" in setter);
    const setters = Object.fromEntries(plain) as Record<string, Setter>;
    for (const part of [this.#samplers, ...this.#blocks]) Object.assign(setters, part.setters);
    // A program is only made current if there is something to set: it may be made in the middle of another's draw.
    this.#uniforms.link(setters, () => gl.useProgram(program));
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    // Chrome goes on asking after a link that is under way, and raises a GL error if the program has gone.
    if (this.#isPending) gl.getProgramParameter(this.handle as WebGLProgram, gl.LINK_STATUS);
    gl.deleteProgram(this.handle);
    this.#samplers?.dispose();
    for (const block of this.#blocks) block.dispose();
  }

  readonly #finishIfLinked = (): boolean => {
    if (!isLinking(this.device.gl as WebGL2RenderingContext, this.handle as WebGLProgram)) this.#finishLink();
    return this.#isPending;
  };

  #finishLink(): void {
    const gl = this.device.gl as WebGL2RenderingContext;
    const program = this.handle as WebGLProgram;
    this.#isPending = false;
    this.device.backlog.delete(this.#finishIfLinked);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) this.attempt(() => this.inspect(gl, program));
    else if (!this.device.isLost) {
      // The ordinary way says what is wrong.
      this.#linksInBackground = false;
      this.rebuild();
    }
  }

  #bindBlocks(): void {
    for (let i = 0; i < this.#blocks.length; i++) this.#blocks[i].bind();
  }
}
