import { GreenroomError } from "../../core/error.js";
import type { Point, Rect } from "../../core/geometry.js";
import { Group } from "../../stage/node.js";
import type { MapData } from "../../tiled/model.js";
import { TileMap } from "../../tiled/tile-map.js";
import { ORIGINAL, SHIFT, STEP } from "../keys.js";
import { GlueObject, type ObjectSite } from "./object.js";

/** Puts a map's layer just under the sprites of the same Z. */
export const UNDER_SPRITES = 1 / 1024;

/**
 * A `LayeredTileMap`, which follows its entity without turning and takes its collision along. Its members but `X`, `Y`
 * and `Visible` count only until it is built. Objects that point to one file are one map. A screen shows a referenced
 * map even if no object points to it, unless it is loaded only when referenced.
 */
export class GlueMap extends GlueObject {
  /** Its top left corner, or that as an offset if it is attached. It moves there after each step. */
  X = 0;
  Y = 0;
  /** Of its bottom layer. Each next one is 1 nearer. */
  Z = 0;
  CreateEntitiesFromTiles = false;
  ShiftMapToMoveGameplayLayerToZ0 = false;
  #map: TileMap | undefined;
  #original: TileMap | undefined;
  #isVisible = true;
  readonly #data: MapData;
  /** Where its corner was when it was opened. */
  #start: Point | undefined;
  /** @internal How far it has moved from there. */
  readonly [SHIFT]: Point = { x: 0, y: 0 };

  constructor(site: ObjectSite) {
    super(site);
    this.#data = site.file(this.file) as MapData;
    if (!(this.#data?.tiles instanceof Map)) throw new GreenroomError("GLUE_INVALID", "its file gave no map");
  }

  get map(): TileMap {
    this.#map ??= this.#open(this.site.layer);
    return this.#map;
  }

  /** @internal The map as its file has it, never drawn, for collision that outlives its tiles. */
  get [ORIGINAL](): TileMap {
    this.#original ??= this.#open(new Group());
    return this.#original;
  }

  /** The path of its file, under either root. */
  get file(): string {
    return this.site.definition.sourceFile ?? "";
  }

  get bounds(): Readonly<Rect> {
    const { bounds } = this.map;
    return { ...bounds, x: bounds.x + this[SHIFT].x, y: bounds.y + this[SHIFT].y };
  }

  get Width(): number {
    return this.#data.columns * this.#data.tileWidth;
  }

  get Height(): number {
    return this.#data.rows * this.#data.tileHeight;
  }

  /** True shows the layers that Tiled shows. */
  get Visible(): boolean {
    return this.#isVisible;
  }

  set Visible(value: boolean) {
    this.#isVisible = value;
    if (this.#map) this.#reveal(this.#map);
  }

  override onBuilt(): void {
    this.#reveal(this.map);
    this.site.afterStep({ step: () => this[STEP]() });
  }

  /** @internal Catches up with its position. Its layers carry what stands on them. */
  [STEP](): void {
    if (!this.#start) return;
    const { anchor } = this.site;
    const shift = this[SHIFT];
    const x = this.X + (anchor?.x ?? 0) - this.#start.x;
    const y = this.Y + (anchor?.y ?? 0) - this.#start.y;
    if ((x === shift.x && y === shift.y) || !Number.isFinite(x + y)) return;
    if (this.#map) move(this.#map, x - shift.x, y - shift.y);
    if (this.#original) move(this.#original, x - shift.x, y - shift.y);
    shift.x = x;
    shift.y = y;
  }

  #open(parent: Group): TileMap {
    const { scene, anchor } = this.site;
    this.#start ??= { x: this.X + (anchor?.x ?? 0), y: this.Y + (anchor?.y ?? 0) };
    const map = new TileMap(scene, this.#data, { ...this.#start, yUp: true, parent });
    const gameplay = map.layers.findIndex(({ name }) => name === "GameplayLayer");
    if (this.ShiftMapToMoveGameplayLayerToZ0 && gameplay >= 0) this.Z = 0 - gameplay;
    for (const [index, layer] of map.layers.entries()) layer.z = this.Z + index - UNDER_SPRITES;
    this.site.own(() => map.destroy());
    return map;
  }

  #reveal(map: TileMap): void {
    const isShown = this.#isVisible && this.site.definition.isManaged;
    for (const layer of map.layers) layer.visible = isShown && [layer.data, ...layer.groups].every((it) => it.visible);
  }
}

function move({ layers }: TileMap, x: number, y: number): void {
  for (let i = 0; i < layers.length; i++) {
    layers[i].x += x;
    layers[i].y += y;
  }
}
