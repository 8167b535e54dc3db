import fragment from "../../shaders/graphics/quad-fragment.glsl";
import quadVertex from "../../shaders/graphics/quad-vertex.glsl";
import head from "../../shaders/stage/motion.glsl";
import type { Point, Rect } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import type { Gpu } from "../gl/gpu.js";
import { PLAIN, RECORD_WORDS } from "../graphics/record.js";
import type { RecordList } from "../graphics/record-list.js";
import { RECORDS_UNIT, recordUnits } from "../graphics/record-renderer.js";
import { ClippedProgram } from "./clipped-program.js";
import type { NodeView } from "./node-view.js";
import type { StageResources } from "./resources.js";
import { Table } from "./table.js";

/** Time goes to the shader in whole ticks, so that an age is as exact after hours as at the start. */
const TICKS_A_SECOND = 4096;
/** The clock goes round after three days, and so stays a small integer. */
const LAP = 2 ** 30;

/** How the sprites of a field move by themselves. */
export interface FieldMotionOptions {
  /** In units a second, each second. */
  gravity?: Readonly<Point>;
  /** A sprite that leaves this box comes in again at the other side. */
  wrap?: Readonly<Rect>;
}

export class MotionProgram extends ClippedProgram {
  constructor(gpu: Gpu) {
    const defines = { VARIANT: PLAIN, SHEETS: 1 };
    super(gpu, { vertex: head + quadVertex, fragment, name: "moving field", defines }, recordUnits());
  }
}

/** Keeps a field's sprites on the GPU, where the vertex shader works out how far each has come since its launch. */
export class FieldMotion {
  readonly records = new Table(RECORD_WORDS / 4);
  readonly motions = new Table(1);
  seconds = 0;
  readonly #uniforms = { now: 0, tint: new Float32Array(4), gravity: new Float32Array(2), wrap: new Float32Array(4) };

  constructor(capacity: number, { gravity = { x: 0, y: 0 }, wrap }: FieldMotionOptions) {
    if (!Number.isFinite(gravity?.x + gravity?.y)) refuse("The gravity of a SpriteField", gravity, "a finite { x, y }");
    if (wrap && !(Number.isFinite(wrap.x + wrap.y + wrap.width + wrap.height) && wrap.width > 0 && wrap.height > 0)) {
      refuse("The wrap of a SpriteField", wrap, "a finite { x, y, width, height } with an area");
    }
    this.records.reserve(capacity);
    this.motions.reserve(capacity);
    this.#uniforms.gravity.set([gravity.x, gravity.y]);
    if (wrap) this.#uniforms.wrap.set([wrap.x, wrap.y, wrap.width, wrap.height]);
  }

  get now(): number {
    return (Math.round(this.seconds * TICKS_A_SECOND) % LAP) | 0;
  }

  touch(index: number): void {
    this.records.touch(index);
    this.motions.touch(index);
  }

  draw(list: RecordList, nodeView: NodeView, resources: StageResources): void {
    const { frame, color, blend } = nodeView;
    const { g, view } = frame;
    const { gpu, plain } = resources;
    const uniforms = this.#uniforms;
    const run = list.runs[0];
    if (!list.count) return;
    g.flush();
    const gl = plain.open(view);
    if (!gl) return;
    for (let i = 0; i < 4; i++) uniforms.tint[i] = i < 3 ? color[i] / color[3] : color[3];
    uniforms.now = this.now;
    run.program = resources.get(MotionProgram).clip(nodeView);
    run.program.use(uniforms);
    if (view.probe && blend === "add") view.probe.adds = true;
    this.records.bind(gpu, RECORDS_UNIT, this.records.capacity);
    this.motions.bind(gpu, RECORDS_UNIT + 1, this.motions.capacity);
    plain.drawRun(gl, view, run, 0, list.count);
    plain.close(gl);
    view.bind();
  }

  /** Frees the textures, which the next draw would make again. */
  release(): void {
    this.records.dispose();
    this.motions.dispose();
  }
}
