import type { Point, Rect } from "../core/geometry.js";
import type { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import { CustomNode } from "../stage/custom-node.js";
import { IS_REHEARSED, LABEL, REACH, STATE } from "../stage/keys.js";
import { Box, type NodeView } from "../stage/node-view.js";
import { carryDown, carryUp } from "../stage/space.js";
import { Brush } from "./brush.js";
import type { Grid } from "./grid.js";
import type { GroupLayerData, LayerData, MapData, Properties } from "./model.js";

/** @internal Where a layer goes: the map's top left, and the layer's own z. */
export interface Setting {
  readonly map: MapData;
  readonly grid: Grid;
  /** That of the map's scene. */
  readonly gpu: Gpu;
  /** Names the map and its scene in errors. */
  readonly label: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yUp: boolean;
  readonly groups: readonly GroupLayerData[];
}

/** A layer on the stage. Its position, `visible`, `alpha`, `tint` and `blend` start with those of its groups worked in. */
export abstract class MapLayer<Data extends LayerData = LayerData> extends CustomNode {
  readonly data: Data;
  /** The groups that it is in, outermost first. */
  readonly groups: readonly GroupLayerData[];
  /**
   * How fast it scrolls: 1 with the world, 0 with the camera. Only the picture shifts. It is measured from the centre
   * of each view, as in the editor. A change to `x` or `y` moves the layer by that much, whatever this is.
   */
  readonly parallax: Point;
  /** @internal */
  readonly setting: Setting;
  /** @internal */
  protected readonly brush = new Brush();
  /** @internal While it is painted: what can be seen, in its own pixels with y down. */
  protected readonly seen = new Box();
  /** While it is drawn: the map's parallax origin, in the same terms. */
  readonly #origin = new Box();

  /** @internal */
  constructor(data: Data, setting: Setting) {
    const chain = [...setting.groups, data];
    const offset = (axis: "x" | "y"): number => chain.reduce((sum, layer) => sum + layer.offset[axis], 0);
    const parallax = (axis: "x" | "y"): number => chain.reduce((product, layer) => product * layer.parallax[axis], 1);
    const channel = (at: number): number =>
      chain.reduce((product, { tint }) => (product * Number.parseInt(tint.slice(at, at + 2), 16)) / 255, 1);
    super({
      x: setting.x + offset("x"),
      y: setting.y + (setting.yUp ? -offset("y") : offset("y")),
      z: setting.z,
      visible: chain.every((layer) => layer.visible),
      alpha: chain.reduce((product, layer) => product * layer.opacity, channel(7)),
      tint: [1, 3, 5].reduce((rgb, at) => (rgb << 8) | Math.round(channel(at) * 255), 0),
      blend: chain.findLast((layer) => layer.blend !== "normal")?.blend,
    });
    this.data = data;
    this.groups = setting.groups;
    this.setting = setting;
    this.parallax = { x: parallax("x"), y: parallax("y") };
  }

  get name(): string {
    return this.data.name;
  }

  get properties(): Properties {
    return this.data.properties;
  }

  /** @internal */
  get label(): string {
    return this.setting ? `layer "${this.name}" of ${this.setting.label}` : "a map's layer";
  }

  /** @internal */
  get [LABEL](): string {
    return this.label;
  }

  /** @internal */
  get [IS_REHEARSED](): boolean {
    return this.draw === MapLayer.prototype.draw;
  }

  override advance(dt: number): void {
    this.brush.advance(dt);
  }

  override draw(g: Graphics, view: NodeView): void {
    const { brush, seen, parallax } = this;
    const { matrix: m, visible } = view;
    const down = view.camera.yUp ? -1 : 1;
    let shiftX = 0;
    let shiftY = 0;
    if (parallax.x !== 1 || parallax.y !== 1) {
      this.#findOrigin();
      // The point of the layer that is at the centre of the view. Each view has its own.
      const area = m[0] * m[5] - m[1] * m[4];
      shiftX = ((m[4] * m[13] - m[5] * m[12]) / area - this.#origin.x) * (1 - parallax.x);
      shiftY = ((down * (m[1] * m[12] - m[0] * m[13])) / area - this.#origin.y) * (1 - parallax.y);
      if (!Number.isFinite(shiftX + shiftY)) return;
    }
    // Under a perspective camera the box is infinite, and its far sides must stay so.
    seen.width = visible.width;
    seen.height = visible.height;
    seen.x = visible.x - shiftX;
    seen.y = (down > 0 || visible.height === Infinity ? visible.y : -visible.y - visible.height) - shiftY;
    brush.begin(g, view);
    brush.x = shiftX;
    brush.y = shiftY * down;
    this.paint(g, view);
  }

  override measure(out: Rect): boolean {
    if (!this.extent(out)) return false;
    if (this.setting.yUp) out.y = 0 - out.y - out.height;
    return true;
  }

  /** @internal It culls for itself, since parallax takes its picture out of its box. */
  [REACH](): boolean {
    return false;
  }

  /** The origin belongs to the map and stays behind when the layer is moved, so the picture moves by as much. */
  #findOrigin(): void {
    const { [STATE]: state, setting } = this;
    const origin = this.#origin;
    const down = setting.yUp ? -1 : 1;
    origin.x = setting.x + setting.map.parallaxOrigin.x;
    origin.y = setting.y + setting.map.parallaxOrigin.y * down;
    if (state.parent) carryUp(state.parent, origin);
    carryDown(state, origin);
    origin.y *= down;
  }

  /** @internal Like `measure`, with y down. */
  protected abstract extent(out: Rect): boolean;

  /** @internal */
  protected abstract paint(g: Graphics, view: NodeView): void;
}
