import common from "../../../shaders/tiled/common.glsl";
import pixelsFragment from "../../../shaders/tiled/pixels-fragment.glsl";
import pixelsVertex from "../../../shaders/tiled/pixels-vertex.glsl";
import quadsFragment from "../../../shaders/tiled/quads-fragment.glsl";
import quadsVertex from "../../../shaders/tiled/quads-vertex.glsl";
import sheetsHead from "../../../shaders/tiled/sheets.glsl";
import type { GpuBuffer } from "../../gl/buffer.js";
import type { Gpu } from "../../gl/gpu.js";
import type { Program } from "../../gl/program.js";
import type { VertexArray } from "../../gl/vertex-array.js";
import { setBlendFunction } from "../../graphics/blend-function.js";
import { ANCHOR } from "../../render/camera-keys.js";
import { shiftToGrid } from "../../render/pixel-grid.js";
import { Box, type NodeView } from "../../stage/node-view.js";
import { runBlend } from "../../stage/sprite-record.js";
import type { Brush } from "../brush.js";
import type { Sweep } from "../sweep.js";
import { type CellWindow, Staging } from "./cell-window.js";
import { type LookTable, MOST_SHEETS } from "./look-table.js";

/** With fewer pixels to a cell than this, finding each pixel's cell costs a renderer less than a quad for each cell. */
const LEAST_QUAD_PIXELS = 28;
/** Indices spare two of a quad's six vertices. For more quads than this they would take too much memory. */
const MOST_INDEXED = 2 ** 17;
/** The tables are on the units before it. */
const FIRST_SHEET = 2;

/** Draws tile layers from their tables, each in one draw call. The stages of an application share one. */
export class TileRenderer {
  readonly staging = new Staging();
  readonly #gpu: Gpu;
  readonly #indices: GpuBuffer;
  readonly #vertexArray: VertexArray;
  /** By their number of sheets. */
  readonly #byQuads: Program[] = [];
  readonly #byPixels: Program[] = [];
  /** The uniform `params`. Each shader names the parts that it reads. */
  readonly #params = new Float32Array(52 + MOST_SHEETS * 4);
  readonly #corner = new Box();

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#indices = gpu.buffer({ data: 0, target: "index", name: "map" });
    this.#vertexArray = gpu.vertexArray(() => this.#indices.bind(), "map");
  }

  /** Compiles what a layer with these looks can need, so that no frame has to. */
  prepare(looks: LookTable): void {
    if (!looks.isUsable || !looks.sheets.length) return;
    this.#program(looks, false);
    if (looks.fillsCells) this.#program(looks, true);
  }

  /** The tables must be up to date. The brush's pivot is the parallax. */
  draw(sweep: Sweep, window: CellWindow, looks: LookTable, brush: Brush, node: NodeView): void {
    const { gl, view } = node.frame;
    const { matrix: m, blend } = node;
    const { sheets } = looks;
    const params = this.#params;
    const isUpright = !(m[1] || m[4] || m[3] || m[7]) && m[15] === 1;
    params.set(m);
    params.set(node.color, 16);
    // Premultiplied light that covers nothing is added.
    if (blend === "add") params[19] = 0;
    params[20] = view.viewport.width;
    params[21] = view.viewport.height;
    params[22] = isUpright && sheets[0].filter === "nearest" ? 1 : 0;
    // A layer with parallax does not move with the world.
    if (params[22] && !brush.x && !brush.y) shiftToGrid(view, params, 12);
    params[23] = node.camera.yUp ? -1 : 1;
    params[24] = sweep.maxColumn - sweep.minColumn + 1;
    params[25] = sweep.maxRow - sweep.minRow + 1;
    params[26] = sweep.minColumn & (window.texture.width - 1);
    params[27] = sweep.minRow & (window.texture.height - 1);
    params[30] = brush.x;
    params[31] = brush.y;
    params[48] = window.texture.width - 1;
    params[49] = window.texture.height - 1;
    for (let i = 0; i < sheets.length; i++) {
      params[52 + i * 4] = 1 / sheets[i].width;
      params[53 + i * 4] = 1 / sheets[i].height;
    }
    this.#splitOrigin(node);
    const isByPixels = looks.fillsCells && this.#isCrowded(sweep);
    const quads = isByPixels ? this.#aimPixels(sweep, node, isUpright) : this.#aimQuads(sweep);

    window.texture.bind(0);
    looks.texture.bind(1);
    // A spare sampler still needs a texture that is not the destination.
    for (let i = slotsFor(sheets.length); i--; ) sheets[i < sheets.length ? i : 0].bind(FIRST_SHEET + i);
    this.#program(looks, isByPixels).set("params", params);
    this.#vertexArray.bind();
    if (quads <= MOST_INDEXED && this.#indices.bytes < quads * 24) this.#indices.update(indicesFor(quads));
    if (view.probe && blend === "add") view.probe.adds = true;
    const mode = runBlend(blend);
    if (mode) setBlendFunction(gl, mode);
    if (quads > MOST_INDEXED) gl.drawArrays(gl.TRIANGLES, 0, quads * 6);
    else gl.drawElements(gl.TRIANGLES, quads * 6, gl.UNSIGNED_INT, 0);
    this.#gpu.device.drawCalls++;
    if (mode) setBlendFunction(gl, 0);
    gl.bindVertexArray(null);
  }

  /**
   * A sprite's place in the world and the world's place on the screen are rounded apart, so that a pan moves all alike.
   * This does the same for tiles, unless the layer rides with what the camera follows.
   */
  #splitOrigin({ camera }: NodeView): void {
    const params = this.#params;
    params[44] = params[20] / 2;
    params[45] = params[21] / 2;
    params[46] = params[47] = 0;
    if (!params[22]) return;
    const world = camera.viewProjection;
    const anchor = camera[ANCHOR];
    let rides = !!anchor && anchor[2] > 0 && (anchor[0] !== 0 || anchor[1] !== 0);
    for (let axis = 0; axis < 2; axis++) {
      params[12 + axis] -= world[12 + axis];
      params[44 + axis] *= world[12 + axis] + 1;
      if (!anchor) continue;
      rides &&= Math.abs(params[12 + axis] / world[axis * 5] - anchor[axis]) < Math.abs(anchor[axis]) * 1e-6 + 1e-4;
    }
    for (let axis = 0; axis < 2 && !rides; axis++) {
      params[46 + axis] = Math.floor(params[44 + axis] + 0.51 - axis / 50);
      params[44 + axis] = 0;
    }
  }

  /** Whether the cells are tiny on the screen. In perspective it goes by how many share the viewport. */
  #isCrowded({ grid }: Sweep): boolean {
    const m = this.#params;
    const isFlat = !(m[3] || m[7]) && m[15] === 1;
    const share = isFlat ? (Math.abs(m[0] * m[5] - m[1] * m[4]) * grid.width * grid.height) / 4 : 1 / (m[24] * m[25]);
    return share * m[20] * m[21] < LEAST_QUAD_PIXELS;
  }

  /** Both return the number of quads. */
  #aimPixels({ grid, minColumn, minRow }: Sweep, { frame }: NodeView, isUpright: boolean): number {
    const params = this.#params;
    const { viewport } = frame.view;
    params[28] = minColumn * grid.width;
    params[29] = minRow * grid.height;
    params[32] = grid.width;
    params[33] = grid.height;
    params[34] = isUpright ? 1 : 0;
    for (let axis = 0; axis < 2; axis++) {
      const half = params[20 + axis] / 2;
      const down = axis ? params[23] : 1;
      const start = params[axis * 5] * (params[30 + axis] + params[28 + axis] * down) + params[12 + axis];
      params[36 + axis] = start * half + params[44 + axis] + params[46 + axis] + (axis ? viewport.y : viewport.x);
      params[38 + axis] = params[axis * 5] * params[32 + axis] * down * half;
      params[40 + axis] = 1 / params[38 + axis];
    }
    return 1;
  }

  #aimQuads(sweep: Sweep): number {
    const { grid, across, down } = sweep;
    const params = this.#params;
    const corner = this.#corner;
    const item = across > 0 ? sweep.minItem : sweep.maxItem;
    const line = down > 0 ? sweep.minLine : sweep.maxLine;
    const column = grid.columnOf(item, line);
    const row = grid.rowOf(item, line);
    const items = sweep.maxItem - sweep.minItem + 1;
    grid.placeItem(item, line, corner);
    const { x, y } = corner;
    grid.placeItem(item, line + down, corner);
    params[28] = x;
    params[29] = y;
    params[32] = column - sweep.minColumn;
    params[33] = row - sweep.minRow;
    params[34] = grid.columnOf(item + across, line) - column;
    params[35] = grid.rowOf(item + across, line) - row;
    for (let lines = 1; lines <= 2; lines++) {
      params[34 + lines * 2] = grid.columnOf(item, line + down * lines) - column;
      params[35 + lines * 2] = grid.rowOf(item, line + down * lines) - row;
    }
    params[40] = corner.x - x;
    params[41] = corner.y - y;
    params[42] = grid.itemWidth * across;
    params[43] = items;
    return items * (sweep.maxLine - sweep.minLine + 1);
  }

  #program({ sheets }: LookTable, isByPixels: boolean): Program {
    const programs = isByPixels ? this.#byPixels : this.#byQuads;
    const slots = slotsFor(sheets.length);
    programs[slots] ??= this.#compile(slots, isByPixels);
    return programs[slots];
  }

  #compile(SHEETS: number, isByPixels: boolean): Program {
    const vertex = common + (isByPixels ? pixelsVertex : quadsVertex);
    const fragment = common + sheetsHead + (isByPixels ? pixelsFragment : quadsFragment);
    const units = { cells: 0, looks: 1, sheets: Array.from({ length: SHEETS }, (_, i) => FIRST_SHEET + i) };
    return this.#gpu.backgroundProgram({ vertex, fragment, name: "map", defines: { SHEETS } }, units);
  }
}

/** For at least so many quads. The fourth and fifth vertex of each are its second and third again. */
function indicesFor(quads: number): Uint32Array {
  const indices = new Uint32Array(6 << (32 - Math.clz32(quads - 1)));
  for (let i = 0; i < indices.length; i++) indices[i] = i % 6 === 3 || i % 6 === 4 ? i - 2 : i;
  return indices;
}

/** Rounded up, so that there are few programs. */
function slotsFor(sheets: number): number {
  return Math.min(1 << (32 - Math.clz32(sheets - 1)), MOST_SHEETS);
}
