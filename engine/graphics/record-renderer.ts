import noParent from "../../shaders/graphics/no-parent.glsl";
import fragment from "../../shaders/graphics/quad-fragment.glsl";
import quadVertex from "../../shaders/graphics/quad-vertex.glsl";
import type { GpuBuffer } from "../gl/buffer.js";
import type { Gpu } from "../gl/gpu.js";
import type { Program, Uniforms } from "../gl/program.js";
import type { Texture } from "../gl/texture.js";
import type { VertexArray } from "../gl/vertex-array.js";
import { ANCHOR } from "../render/camera-keys.js";
import type { View } from "../render/view.js";
import { setBlendFunction } from "./blend-function.js";
import { BARE, FULL, GLYPH, MANY, NARROW_SLOTS, PAGE, PLAIN, RECORD_WORDS, ROW, SLOTS } from "./record.js";
import { FAR, type RecordList, type Run } from "./record-list.js";
import { scissorToClip } from "./scissor.js";

/** The texture unit of the records. A vertex shader's head may use the next two, as `transforms` and `order`. */
export const RECORDS_UNIT = GLYPH + 1;
/** Where the vectors of the slots start in `params`. */
const SHEETS_AT = 12;
const ANCHOR_AT = SHEETS_AT + 4 * (GLYPH + 1);
/** Uploads take turns among this many textures. Those of over 8 rows have a shorter ring, to bound the memory. */
const SMALL_RING = 18;
const LARGE_RING = 6;

/** Binds the textures of runs that need the wide shader, on units of its own choosing. */
export interface WideBinder {
  bind(program: Program, textures: Run["textures"]): void;
  /** The series of runs is over. */
  clear(): void;
}

/** Uploads lists of records and draws them. It knows nothing of how they were made. */
export class RecordRenderer {
  /** For the head of the vertex shader: the transform of records that name none, and whether `order` picks them. */
  fallback = 0;
  isOrdered = false;

  readonly #gpu: Gpu;
  readonly #vertex: string;
  readonly #wide: WideBinder | undefined;
  /** By variant from `BARE`, then the wide ones. */
  readonly #programs = new Array<Program | undefined>(8).fill(undefined);
  /** Fills the empty slots: every sampler needs a texture that is not the destination. */
  readonly #blank: Texture;
  /** Each from the texture that was drawn from longest ago to the latest. */
  readonly #rings: Texture[][];
  readonly #indices: GpuBuffer;
  readonly #vertexArray: VertexArray;
  /** The uniform `params` of the vertex shader. */
  readonly #params = new Float32Array(ANCHOR_AT + 4);
  /** The scissor's left, bottom, right and top. */
  readonly #edges = new Int32Array(4);

  // What has been set since `open`, so that a run sets only what differs from the one before.
  readonly #bound = new Array<Texture | undefined>(GLYPH + 1).fill(undefined);
  #program: Program | undefined;
  #blend = 0;
  #isClipped = false;
  #hasNewParams = false;

  /** `head` begins the vertex shader. */
  constructor(gpu: Gpu, head = noParent, wide?: WideBinder) {
    const name = "graphics";
    this.#gpu = gpu;
    this.#wide = wide;
    this.#vertex = head + quadVertex;
    for (const variant of [PLAIN, MANY, FULL]) this.#programFor(variant, false);
    this.#blank = gpu.texture({ width: 1, height: 1, stream: true, name });
    this.#rings = [SMALL_RING, LARGE_RING].map((length) =>
      Array.from({ length }, () => gpu.texture({ width: 1, height: 1, format: "rgba32ui", stream: true, name })),
    );
    this.#indices = gpu.buffer({ data: 0, target: "index", name });
    this.#vertexArray = gpu.vertexArray(() => this.#indices.bind(), name);
  }

  /** Draws `list` with all its colours multiplied by `fade.alpha`. It leaves its own GL state behind. */
  draw(view: View, list: RecordList, fade?: { alpha: number }): void {
    const gl = list.count ? this.open(view, fade) : null;
    if (!gl) return;
    // "add" shares the blend function of "normal", so only the records can tell.
    if (view.probe) view.probe.adds ||= list.addsLight();
    for (let first = 0, i = 0; first < list.count; ) {
      if (first % PAGE === 0) this.#upload(gl, list, first);
      while (list.runs[i].end <= first) i++;
      const count = Math.min(list.runs[i].end - first, PAGE - (first % PAGE));
      this.drawRun(gl, view, list.runs[i], first % PAGE, count, list.glyphs);
      first += count;
    }
    this.close(gl);
  }

  /** Begins a series of `drawRun`, which `close` ends. Null if nothing can be drawn. */
  open(view: View, fade?: { alpha: number }): WebGL2RenderingContext | null {
    const gl = this.#gpu.device.liveGl;
    if (!gl) return null;
    const params = this.#params;
    // Whole numbers only: code that runs once a frame is long in being optimised, and boxes fractions until then.
    params[0] = view.viewport.width;
    params[1] = view.viewport.height;
    params[2] = view.camera.yUp ? -1 : 1;
    params[3] = fade?.alpha ?? 1;
    params[9] = this.fallback;
    params[10] = this.isOrdered ? 1 : 0;
    for (let slot = 0; slot <= GLYPH; slot++) this.#bound[slot] = undefined;
    // No clip at all, for a shader that has to apply it.
    params[4] = params[5] = -FAR;
    params[6] = params[7] = FAR;
    this.#program = undefined;
    // As the view is bound.
    this.#isClipped = false;
    this.#blend = 0;
    view.bind();
    this.#vertexArray.bind();
    return gl;
  }

  /** Draws `count` records from `first`, of the texture that is bound to `RECORDS_UNIT`. */
  drawRun(gl: WebGL2RenderingContext, view: View, run: Run, first: number, count: number, glyphs?: Texture): void {
    const matrix = view.camera.viewProjection;
    const params = this.#params;
    const variant = this.#clip(gl, view, matrix, run) ? run.variant : FULL;
    const isWide = !!run.textures[NARROW_SLOTS];
    if (run.blend !== this.#blend) {
      this.#blend = run.blend;
      setBlendFunction(gl, run.blend);
    }
    const program = run.program ?? this.#programFor(variant, isWide);
    const slots = variant < MANY ? 1 : isWide ? SLOTS : NARROW_SLOTS;
    const wide = isWide ? this.#wide : undefined;
    for (let slot = 0; slot < slots; slot++) {
      const texture = this.#fill(slot, run.textures[slot]);
      if (!wide) texture.keepOn(slot);
    }
    if (variant === FULL) this.#fill(GLYPH, glyphs).keepOn(GLYPH);
    if (program !== this.#program) {
      this.#gpu.device.bindings?.keepProgram(program.handle);
      program.set("camera", matrix);
      if (view.camera[ANCHOR]) params.set(view.camera[ANCHOR], ANCHOR_AT);
      else params[ANCHOR_AT + 2] = 0;
    }
    wide?.bind(program, run.textures);
    for (let at = first, end = first + count; at < end; ) {
      const offset = at % PAGE;
      const length = Math.min(end - at, PAGE - offset);
      if (this.#hasNewParams || program !== this.#program || params[8] !== at - offset) {
        params[8] = at - offset;
        program.set("params", params);
      }
      this.#program = program;
      this.#hasNewParams = false;
      if (this.#indices.bytes < (offset + length) * 24) this.#growIndices(offset + length);
      gl.drawElements(gl.TRIANGLES, length * 6, gl.UNSIGNED_INT, offset * 24);
      this.#gpu.device.drawCalls++;
      at += length;
    }
  }

  /** Compiles a variant now, so that no draw has to. */
  prepare(variant: number): void {
    this.#programFor(variant, false);
  }

  close(gl: WebGL2RenderingContext): void {
    // Raw code that binds an index buffer would otherwise replace this one for good.
    gl.bindVertexArray(null);
    this.#wide?.clear();
  }

  #programFor(variant: number, isWide: boolean): Program {
    const index = variant - BARE + (isWide ? 4 : 0);
    if (this.#programs[index]) return this.#programs[index];
    const defines = { VARIANT: variant, SHEETS: variant < MANY ? 1 : isWide ? SLOTS : NARROW_SLOTS };
    const options = { vertex: this.#vertex, fragment, name: "graphics", defines };
    this.#programs[index] = this.#gpu.backgroundProgram(options, recordUnits());
    return this.#programs[index];
  }

  #growIndices(quads: number): void {
    const indices = new Uint32Array(Math.max(ROW, 1 << (32 - Math.clz32(quads - 1))) * 6);
    // Two triangles a quad: corners 0, 1, 2 and 1, 2, 3.
    for (let at = 0, corner = 0; at < indices.length; at += 6, corner += 4) {
      indices[at] = corner;
      indices[at + 1] = indices[at + 3] = corner + 1;
      indices[at + 2] = indices[at + 4] = corner + 2;
      indices[at + 5] = corner + 3;
    }
    this.#indices.update(indices);
  }

  /** Returns the texture of a slot, having noted its size. An empty slot keeps what an earlier run left there. */
  #fill(slot: number, wanted: Texture | undefined): Texture {
    const texture = wanted ?? this.#bound[slot] ?? this.#blank;
    if (texture === this.#bound[slot]) return texture;
    const params = this.#params;
    const at = SHEETS_AT + slot * 4;
    const height = texture.bottomUp ? -texture.height : texture.height;
    const isNearest = texture.filter === "nearest" ? 1 : 0;
    this.#bound[slot] = texture;
    this.#hasNewParams ||= params[at] !== texture.width || params[at + 1] !== height || params[at + 2] !== isNearest;
    params[at] = texture.width;
    params[at + 1] = height;
    params[at + 2] = isNearest;
    return texture;
  }

  #upload(gl: WebGL2RenderingContext, list: RecordList, first: number): void {
    const count = Math.min(list.count - first, PAGE);
    const rows = (count + ROW - 1) >> 9;
    const capacity = 1 << (32 - Math.clz32(rows - 1));
    const ring = this.#rings[rows > 8 ? 1 : 0];
    const kept = list.page?.generation === list.pageGeneration ? ring.indexOf(list.page) : -1;
    let at = Math.max(kept, 0);
    const texture = ring[at];
    while (++at < ring.length) ring[at - 1] = ring[at];
    ring[at - 1] = texture;
    if (texture.width === 1 || texture.height < rows) texture.resize(ROW * 3, capacity);
    texture.keepOn(RECORDS_UNIT, kept < 0);
    if (kept >= 0) return;
    list.page = count < list.count ? undefined : texture;
    list.pageGeneration = ++texture.generation;
    const width = Math.min(count, ROW) * 3;
    const offset = first * RECORD_WORDS;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, list.words, offset);
  }

  /** Sets the scissor. Returns false if the clip is not upright on the screen, and so is left to the shader. */
  #clip(gl: WebGL2RenderingContext, view: View, matrix: Float32Array, run: Run): boolean {
    if (!run.isClipped && !this.#isClipped) return true;
    this.#params.set(run.clip, 4);
    this.#hasNewParams = true;
    this.#isClipped = run.isClipped;
    return scissorToClip(gl, view, matrix, run, this.#edges);
  }
}

/** The uniforms that tell a program that expands records which texture units to read. */
export function recordUnits(): Uniforms {
  return {
    sheets: [...Array(SLOTS).keys()],
    glyphs: GLYPH,
    records: RECORDS_UNIT,
    transforms: RECORDS_UNIT + 1,
    order: RECORDS_UNIT + 2,
  };
}
