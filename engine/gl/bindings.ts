import { ChangeLog, type Changes } from "./changes.js";
import type { Interceptor } from "./intercept.js";

/**
 * What is bound and begun: textures, samplers, uniform buffers, the default vertex array and queries. No draw of the
 * engine depends on it, so it may stay for as long as a pipeline draws, and is cleared before the next one does.
 * What raw code sets up outside a frame is meant to last, and is left alone.
 *
 * The batcher's program and textures are *kept*: they stay bound from draw to draw and from frame to frame, and are
 * cleared only as someone else makes a call that could find them there.
 */
export class Bindings {
  /** Set by the device. */
  isInFrame = false;
  /** A bit for each of the first 32 units that may have a 2D texture bound. */
  filledUnits = -1;
  /** The units that have been given a texture outside a frame. */
  readonly lastingUnits = new Set<number>();
  readonly #gl: WebGL2RenderingContext;
  /** The methods as they are without the listeners, which would triple the cost of the engine's commonest calls. */
  readonly #plain: WebGL2RenderingContext;
  readonly #log = new ChangeLog();
  /** By binding point and unit. */
  readonly #textures: Changes;
  /** What is cleared even if it was set outside a frame. */
  readonly #loose = new ChangeLog();
  /** By unit. */
  readonly #keptTextures = new Array<WebGLTexture | null>(32).fill(null);
  #program: WebGLProgram | null | undefined;
  /** Whether what is kept is left from an earlier draw, and so must not be found. */
  #isReleaseDue = false;
  /** Unknown at first. */
  #activeUnit = -1;
  /** By unit. */
  readonly #hasSampler = new Uint8Array(256);
  /** A bit for each input of the default vertex array that was set up outside a frame. */
  #lastingInputs = 0;

  constructor(gl: WebGL2RenderingContext, calls: Interceptor) {
    this.#gl = gl;
    // V8 inlines a method that it finds on a prototype, but not one that it reads from the prototype itself.
    this.#plain = Object.create(Object.getPrototypeOf(gl));
    const watch = (methods: string[], undo: (key: number) => void, keyOf: (a: number, b: unknown) => number): void => {
      const changes = this.#log.add(undo);
      const listener = (first: number, second: unknown): void => {
        const key = this.isInFrame ? keyOf(first, second) : NOTHING;
        if (key !== NOTHING) changes.note(key);
      };
      for (const method of methods) calls.after(method, listener);
    };
    const ifBound = (key: number, object: unknown): number => (object ? key : NOTHING);
    const isDefaultArray = (): boolean => !gl.getParameter(gl.VERTEX_ARRAY_BINDING);

    this.#textures = this.#log.add((key) => this.#bind(key & 255, key >> 8, null));
    // A deleted program lives on for as long as it is in use.
    for (const method of ["getParameter", "deleteProgram"]) calls.around(method, this.#release);
    calls.around("activeTexture", this.#release, (active) => {
      this.#activeUnit = active - TEXTURE0;
    });
    calls.after("bindTexture", (point, texture) => {
      this.#noteUnit(point, texture);
      this.#noteTexture(point, texture);
    });
    calls.after("bindSampler", (unit, sampler) => {
      this.#hasSampler[unit] = sampler ? 1 : 0;
    });
    watch(["bindSampler"], (key) => gl.bindSampler(key, null), ifBound);
    watch(
      ["bindBufferBase", "bindBufferRange"],
      (index) => gl.bindBufferBase(gl.UNIFORM_BUFFER, index, null),
      (point, index) => (point === gl.UNIFORM_BUFFER ? (index as number) : NOTHING),
    );
    watch(["beginQuery"], (kind) => gl.getQuery(kind, gl.CURRENT_QUERY) && gl.endQuery(kind), ifBound);
    watch(
      "1f 2f 3f 4f I4i I4ui".split(" ").flatMap((type) => [`vertexAttrib${type}`, `vertexAttrib${type}v`]),
      (index) => gl.vertexAttrib4f(index, 0, 0, 0, 1),
      (index) => index,
    );
    this.#watchLoose(calls);
    const inputs = ["enableVertexAttribArray", "vertexAttribDivisor"];
    watch(
      inputs,
      (index) => this.#clearInput(index),
      (index) => (isDefaultArray() ? index : NOTHING),
    );
    for (const method of inputs) {
      calls.after(method, (index) => {
        if (!this.isInFrame && isDefaultArray()) this.#lastingInputs |= 1 << index;
      });
    }
  }

  /** Leaves the unit active, and takes any sampler object off it. */
  bindTexture(unit: number, point: number, texture: WebGLTexture | null): void {
    this.#release();
    this.#bindBare(unit, point, texture);
    this.#noteTexture(point, texture);
  }

  /** Binds a 2D texture for the batcher. Its unit is sure to be left active only for an upload. */
  keepTexture(unit: number, texture: WebGLTexture | null, isForUpload?: boolean): void {
    this.#isReleaseDue = false;
    if (isForUpload) this.#activate(unit);
    if (texture === this.#keptTextures[unit] && !this.#hasSampler[unit]) return;
    this.#bindBare(unit, TEXTURE_2D, texture);
    this.#keptTextures[unit] = texture;
    // Unit 0 is the active one between draws, where any call on a texture would reach this one.
    if (!unit) this.#noteTexture(TEXTURE_2D, texture);
  }

  useProgram(program: WebGLProgram | null): void {
    if (program !== this.#program) this.#gl.useProgram(program);
  }

  /** `useProgram` for the batcher. */
  keepProgram(program: WebGLProgram | null): void {
    this.#isReleaseDue = false;
    if (program !== this.#program) this.#plain.useProgram.call(this.#gl, program);
    this.#program = program;
  }

  /** For a context that is new to the device, or restored. */
  begin(): void {
    this.#activeUnit = -1;
    this.#program = undefined;
    this.#keptTextures.fill(null);
  }

  /** Clears with a premultiplied colour, and leaves WebGL's default one. */
  clearWith(mask: number, rgba: ArrayLike<number>, isOpaque?: boolean): void {
    const gl = this.#gl;
    this.#plain.clearColor.call(gl, rgba[0] * rgba[3], rgba[1] * rgba[3], rgba[2] * rgba[3], isOpaque ? 1 : rgba[3]);
    gl.clear(mask);
    this.#plain.clearColor.call(gl, 0, 0, 0, 0);
  }

  /** Makes unit 0 the active one. */
  resetUnit(): void {
    this.#activate(0);
  }

  /** The default vertex array must be bound. Leaves the framebuffer, viewport and scissor as they are. */
  clear(): void {
    const gl = this.#gl;
    this.#loose.undo();
    // An input that outlives its buffer would make every draw fail.
    for (let i = 0; i < 32 && this.#lastingInputs >>> i; i++) {
      const isLasting = (this.#lastingInputs >>> i) & 1;
      if (isLasting && !gl.getVertexAttrib(i, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING)) this.#clearInput(i);
    }
    this.#log.undo();
    // Undoing those may have bound more.
    this.#loose.undo();
    this.resetUnit();
    this.#isReleaseDue = true;
  }

  readonly #release = (): void => {
    if (!this.#isReleaseDue) return;
    this.#isReleaseDue = false;
    const active = this.#activeUnit;
    for (let unit = 0; unit < this.#keptTextures.length; unit++) {
      if (this.#keptTextures[unit]) this.#bind(unit, TEXTURE_2D, null);
    }
    this.#activate(active);
    this.keepProgram(null);
  };

  #watchLoose(calls: Interceptor): void {
    const gl = this.#gl;
    const points: number[] = [
      gl.ARRAY_BUFFER,
      gl.ELEMENT_ARRAY_BUFFER,
      gl.UNIFORM_BUFFER,
      gl.TRANSFORM_FEEDBACK_BUFFER,
      gl.COPY_READ_BUFFER,
      gl.COPY_WRITE_BUFFER,
    ];
    const buffers = this.#loose.add((point) => {
      if (point !== gl.ELEMENT_ARRAY_BUFFER || !this.#lastingInputs) gl.bindBuffer(point, null);
    });
    const noteBuffer = (point: number): unknown => points.includes(point) && buffers.note(point);
    calls.after("bindBuffer", (point, buffer) => buffer && noteBuffer(point));
    // These bind the point as a whole too.
    for (const method of ["bindBufferBase", "bindBufferRange"]) calls.after(method, noteBuffer);
    for (const point of points) buffers.note(point);
    const undoes = {
      bindRenderbuffer: () => gl.bindRenderbuffer(gl.RENDERBUFFER, null),
      useProgram: () => gl.useProgram(null),
      clearColor: () => gl.clearColor(0, 0, 0, 0),
      blendColor: () => gl.blendColor(0, 0, 0, 0),
    };
    for (const [method, undo] of Object.entries(undoes)) {
      const changes = this.#loose.add(undo);
      calls.after(method, () => changes.note());
      changes.note();
    }
    calls.around("useProgram", this.#release, (program) => {
      this.#program = program;
    });
  }

  #activate(unit: number): void {
    if (unit !== this.#activeUnit) this.#plain.activeTexture.call(this.#gl, TEXTURE0 + unit);
    this.#activeUnit = unit;
  }

  #bindBare(unit: number, point: number, texture: WebGLTexture | null): void {
    this.#bind(unit, point, texture);
    if (this.#hasSampler[unit]) this.#gl.bindSampler(unit, null);
  }

  #bind(unit: number, point: number, texture: WebGLTexture | null): void {
    this.#activate(unit);
    this.#plain.bindTexture.call(this.#gl, point, texture);
    this.#noteUnit(point, texture);
  }

  #noteUnit(point: number, texture: unknown): void {
    if (point !== TEXTURE_2D) return;
    if (this.#keptTextures[this.#activeUnit]) this.#keptTextures[this.#activeUnit] = null;
    if (this.#activeUnit >>> 5) return;
    if (texture) this.filledUnits |= 1 << this.#activeUnit;
    else this.filledUnits &= ~(1 << this.#activeUnit);
  }

  #noteTexture(point: number, texture: unknown): void {
    if (!texture) return;
    if (this.isInFrame) this.#textures.note((point << 8) | this.#activeUnit);
    else this.lastingUnits.add(this.#activeUnit);
  }

  #clearInput(index: number): void {
    const gl = this.#gl;
    gl.disableVertexAttribArray(index);
    gl.vertexAttribDivisor(index, 0);
    // Lets go of the buffer, which would otherwise keep its memory after it was deleted.
    gl.vertexAttribPointer(index, 4, gl.FLOAT, false, 0, 0);
    this.#lastingInputs &= ~(1 << index);
    // Its indices were left for as long as it had a lasting input.
    if (!this.#lastingInputs) gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, null);
  }
}

const NOTHING = -1;
const TEXTURE0 = 0x84c0;
const TEXTURE_2D = 0x0de1;
