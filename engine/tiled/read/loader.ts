import type { AssetLoader } from "../../app/assets/game-assets.js";
import { partsOf } from "../../app/assets/parts.js";
import { show } from "../../assets/fields.js";
import type { MapData } from "../model.js";
import { readColor } from "./color.js";
import { unsupported } from "./errors.js";
import { readLayers } from "./layers.js";
import { readTilesets } from "./parts.js";
import { projectLoader } from "./project.js";
import { readDescription } from "./properties.js";
import { Source, type TiledOptions } from "./source.js";

const ORIENTATIONS = ["orthogonal", "isometric", "staggered", "hexagonal"];

/**
 * Loads a TMX or JSON map with its tilesets, templates and images: `this.assets.load(tiledLoader, url)`. The content
 * tells XML from JSON. Files are UTF-8, or UTF-16 with a BOM, and paths may have backslashes.
 */
export const tiledLoader: AssetLoader<MapData, TiledOptions | undefined> = {
  kind: "map",
  async load(file, { filter, locate, project } = {}) {
    const classes = project === undefined ? undefined : await partsOf(file).load(projectLoader, project);
    const source = await Source.open(file, "map", { filter, locate, classes });
    const { root } = source;
    const orientation = root.string("orientation") as MapData["orientation"];
    if (!ORIENTATIONS.includes(orientation)) {
      unsupported(`its orientation is ${show(orientation)}`, `Choose one of ${ORIENTATIONS.join(", ")}`);
    }
    // Every other line of these is shifted by half a cell, in whole pixels.
    const least = orientation === "staggered" || orientation === "hexagonal" ? 2 : 1;
    const { lost, ...sets } = await readTilesets(root.children("tilesets", "tileset"), source);
    const map = {
      url: file.url,
      ...readDescription(root, source),
      orientation,
      staggerAxis: root.choice("staggeraxis", ["y", "x"]),
      staggerIndex: root.choice("staggerindex", ["odd", "even"]),
      hexSideLength: orientation === "hexagonal" ? root.integer("hexsidelength", 0, 32767, 0) : 0,
      columns: root.integer("width"),
      rows: root.integer("height"),
      tileWidth: root.integer("tilewidth", least, 32767),
      tileHeight: root.integer("tileheight", least, 32767),
      isInfinite: root.boolean("infinite"),
      renderOrder: root.choice("renderorder", ["right-down", "right-up", "left-down", "left-up"]),
      backgroundColor: readColor(root, "backgroundcolor"),
      parallaxOrigin: { x: root.measure("parallaxoriginx"), y: root.measure("parallaxoriginy") },
      ...sets,
      warnings: sets.tilesets.flatMap(({ tileset }) => tileset.warnings),
    };
    return { ...map, layers: await readLayers(root, source, { ...map, lost }) };
  },
};
