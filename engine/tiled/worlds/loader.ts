import type { AssetLoader } from "../../app/assets/game-assets.js";
import { partsOf } from "../../app/assets/parts.js";
import type { Fields } from "../../assets/fields.js";
import { GreenroomError } from "../../core/error.js";
import { Grid } from "../grid.js";
import { tiledLoader } from "../read/loader.js";
import { readDescription } from "../read/properties.js";
import { Source, type TiledOptions } from "../read/source.js";
import type { Lattice, WorldData, WorldPlace } from "./model.js";
import { Pattern } from "./pattern.js";

/** The options of `tiledWorldLoader`. Those of `tiledLoader` are passed on to its maps. */
export interface TiledWorldOptions extends TiledOptions {
  /** The names of the files beside it, for its patterns to match. Default: names are made up from the patterns. */
  files?: readonly string[];
}

/**
 * Loads a `.world` file, which says where maps lie: `this.assets.load(tiledWorldLoader, url)`. A map that is listed
 * without a size is loaded with it, to measure it.
 */
export const tiledWorldLoader: AssetLoader<WorldData, TiledWorldOptions | undefined> = {
  kind: "world",
  async load(file, { files, ...options } = {}) {
    const source = await Source.open(file, "world", options);
    const { root } = source;
    if (!root.has("maps") && !root.has("patterns")) {
      throw new GreenroomError("ASSET_CORRUPT", "it is not a .world file. Check the URL.");
    }
    source.spend("maps", root.array("maps").length + (files?.length ?? 0));
    source.spend("patterns", root.array("patterns").length);
    const patterns = root.children("patterns", "pattern").map((fields) => new Pattern(fields));
    const urlOf = (name: string): string => source.urlOf(name, true);
    const lattices = (files ? [] : patterns).map((pattern): Lattice => {
      const { stepX, stepY, first } = pattern;
      const nameOf = pattern.namer();
      return {
        stepX,
        stepY,
        first,
        urlOf(x, y) {
          const name = nameOf(x, y);
          return name && urlOf(name);
        },
      };
    });
    const listed = await Promise.all(root.children("maps", "map").map((fields) => readPlace(fields, source, options)));
    const known = new Set(listed.map(({ url }) => url));
    const matched = [...new Set(files)].flatMap((name) =>
      patterns.flatMap((pattern) => {
        const place = pattern.placeOf(name);
        return place && !known.has(urlOf(name)) ? [{ url: urlOf(name), ...place }] : [];
      }),
    );
    return { url: file.url, ...readDescription(root, source), maps: [...listed, ...matched], lattices, options };
  },
};

async function readPlace(fields: Fields, source: Source, options: TiledOptions): Promise<WorldPlace> {
  const path = fields.string("fileName");
  const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => fields.measure(key));
  const place = { url: source.urlOf(path, true), x, y, width, height };
  if (width > 0 && height > 0) return place;
  // Sizes may be left out, and then only the map can tell when it comes into view.
  const map = await partsOf(source.file).load(tiledLoader, source.locate(path), options);
  const box = { x: 0, y: 0, width: 0, height: 0 };
  new Grid(map).measure(0, 0, Math.max(map.columns - 1, 0), Math.max(map.rows - 1, 0), box);
  return { ...place, width: box.x + box.width, height: box.y + box.height };
}
