import { type Font, webFont } from "../graphics/fonts.js";
import type { Graphics } from "../graphics/graphics.js";
import type { TextOptions } from "../graphics/options.js";
import { Box, type NodeView } from "../stage/node-view.js";
import { Look } from "./look.js";
import { MapLayer, type Setting } from "./map-layer.js";
import { MapObject } from "./map-object.js";
import type { ObjectLayerData } from "./model.js";

/** How one tile object or text is drawn: about its position, in the layer's pixels with y down. */
class Figure {
  readonly object: MapObject;
  readonly look: Look | undefined;
  readonly font: Font | undefined;
  readonly style: TextOptions | undefined;
  readonly x: number = NaN;
  readonly y: number = NaN;
  readonly rotation: number = NaN;
  /** No part of it is further from its position. */
  readonly radius: number = NaN;
  readonly alpha: number;

  constructor(object: MapObject) {
    const { tile, text, width, height, rotation, opacity } = object.data;
    const { grid } = object.layer.setting;
    const { x, y } = grid.project(object.data.x, object.data.y);
    this.object = object;
    this.x = x;
    this.y = y;
    this.rotation = rotation;
    this.alpha = Math.round(opacity * 255);
    if (tile) {
      const anchor = grid.anchorOf(tile.tileset);
      const look = new Look(tile, object.data, -anchor.x * width, -anchor.y * height, width, height);
      this.look = look;
      this.radius = Math.hypot(Math.abs(look.left) + Math.abs(look.width), Math.abs(look.top) + Math.abs(look.height));
    } else if (text) {
      const { size = 16, color, font, weight, align, baseline, wraps } = text;
      const across = width * (align === "center" ? 0.5 : align === "right" ? 1 : 0);
      const down = height * (baseline === "middle" ? 0.5 : baseline === "bottom" ? 1 : 0);
      const wrapWidth = wraps && width > 0 ? width : undefined;
      this.font = webFont(font, { weight });
      this.style = { size, color, align, baseline, wrapWidth, alpha: opacity, rotation, blend: "normal" };
      this.x += across * Math.cos(rotation) - down * Math.sin(rotation);
      this.y += across * Math.sin(rotation) + down * Math.cos(rotation);
      this.radius = Math.hypot(width, height) + text.text.length * size * 1.5;
    }
  }

  touches(area: Box): boolean {
    const { x, y, radius } = this;
    const isAcross = x + radius >= area.x && x - radius <= area.x + area.width;
    return isAcross && y + radius >= area.y && y - radius <= area.y + area.height;
  }
}

/** Draws its tile objects and texts. Other shapes are only data. "Top down" sorts them by their place on the screen. */
export class ObjectLayer extends MapLayer<ObjectLayerData> {
  /** In the order of the file. */
  readonly objects: readonly MapObject[];
  readonly #figures: Figure[];
  /** The indices of the figures in an area round the view. A frame looks only at these, until the view leaves it. */
  readonly #nearby: Int32Array;
  #nearbyCount = 0;
  readonly #area = new Box();

  /** @internal */
  constructor(data: ObjectLayerData, setting: Setting) {
    super(data, setting);
    this.objects = data.objects.map((object) => new MapObject(object, this));
    const drawn = this.objects.filter((object) => object.data.tile || object.data.text);
    const depthOf = ({ data: { x, y } }: MapObject): number => setting.grid.project(x, y).y;
    if (data.drawOrder === "topdown") drawn.sort((a, b) => depthOf(a) - depthOf(b));
    this.#figures = drawn.map((object) => new Figure(object));
    this.#nearby = new Int32Array(drawn.length);
  }

  /** @internal */
  protected paint(g: Graphics, view: NodeView): void {
    const { brush, seen } = this;
    const { x: shiftX, y: shiftY } = brush;
    const down = view.camera.yUp ? -1 : 1;
    const figures = this.#figures;
    this.#findNearby();
    for (let i = 0; i < this.#nearbyCount; i++) {
      const figure = figures[this.#nearby[i]];
      const { object, look, font, style, x, y, rotation, alpha } = figure;
      if (!object.visible || !figure.touches(seen)) continue;
      brush.x = shiftX + x;
      brush.y = shiftY + y * down;
      brush.rotation = rotation * down;
      brush.alpha = alpha;
      if (look) brush.stamp(look);
      else if (font && style) {
        style.rotation = brush.rotation;
        style.blend = view.blend;
        g.text(font, object.data.text?.text ?? "", brush.x, brush.y, style);
      }
    }
  }

  /** @internal */
  protected extent(): boolean {
    return false;
  }

  #findNearby(): void {
    const { seen } = this;
    const area = this.#area;
    const figures = this.#figures;
    const isAcross = seen.x >= area.x && seen.x + seen.width <= area.x + area.width;
    const isDown = seen.y >= area.y && seen.y + seen.height <= area.y + area.height;
    // An area from a wider view holds more than is worth looking at.
    if (isAcross && isDown && area.width <= seen.width * 4) return;
    const isEndless = seen.width === Infinity;
    area.x = isEndless ? seen.x : seen.x - seen.width / 2;
    area.y = isEndless ? seen.y : seen.y - seen.height / 2;
    area.width = seen.width * 2;
    area.height = seen.height * 2;
    this.#nearbyCount = 0;
    for (let i = 0; i < figures.length; i++) if (figures[i].touches(area)) this.#nearby[this.#nearbyCount++] = i;
  }
}
