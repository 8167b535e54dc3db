import type { Point, Rect } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import { measurePairs } from "../stage/space.js";
import type { ColliderShape } from "../world/collision/collider.js";
import { type Carry, fromObject, liesFlat, shapesOfObject } from "./geometry.js";
import type { MapLayer } from "./map-layer.js";
import type { ObjectData, Properties, Tile } from "./model.js";
import { TileSprite } from "./tile-sprite.js";

/** An object of the map, in the world's coordinates. `data` has it as the file does. */
export class MapObject extends Opaque {
  readonly data: ObjectData;
  readonly layer: MapLayer;
  /** 0 for a tile of a tile layer. */
  readonly id: number;
  readonly name: string;
  readonly class: string;
  readonly properties: Properties;
  readonly tile: Tile | undefined;
  /** The centre of its box, which is what an entity is placed by. */
  readonly x: number;
  readonly y: number;
  /** Before it is turned. Of a polygon, a polyline or any shape of an isometric map, the size of `bounds`. */
  readonly width: number;
  readonly height: number;
  /** In radians, from +x towards +y. */
  readonly rotation: number;
  /** The corners of its box, or the points of its polygon or polyline. */
  readonly points: readonly Readonly<Point>[];
  /** The upright box round those. */
  readonly bounds: Readonly<Rect>;
  /** Whether its layer draws it, if it is a tile or a text. Spawning from it turns this off. */
  visible: boolean;
  readonly #toWorld: Carry;

  /** @internal */
  constructor(data: ObjectData, layer: MapLayer) {
    super();
    const { x: left, y: top } = layer;
    const down = layer.setting.yUp ? -1 : 1;
    this.#toWorld = (x, y) => ({ x: left + x, y: top + y * down });
    const carry = fromObject(data, layer.setting.grid, this.#toWorld);
    const isOutline = data.points.length > 0 && data.shape.startsWith("poly");
    const [width, height] = data.shape === "point" ? [0, 0] : [data.width, data.height];
    const bounds = { x: 0, y: 0, width: 0, height: 0 };
    this.points = isOutline
      ? data.points.map(({ x, y }) => carry(x, y))
      : [carry(0, 0), carry(width, 0), carry(width, height), carry(0, height)];
    measurePairs(
      this.points.flatMap(({ x, y }) => [x, y]),
      bounds,
    );
    this.data = data;
    this.layer = layer;
    this.id = data.id;
    this.name = data.name;
    this.class = data.class;
    this.properties = data.properties;
    this.tile = data.tile;
    this.x = bounds.x + bounds.width / 2;
    this.y = bounds.y + bounds.height / 2;
    const isMeasured = isOutline || liesFlat(data, layer.setting.grid);
    this.width = isMeasured ? bounds.width : width;
    this.height = isMeasured ? bounds.height : height;
    this.rotation = data.rotation * down + 0;
    this.bounds = bounds;
    this.visible = data.visible;
  }

  /** A property that must be a number, and must be there unless there is a fallback. So too `string` and `boolean`. */
  number(name: string, fallback?: number): number {
    return this.#property(name, "number", fallback);
  }

  /** As `number`, for a string. */
  string(name: string, fallback?: string): string {
    return this.#property(name, "string", fallback);
  }

  /** As `number`, for a boolean. */
  boolean(name: string, fallback?: boolean): boolean {
    return this.#property(name, "boolean", fallback);
  }

  /** Its tile as a new node, sized, flipped and turned as in the editor, to attach to an entity at its centre. */
  sprite(): TileSprite {
    const { tile, width, height, rotation, data } = this;
    if (!tile) return refuse(`The shape of ${this.#label}`, data.shape, '"tile", to make a sprite');
    return new TileSprite(tile, { width, height, rotation, flips: data, alpha: data.opacity });
  }

  /** Its shape, or its tile's collision shapes, as convex colliders about `origin`: by default its centre. */
  colliders(origin: Readonly<Point> = this): ColliderShape[] {
    const carry: Carry = (u, v) => {
      const { x, y } = this.#toWorld(u, v);
      return { x: x - origin.x, y: y - origin.y };
    };
    return shapesOfObject(this.data, carry, this.layer.setting.grid);
  }

  get #label(): string {
    const which = this.id ? `object ${this.id}` : `the tile at ${this.x}, ${this.y}`;
    return `${which}${this.name && ` ("${this.name}")`} in ${this.layer.label}`;
  }

  #property<T>(name: string, type: string, fallback: T | undefined): T {
    const value = this.properties[name] ?? fallback;
    if (typeof value === type) return value as T;
    const shown = typeof value === "object" ? "a class or a list" : value;
    return refuse(`The property "${name}" of ${this.#label}`, shown, `a ${type}. Set it in Tiled`);
  }
}
