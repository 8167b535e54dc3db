import fragment from "../../shaders/stage/mesh-fragment.glsl";
import vertex from "../../shaders/stage/mesh-vertex.glsl";
import type { GpuBuffer } from "../gl/buffer.js";
import type { Gpu } from "../gl/gpu.js";
import type { Texture } from "../gl/texture.js";
import type { VertexArray } from "../gl/vertex-array.js";
import { vertexLayout } from "../gl/vertex-layout.js";
import { setBlendFunction } from "../graphics/blend-function.js";
import { ClippedProgram } from "./clipped-program.js";
import type { NodeView } from "./node-view.js";
import { runBlend } from "./sprite-record.js";

const UNSIGNED_INT = 0x1405;

export interface MeshArrays {
  readonly vertices: Float32Array;
  readonly uvs: Float32Array;
  readonly colors: Uint32Array;
  readonly indices: Uint32Array;
  readonly texture: Texture | undefined;
}

/** Draws 2D meshes. They are uploaded for each draw, so they own nothing on the GPU and may change freely. */
export class MeshRenderer {
  readonly #gpu: Gpu;
  readonly #program: ClippedProgram;
  readonly #white: Texture;
  readonly #buffers: GpuBuffer[];
  readonly #vertexArray: VertexArray;

  constructor(gpu: Gpu) {
    const name = "mesh";
    this.#gpu = gpu;
    this.#program = new ClippedProgram(gpu, { vertex, fragment, name });
    this.#white = gpu.texture({ width: 1, height: 1, data: new Uint8Array(4).fill(255), name });
    this.#buffers = [0, 1, 2, 3].map((i) =>
      gpu.buffer({ data: 0, usage: "stream", target: i < 3 ? "vertex" : "index", name }),
    );
    const [vertices, uvs, colors, indices] = this.#buffers;
    const attributes = {
      0: { buffer: vertices, size: 2 },
      1: { buffer: uvs, size: 2 },
      2: { buffer: colors, size: 1, type: UNSIGNED_INT, integer: true },
    };
    this.#vertexArray = gpu.vertexArray(vertexLayout({ attributes, indices }), name);
  }

  draw(mesh: MeshArrays, nodeView: NodeView): void {
    const { frame, matrix, color, blend } = nodeView;
    const { gl, g, view } = frame;
    const texture = mesh.texture ?? this.#white;
    g.flush();
    const program = this.#program.clip(nodeView);
    program.set("sheet", texture);
    program.set("matrix", matrix);
    program.set("tint", color);
    program.set("isBottomUp", texture.bottomUp);
    program.set("isAdded", blend === "add");
    this.#buffers[0].update(mesh.vertices);
    this.#buffers[1].update(mesh.uvs);
    this.#buffers[2].update(mesh.colors);
    this.#buffers[3].update(mesh.indices);
    this.#vertexArray.bind();
    if (view.probe && blend === "add") view.probe.adds = true;
    setBlendFunction(gl, runBlend(blend));
    gl.drawElements(gl.TRIANGLES, mesh.indices.length, gl.UNSIGNED_INT, 0);
    this.#gpu.device.drawCalls++;
    view.bind();
  }
}
