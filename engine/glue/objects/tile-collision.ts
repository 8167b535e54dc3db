import { booleanOf, numberOf, show } from "../../assets/fields.js";
import { GreenroomError } from "../../core/error.js";
import type { Rect } from "../../core/geometry.js";
import { refuse } from "../../core/validate.js";
import type { Graphics } from "../../graphics/graphics.js";
import { CustomNode } from "../../stage/custom-node.js";
import { type Filter, picks } from "../../tiled/filter.js";
import type { Tile } from "../../tiled/model.js";
import { TileLayer } from "../../tiled/tile-layer.js";
import { TileGrid } from "../../world/collision/tile-grid.js";
import { ORIGINAL, SHIFT } from "../keys.js";
import { choose } from "../members.js";
import { createdObjects, type ObjectDefinition } from "../model.js";
import { keyOf, shortName } from "../names.js";
import { enumOf, nameOf } from "../read/fields.js";
import { GlueMap } from "./map.js";
import { GlueObject, type ObjectSite } from "./object.js";
import { SHAPE_DEPTH } from "./placed.js";
import { checkColor } from "./values.js";

const SOURCES = [
  "Empty",
  "FillCompletely",
  "BorderOutline",
  "FromProperties",
  "FromType",
  "FromLayer",
  "FromMapCollision",
] as const;
const MOST_CELLS = 1 << 20;
/** Zoomed out further than this, outlines would be a blur that takes seconds to draw. */
const MOST_DRAWN = 1 << 18;

/**
 * A `TileShapeCollection`: a grid of collision squares, invisible unless asked. All seven ways of filling it are read.
 * It follows changes to its map, unless Glue removes tiles from that.
 */
export class GlueTileCollision extends GlueObject {
  /** For `world.collide` and queries. */
  readonly grid: TileGrid;
  /** Has no effect: the relationship decides whether the tiles are one-way. */
  RepositionUpdateStyle = "";
  /** Has no effect: nothing catches on the seams between tiles. */
  AdjustRepositionDirectionsOnAddAndRemove = true;
  readonly #node: CustomNode;
  #color = "White";

  constructor(site: ObjectSite) {
    super(site);
    const source = choose("CollisionCreationOptions", site.definition.bag.get("CollisionCreationOptions"), SOURCES);
    const owner = source.startsWith("From") ? mapOf(site) : undefined;
    this.grid = owner ? gridFromMap(site, owner, source) : gridOfItsOwn(site, source);
    const stroke = { stroke: 1 };
    this.#node = site.layer.add(
      new CustomNode({ z: SHAPE_DEPTH, visible: false, draw: (g, view) => this.#draw(g, view.visible, stroke) }),
    );
    site.own(() => this.#node.destroy());
    if (owner) {
      site.beforeDraw({
        pose: () => {
          this.#node.x = owner[SHIFT].x;
          this.#node.y = owner[SHIFT].y;
        },
      });
    } else if (site.anchor) site.warn("does not follow what it is attached to: only the tiles of a map can move");
    if (booleanOf(site.definition.bag.get("IsCollisionVisible"))) this.Visible = true;
  }

  get Visible(): boolean {
    return this.#node.visible;
  }

  set Visible(value: boolean) {
    this.#node.visible = value;
  }

  get Color(): string {
    return this.#color;
  }

  set Color(value: string) {
    this.#color = checkColor(value);
  }

  #draw(g: Graphics, seen: Readonly<Rect>, options: { stroke: number }): void {
    const { grid } = this;
    const { tileWidth: width, tileHeight: height } = grid;
    const left = grid.columnAt(seen.x);
    const right = grid.columnAt(seen.x + seen.width);
    const top = grid.rowAt(seen.y + seen.height);
    const bottom = grid.rowAt(seen.y);
    if (!((right - left + 1) * (bottom - top + 1) <= MOST_DRAWN)) return;
    for (let j = 0; j <= bottom - top; j++) {
      for (let i = 0; i <= right - left; i++) {
        if (!grid.get(left + i, top + j)) continue;
        g.rect(grid.x + (left + i) * width, grid.y - (top + j + 1) * height, width, height, this.#color, options);
      }
    }
  }
}

function mapOf({ definition, objects }: ObjectSite): GlueMap {
  const mapName = nameOf(definition.bag.get("SourceTmxName")) ?? refuse("SourceTmxName", undefined, "set in Glue");
  // Glue also offers the screen's files.
  const isOfThatFile = (it: unknown): boolean => it instanceof GlueMap && keyOf(shortName(it.file)) === keyOf(mapName);
  const owner = objects[mapName] ?? Object.values(objects).find(isOfThatFile);
  if (!(owner instanceof GlueMap)) throw new GreenroomError("GLUE_INVALID", `its map ${show(mapName)} was not built`);
  return owner;
}

function gridFromMap({ definition, element }: ObjectSite, owner: GlueMap, source: (typeof SOURCES)[number]): TileGrid {
  const { bag } = definition;
  const text = (key: string): string | undefined => nameOf(bag.get(key));
  const need = (key: string): string => text(key) ?? refuse(key, undefined, "set in Glue");
  const mapName = text("SourceTmxName");
  let solid: Filter<Tile>;
  if (source === "FromProperties") {
    const property = need("CollisionPropertyName");
    solid = { where: (tile) => Object.hasOwn(tile.properties, property) };
  } else if (source === "FromType") solid = { class: need("CollisionTileTypeName") };
  else if (source === "FromLayer") solid = { layer: need("CollisionLayerName"), class: text("CollisionLayerTileType") };
  else {
    // A map's own collections are named after the class of their tiles, or else after their layer.
    const name = text("TmxCollisionName");
    solid = { where: (tile, layer) => tile.shapes.length > 0 && (!name || name === (tile.class || layer.name)) };
  }
  // A map's collision follows its tiles, and one collection may remove those of another.
  const isRemoving = (it: ObjectDefinition): boolean => removesTiles(it) && it.bag.get("SourceTmxName") === mapName;
  const map = createdObjects(element.objects).some(isRemoving) ? owner[ORIGINAL] : owner.map;
  const grid = map.collision({ solid, shapes: source === "FromMapCollision" });
  for (const layer of removesTiles(definition) ? owner.map.layers : []) {
    if (!(layer instanceof TileLayer)) continue;
    layer.forEachOf(
      (tile) => picks(solid, tile, layer),
      (_, column, row) => layer.set(column, row, 0),
    );
  }
  return grid;
}

function removesTiles({ bag }: ObjectDefinition): boolean {
  return !!booleanOf(bag.get("RemoveTilesAfterCreatingCollision"));
}

function gridOfItsOwn({ definition: { bag } }: ObjectSite, source: (typeof SOURCES)[number]): TileGrid {
  const number = (key: string, fallback: number): number => numberOf(bag.get(key)) ?? fallback;
  const tileWidth = number("CollisionTileSize", 16);
  const isByInside =
    source === "BorderOutline" && enumOf(bag.get("BorderOutlineType"), ["NumberOfTiles", "InnerSize"]) === 1;
  const count = (side: string, fallback: number): number =>
    Math.round(isByInside ? number(`InnerSize${side}`, 0) / tileWidth + 2 : number(`CollisionFill${side}`, fallback));
  const [columns, rows] = [count("Width", 32), count("Height", 1)];
  if (!(columns <= MOST_CELLS && rows <= MOST_CELLS && columns * rows <= MOST_CELLS)) {
    refuse("Its size", `${columns}×${rows}`, `at most ${MOST_CELLS} tiles`);
  }
  const [x, y] = [number("CollisionFillLeft", 0), number("CollisionFillTop", 0)];
  const grid = new TileGrid({ columns, rows, tileWidth, x, y, yUp: true });
  if (source !== "Empty") grid.fill(0, 0, columns, rows, TileGrid.SOLID);
  if (source === "BorderOutline") grid.fill(1, 1, columns - 2, rows - 2, TileGrid.EMPTY);
  return grid;
}
