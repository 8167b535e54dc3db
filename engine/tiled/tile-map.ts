import { Host } from "../app/host.js";
import type { Scene } from "../app/scene.js";
import type { Rect } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Group } from "../stage/node.js";
import { measurePairs } from "../stage/space.js";
import { Stage } from "../stage/stage.js";
import { StaticShapes } from "../world/collision/static-shapes.js";
import type { TileGrid } from "../world/collision/tile-grid.js";
import { type Filter, isNamed, namesOf, picks, picksLayer } from "./filter.js";
import { Grid } from "./grid.js";
import { ImageLayer } from "./image-layer.js";
import type { MapLayer } from "./map-layer.js";
import type { MapObject } from "./map-object.js";
import type { GroupLayerData, LayerData, MapData } from "./model.js";
import { ObjectLayer } from "./object-layer.js";
import { type Spawned, type Spawners, Spawning } from "./spawn.js";
import { type CollisionOptions, TileCollision } from "./tile-collision.js";
import { TileLayer } from "./tile-layer.js";

/** The options of a `TileMap`. */
export interface TileMapOptions {
  /** The map's top left in the world. Default (0, 0). */
  x?: number;
  y?: number;
  /** Whether the map extends towards negative y. Default: the scene's camera's `yUp`, so set that first. */
  yUp?: boolean;
  /** The z of the bottom layer; each next one is 1 higher. Default: the top layer is at -1, below all entities. */
  z?: number;
  /** In place of `z`: the layer that is at z 0. Entities are drawn over it, and under the layers above it. */
  entityLayer?: string;
  /** Default: the root of the scene's `Stage`. Objects and collision take no notice of its transform. */
  parent?: Group;
}

/** A map in a scene: a node for each layer, with tiles of its own to change. It ends with the scene's stage. */
export class TileMap extends Opaque {
  readonly data: MapData;
  /** From back to front, without the groups, which are worked into the layers inside them. */
  readonly layers: readonly (TileLayer | ObjectLayer | ImageLayer)[];
  /** Of all layers, from back to front. */
  readonly objects: readonly MapObject[];
  /** In the world, for a camera. Of an infinite map: round the tiles that it started with. */
  readonly bounds: Readonly<Rect>;
  readonly #place: { x: number; y: number; yUp: boolean; label: string; grid: Grid };
  readonly #spawned = new Set<MapObject>();
  readonly #tileLayers: TileLayer[];
  readonly #layerIndex: Map<string, TileLayer | ObjectLayer | ImageLayer>;
  readonly #tileLayerIndex: Map<string, TileLayer>;
  #objectIndex: Map<string | number, MapObject> | undefined;

  constructor(scene: Scene, data: MapData, options: TileMapOptions = {}) {
    super();
    const owner = Host.ownerOf(scene);
    if (!(data?.tiles instanceof Map)) {
      refuse(`The map of a TileMap in ${owner.label}`, data, "what `await this.assets.load(tiledLoader, url)` gives");
    }
    const { x = 0, y = 0, yUp = scene.camera.yUp, entityLayer, parent = scene.use(Stage).root } = options;
    this.data = data;
    this.#place = { x, y, yUp, grid: new Grid(data), label: `the map "${data.url.slice(0, 300)}" in ${owner.label}` };
    const leaves = flatten(data.layers, []);
    this.layers = leaves.map(({ layer, groups }, index) => {
      const setting = { ...this.#place, map: data, gpu: scene.gpu, groups, z: (options.z ?? -leaves.length) + index };
      if (layer.kind === "tiles") return new TileLayer(layer, setting);
      return layer.kind === "objects" ? new ObjectLayer(layer, setting) : new ImageLayer(layer, setting);
    });
    this.#tileLayers = this.layers.filter((layer) => layer instanceof TileLayer);
    this.#layerIndex = byName(this.layers);
    this.#tileLayerIndex = byName(this.#tileLayers);
    if (entityLayer !== undefined) {
      const zero = Math.max(...this.layersNamed(entityLayer).map((layer) => this.layers.indexOf(layer)));
      for (const [index, layer] of this.layers.entries()) layer.z = index - zero;
    }
    this.objects = this.layers.flatMap((layer) => (layer instanceof ObjectLayer ? layer.objects : []));
    this.bounds = this.#measure();
    for (const layer of this.layers) parent.add(layer);
  }

  /** The layers of that name, and those in groups of that name. Throws if there are none. */
  layersNamed(name: string): (TileLayer | ObjectLayer | ImageLayer)[] {
    const found = this.layers.filter((layer) => isNamed(layer, name));
    return found.length ? found : this.#refuseName("layer", name, this.layers);
  }

  /** The lowest layer of that name, of any kind. Throws if there is none. */
  layer(name: string): TileLayer | ObjectLayer | ImageLayer {
    return this.#layerIndex.get(name) ?? this.#refuseName("layer", name, this.layers);
  }

  /** The lowest tile layer of that name. Throws if there is none. */
  tileLayer(name: string): TileLayer {
    return this.#tileLayerIndex.get(name) ?? this.#refuseName("tile layer", name, this.#tileLayers);
  }

  /** The first object of that name, or the one with that id, which is what an object property holds. Throws if none. */
  object(nameOrId: string | number): MapObject {
    // Backwards, so that the first of a name wins.
    this.#objectIndex ??= new Map(this.objects.toReversed().flatMap((it) => [it.name, it.id].map((key) => [key, it])));
    return this.#objectIndex.get(nameOrId) ?? this.#refuseName("object", nameOrId, this.objects);
  }

  /** The objects that a filter picks. */
  find(filter: Filter<MapObject>): MapObject[] {
    this.#check(filter, this.layers);
    return this.objects.filter((object) => picks(filter, object, object.layer));
  }

  /**
   * Calls the spawner of each object's and tile's class, from the back layer to the front, and takes what it was called
   * for out of the picture. Each is spawned from once, however often this is called. A returned entity whose `node.z`
   * is still 0 gets the z of its layer.
   */
  spawn<Table extends Spawners>(spawners: Table): Spawned<Table> {
    const spawning = new Spawning(spawners, this.#place.label);
    for (const layer of this.layers) {
      if (layer instanceof TileLayer) spawning.fromTiles(layer);
      for (const object of layer instanceof ObjectLayer ? layer.objects : []) {
        if (!this.#spawned.has(object) && spawning.fromObject(object)) this.#spawned.add(object);
      }
    }
    return spawning.results;
  }

  /** A grid for `world.collide` and queries, which follows changes to the layers. Its cells are the map's. */
  collision(options: CollisionOptions): TileGrid {
    const { solid, oneWay } = options;
    if (!solid && !oneWay) {
      refuse(`The collision of ${this.#place.label}`, `{ ${Object.keys(options)} }`, "given `solid` or `oneWay` tiles");
    }
    this.#check(solid, this.#tileLayers);
    this.#check(oneWay, this.#tileLayers);
    const layers = this.#tileLayers.filter((layer) => picksLayer(solid, layer) || picksLayer(oneWay, layer));
    return new TileCollision({ ...this.data, ...this.#place }, layers, options);
  }

  /**
   * The objects that a filter picks, as shapes for `world.collide`. Each collider has its object's name. Concave
   * polygons are cut into triangles, an ellipse has 16 corners and a capsule 18, a polyline is one unit thick, and a
   * point is left out.
   */
  shapes(filter: Filter<MapObject>): StaticShapes {
    return new StaticShapes(this.find(filter).flatMap((object) => object.colliders({ x: 0, y: 0 })));
  }

  /** Takes its layers off the stage and out of their grids before the scene would. What was spawned stays. */
  destroy(): void {
    for (const layer of this.layers) layer.destroy();
  }

  #measure(): Rect {
    const { x, y, yUp, grid } = this.#place;
    const { columns, rows, isInfinite } = this.data;
    const box = { x: 0, y: 0, width: 0, height: 0 };
    if (!isInfinite) {
      if (columns && rows) grid.measure(0, 0, columns - 1, rows - 1, box);
      return { ...box, x: x + box.x, y: yUp ? y - box.y - box.height : y + box.y };
    }
    const corners = this.#tileLayers.flatMap((layer) =>
      layer.measure(box)
        ? [0, 1].flatMap((i) => [layer.x + box.x + i * box.width, layer.y + box.y + i * box.height])
        : [],
    );
    return measurePairs(corners, box) ? box : { x, y, width: 0, height: 0 };
  }

  /** A misspelt layer would otherwise pick nothing, in silence. */
  #check<T>(filter: Filter<T> | undefined, layers: readonly MapLayer[]): void {
    for (const name of namesOf(filter?.layer)) {
      if (!layers.some((layer) => isNamed(layer, name))) this.#refuseName("layer", name, layers);
    }
  }

  #refuseName(kind: string, name: unknown, among: readonly { name: string }[]): never {
    const known = [...new Set(among.map((item) => item.name).filter(Boolean))].slice(0, 40);
    const expected = known.length ? `one of "${known.join('", "')}"` : "added in Tiled";
    return refuse(`The ${kind} asked of ${this.#place.label}`, name, expected);
  }
}

/** The first of a name wins. */
function byName<T extends MapLayer>(layers: readonly T[]): Map<string, T> {
  return new Map(layers.toReversed().map((layer) => [layer.name, layer]));
}

interface Leaf {
  layer: Exclude<LayerData, GroupLayerData>;
  groups: GroupLayerData[];
}

function flatten(layers: readonly LayerData[], groups: GroupLayerData[]): Leaf[] {
  return layers.flatMap((layer) =>
    layer.kind === "group" ? flatten(layer.layers, [...groups, layer]) : { layer, groups },
  );
}
