import { ChangeLog, type Changes } from "./changes.js";
import type { Interceptor } from "./intercept.js";

/** Every WebGL2 device has 32 texture units. Uploads use the last, so that they disturb no drawing. */
export const UPLOAD_UNIT = 31;

/** What `enable` takes, in WebGL's enums. Only the first, BLEND, is on for the engine. */
const SWITCHES = [0x0be2, 0x0b71, 0x0b90, 0x0b44, 0x0c11, 0x8c89, 0x8037, 0x809e, 0x80a0, 0x0bd0];

/** Extensions add depth clamping and eight clip distances. */
function isSwitch(name: number): boolean {
  return SWITCHES.includes(name) || name === 0x864f || (name & ~7) === 0x3000;
}

/** What `pixelStorei` takes, each with its default. */
function pixelStoreDefaults(gl: WebGL2RenderingContext): Record<"pack" | "unpack", Map<number, number>> {
  const zeros = (...names: number[]): [number, number][] => names.map((name) => [name, 0]);
  return {
    pack: new Map([[gl.PACK_ALIGNMENT, 4], ...zeros(gl.PACK_ROW_LENGTH, gl.PACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS)]),
    unpack: new Map([
      [gl.UNPACK_ALIGNMENT, 4],
      [gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL],
      ...zeros(gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, gl.UNPACK_ROW_LENGTH, gl.UNPACK_IMAGE_HEIGHT),
      ...zeros(gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SKIP_IMAGES),
    ]),
  };
}

function resetBlending(gl: WebGL2RenderingContext): void {
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.colorMask(true, true, true, true);
}

type ExtensionReset = (
  gl: WebGL2RenderingContext,
  extension: Record<string, (...values: number[]) => void>,
  state: DrawState,
) => void;

/** The extensions with state of their own that `reset` would not otherwise cover. */
const EXTENSION_RESETS: Record<string, ExtensionReset | undefined> = {
  // LOWER_LEFT and NEGATIVE_ONE_TO_ONE. A reversed depth buffer changes the second.
  EXT_clip_control: (_, extension) => extension.clipControlEXT(0x8ca1, 0x935e),
  // Its calls set these for one attachment, and are made on the extension, where nobody listens.
  OES_draw_buffers_indexed: resetBlending,
  // FILL.
  WEBGL_polygon_mode: (gl, extension) => extension.polygonModeWEBGL(gl.FRONT_AND_BACK, 0x1b02),
  // LAST_VERTEX_CONVENTION or FIRST_VERTEX_CONVENTION.
  WEBGL_provoking_vertex: (_, extension, { needsLastVertex }) =>
    extension.provokingVertexWEBGL(needsLastVertex ? 0x8e4e : 0x8e4d),
};

/**
 * The state that decides how a draw, a clear or a read comes out. Each part is put back only if it was changed, by
 * the engine or by raw code, so a frame pays nothing for the calls that it does not make.
 */
export class DrawState {
  /** How many colour attachments each of the engine's framebuffers has. Raw code's own framebuffers are its business. */
  readonly attachmentCounts = new WeakMap<WebGLFramebuffer, number>();
  /**
   * WebGL takes a `flat` varying from a triangle's last vertex, which Metal and Direct3D emulate slowly. So the first is
   * used where the browser offers that, until a shader is compiled that could tell the difference.
   */
  needsLastVertex = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #calls: Interceptor;
  readonly #log = new ChangeLog();
  /** Those that can be undone without knowing what was done, with all their keys. */
  readonly #settings = new Map<Changes, Iterable<number>>();
  readonly #unpacking: Changes[];
  /** By name. A loss switches them off. */
  readonly #extensions = new Set<string>();
  /** Those begun and not ended; null is the default one. Asking WebGL would wait for the GPU. */
  readonly #feedbacks: (WebGLTransformFeedback | null)[] = [];

  constructor(gl: WebGL2RenderingContext, calls: Interceptor) {
    this.#gl = gl;
    this.#calls = calls;
    this.#setting(() => gl.cullFace(gl.BACK), "cullFace");
    this.#setting(() => gl.frontFace(gl.CCW), "frontFace");
    this.#setting(() => gl.depthFunc(gl.LESS), "depthFunc");
    this.#setting(() => gl.depthMask(true), "depthMask");
    this.#setting(() => gl.depthRange(0, 1), "depthRange");
    this.#setting(() => gl.clearDepth(1), "clearDepth");
    this.#setting(() => gl.clearStencil(0), "clearStencil");
    this.#setting(() => gl.stencilMask(255), "stencilMask", "stencilMaskSeparate");
    this.#setting(() => gl.stencilFunc(gl.ALWAYS, 0, 255), "stencilFunc", "stencilFuncSeparate");
    this.#setting(() => gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP), "stencilOp", "stencilOpSeparate");
    this.#setting(() => gl.polygonOffset(0, 0), "polygonOffset");
    this.#setting(() => gl.sampleCoverage(1, false), "sampleCoverage");
    this.#setting(() => gl.lineWidth(1), "lineWidth");
    this.#setting(() => {
      gl.hint(gl.FRAGMENT_SHADER_DERIVATIVE_HINT, gl.DONT_CARE);
      gl.hint(gl.GENERATE_MIPMAP_HINT, gl.DONT_CARE);
    }, "hint");
    this.#setting(() => gl.colorMask(true, true, true, true), "colorMask");
    const isOtherEquation = (mode: number): boolean => mode !== gl.FUNC_ADD;
    const isOtherFunction = (from: number, to: unknown): boolean => from !== gl.ONE || to !== gl.ONE_MINUS_SRC_ALPHA;
    this.#unless("blendEquation", isOtherEquation, () => gl.blendEquation(gl.FUNC_ADD), "blendEquationSeparate");
    this.#unless("blendFunc", isOtherFunction, () => gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA), "blendFuncSeparate");
    const array = this.#setting(() => gl.bindVertexArray(null));
    calls.after("bindVertexArray", (bound) => (bound ? array.note() : array.forget()));
    this.#watchSwitches();
    const { pack, unpack } = pixelStoreDefaults(gl);
    this.#watchPixelStore(pack, gl.PIXEL_PACK_BUFFER);
    this.#unpacking = this.#watchPixelStore(unpack, gl.PIXEL_UNPACK_BUFFER);
    this.#watchTransformFeedback();
    this.#watchDrawBuffers();
    calls.after("shaderSource", (_, source) => {
      if (!/\bflat\s+(centroid\s+)?(out|varying)\b/.test(`${source}`) || /FLAT_FROM_ANY_VERTEX/.test(`${source}`))
        return;
      this.needsLastVertex = true;
      this.#resetExtension("WEBGL_provoking_vertex");
    });
    calls.after("getExtension", (name, _, extension) => {
      if (extension && EXTENSION_RESETS[name]) this.#extensions.add(String(name));
    });
  }

  /** For a context that is new to the device, or restored: nothing is known about it. */
  begin(): void {
    this.#extensions.clear();
    this.#gl.getExtension("WEBGL_provoking_vertex");
    this.#feedbacks.length = 0;
    for (const [setting, keys] of this.#settings) for (const key of keys) setting.note(key);
    this.reset();
  }

  /** The framebuffer, viewport, program and textures are left to each draw. */
  reset(): void {
    this.#log.undo();
    if (this.#extensions.size) this.#extensions.forEach(this.#resetExtension);
  }

  /** Undoes whatever has been done to the way pixels are read from memory. */
  resetUnpack(): void {
    for (let i = 0; i < this.#unpacking.length; i++) this.#unpacking[i].undo();
  }

  readonly #resetExtension = (name: string): void => {
    const extension = this.#gl.getExtension(name);
    if (extension) EXTENSION_RESETS[name]?.(this.#gl, extension, this);
  };

  #kind(undo: (key: number) => void, ...methods: string[]): Changes {
    const changes = this.#log.add(undo);
    for (const method of methods) this.#calls.after(method, () => changes.note());
    return changes;
  }

  #setting(undo: () => void, ...methods: string[]): Changes {
    const changes = this.#kind(undo, ...methods);
    this.#settings.set(changes, [0]);
    return changes;
  }

  /** `isOff` says from a call's first two arguments whether it leaves anything but the engine's value. */
  #unless(
    method: string,
    isOff: (first: number, second: unknown) => unknown,
    undo: () => void,
    ...others: string[]
  ): Changes {
    const changes = this.#setting(undo, ...others);
    this.#calls.after(method, (first, second) => isOff(first, second) && changes.note());
    return changes;
  }

  #watchSwitches(): void {
    const gl = this.#gl;
    const changes = this.#kind((name) => (name === gl.BLEND ? gl.enable(name) : gl.disable(name)));
    this.#settings.set(changes, SWITCHES);
    this.#calls.after("enable", (name) =>
      name === gl.BLEND ? changes.forget(name) : isSwitch(name) && changes.note(name),
    );
    this.#calls.after("disable", (name) => (name === gl.BLEND ? changes.note(name) : changes.forget(name)));
  }

  #watchPixelStore(defaults: Map<number, number>, bufferPoint: number): Changes[] {
    const gl = this.#gl;
    const changes = this.#kind((name) => gl.pixelStorei(name, defaults.get(name) as number));
    const isBound = (point: number, buffer: unknown): unknown => point === bufferPoint && buffer;
    this.#settings.set(changes, [...defaults.keys()]);
    this.#calls.after("pixelStorei", (name, value) => {
      if (defaults.get(name) === value) changes.forget(name);
      else if (defaults.has(name)) changes.note(name);
    });
    return [changes, this.#unless("bindBuffer", isBound, () => gl.bindBuffer(bufferPoint, null))];
  }

  #watchTransformFeedback(): void {
    const gl = this.#gl;
    const begun = this.#feedbacks;
    const bound = (): WebGLTransformFeedback | null => gl.getParameter(gl.TRANSFORM_FEEDBACK_BINDING);
    const changes = this.#kind(() => {
      // Only a paused one can be unbound, so the one that is bound ends first.
      if (begun.includes(bound())) gl.endTransformFeedback();
      while (begun.length) {
        gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, begun.pop() ?? null);
        gl.endTransformFeedback();
      }
      gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, null);
      // Every device has four.
      for (let i = 0; i < 4; i++) gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, i, null);
    }, "bindTransformFeedback");
    this.#calls.after("beginTransformFeedback", () => {
      if (!begun.includes(bound())) begun.push(bound());
      changes.note();
    });
    this.#calls.after("endTransformFeedback", () => {
      const at = begun.indexOf(bound());
      if (at < 0) return;
      begun[at] = begun[begun.length - 1];
      begun.pop();
    });
    for (const method of ["bindBufferBase", "bindBufferRange"]) {
      this.#calls.after(method, (point) => point === gl.TRANSFORM_FEEDBACK_BUFFER && changes.note());
    }
  }

  /** These belong to a framebuffer, so each is put back on the one that was bound at the time. */
  #watchDrawBuffers(): void {
    const gl = this.#gl;
    const framebuffers: (WebGLFramebuffer | null)[] = [];
    /** By number of attachments. */
    const lists: number[][] = [];
    const canvas = [gl.BACK];
    let count = 0;
    const changes = this.#kind(() => {
      const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
      const draw = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
      for (let i = 0; i < count; i++) {
        const framebuffer = framebuffers[i];
        const length = framebuffer ? this.attachmentCounts.get(framebuffer) : 1;
        if (length === undefined) continue;
        lists[length] ??= colorAttachments(gl, length);
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
        gl.drawBuffers(framebuffer ? lists[length] : canvas);
        gl.readBuffer(framebuffer ? gl.COLOR_ATTACHMENT0 : gl.BACK);
      }
      framebuffers.fill(null);
      count = 0;
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, draw);
    });
    const noteBound = (binding: number): void => {
      const framebuffer = gl.getParameter(binding);
      const at = framebuffers.indexOf(framebuffer);
      if ((at >= 0 && at < count) || (framebuffer && !this.attachmentCounts.has(framebuffer))) return;
      framebuffers[count++] = framebuffer;
      changes.note();
    };
    this.#calls.after("drawBuffers", () => noteBound(gl.DRAW_FRAMEBUFFER_BINDING));
    this.#calls.after("readBuffer", (read) => read !== gl.COLOR_ATTACHMENT0 && noteBound(gl.READ_FRAMEBUFFER_BINDING));
  }
}

/** The argument of `drawBuffers` that picks all of a framebuffer's. */
export function colorAttachments(gl: WebGL2RenderingContext, length: number): number[] {
  return Array.from({ length }, (_, i) => gl.COLOR_ATTACHMENT0 + i);
}
