import type { Point } from "../core/geometry.js";
import type { Texture } from "../gl/texture.js";
import type { BlendMode, Frame, TextOptions } from "../graphics/options.js";

// A map as its file has it: pixels with y down, whatever the world's directions. Scenes share it, so it never changes.

/**
 * A colour is `#rrggbbaa`, a file a URL for `assets`, an object its id, a class its members and a list an array. An
 * unset colour is "", and an unset object 0.
 */
export type PropertyValue = string | number | boolean | Properties | readonly PropertyValue[];

/** Custom properties by name. It has no prototype, so any name is only data. */
export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

/** What nearly everything in a map has. */
export interface Described {
  /** The `class` or `type` of the file, whichever that version of Tiled wrote. Empty if there is none. */
  readonly class: string;
  readonly properties: Properties;
}

/** A loaded map. Give it to a `TileMap` to show it. */
export interface MapData extends Described {
  readonly url: string;
  readonly orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal";
  /** In a staggered or hexagonal map: whether columns (x) or rows (y) are shifted, and which of them. */
  readonly staggerAxis: "x" | "y";
  readonly staggerIndex: "odd" | "even";
  /** The length of a hexagon's two sides that lie along the stagger axis. 0 in other maps. */
  readonly hexSideLength: number;
  /** Meaningless in an infinite map. */
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly isInfinite: boolean;
  readonly renderOrder: "right-down" | "right-up" | "left-down" | "left-up";
  readonly backgroundColor: string | undefined;
  readonly parallaxOrigin: Readonly<Point>;
  readonly tilesets: readonly { readonly firstGid: number; readonly tileset: Tileset }[];
  /** By global id, without flip flags. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** From back to front. */
  readonly layers: readonly LayerData[];
  /** What had to be put right to show it. Each is also written to the console when its file is read. */
  readonly warnings: readonly string[];
}

/** A place in a map's grid. */
export interface Cell {
  column: number;
  row: number;
}

/** Tiles cut from one image, or a collection of images. */
export interface Tileset extends Described {
  readonly name: string;
  /** By id within the set. A collection may have gaps. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** Shifts its tiles where they are drawn. */
  readonly offset: Readonly<Point>;
  /** The point of a tile object that lies at its position, from 0 (left, top) to 1. */
  readonly anchor: Readonly<Point>;
  /** Whether the file chose that. If not it is the bottom left, but an isometric map takes the bottom's middle. */
  readonly hasAnchor: boolean;
  /** If its collision shapes are drawn on an isometric grid: the size of a cell of that. */
  readonly isometricGrid: { readonly width: number; readonly height: number } | undefined;
  /** @internal The ids of the columns that its image has lost since it was saved. */
  readonly lost: ReadonlySet<number>;
  /** @internal */
  readonly warnings: readonly string[];
  /** Whether tile layers draw its tiles at the size of their cells. */
  readonly fitsGrid: boolean;
  /** Whether a resized tile keeps its proportions. */
  readonly keepsAspect: boolean;
}

/** One tile of a tileset. */
export interface Tile extends Described {
  readonly id: number;
  readonly tileset: Tileset;
  /** For `g.sprite` or a `Sprite`. */
  readonly frame: Readonly<Frame>;
  /** Durations are in seconds. Empty for a still tile. */
  readonly animation: readonly { readonly frame: Readonly<Frame>; readonly duration: number }[];
  /** From the collision editor, relative to the tile's top left. */
  readonly shapes: readonly ObjectData[];
  /** @internal Without its class's defaults, which an object of another class must not inherit. */
  readonly ownProperties?: Properties;
}

/** What all kinds of layer have. The values are its own, without those of the groups round it. */
export interface LayerBase extends Described {
  readonly id: number;
  readonly name: string;
  readonly visible: boolean;
  readonly opacity: number;
  /** `#rrggbbaa`. */
  readonly tint: string;
  readonly blend: BlendMode;
  readonly offset: Readonly<Point>;
  readonly parallax: Readonly<Point>;
}

/** A rectangle of cells, row by row: global ids with their flip flags, and 0 where there is no tile. */
export interface Chunk {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: Readonly<Uint32Array>;
}

/** A layer of a finite map has one chunk. */
export interface TileLayerData extends LayerBase {
  readonly kind: "tiles";
  readonly chunks: readonly Chunk[];
}

/** Its objects are in the order of the file. */
export interface ObjectLayerData extends LayerBase {
  readonly kind: "objects";
  readonly drawOrder: "topdown" | "index";
  readonly objects: readonly ObjectData[];
}

/** It has no texture until an image is chosen in the editor. */
export interface ImageLayerData extends LayerBase {
  readonly kind: "image";
  readonly texture: Texture | undefined;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** Its layers are from back to front. */
export interface GroupLayerData extends LayerBase {
  readonly kind: "group";
  readonly layers: readonly LayerData[];
}

/** Any layer. Tell them apart by `kind`. */
export type LayerData = TileLayerData | ObjectLayerData | ImageLayerData | GroupLayerData;

/**
 * How a tile is mirrored. The diagonal flip, which swaps x and y, comes first. In a hexagonal map it turns a tile by
 * 60°, and the flag 0x10000000 of a global id by 120°.
 */
export interface Flips {
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly flipDiagonal: boolean;
}

/** An object, with what it inherits from its template and its tile filled in. */
export interface ObjectData extends Described, Flips {
  readonly id: number;
  readonly name: string;
  readonly shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "tile" | "text";
  /** What it turns about: the top left, a tile's anchor, or the origin of `points`. An isometric map has all but the
   * sizes of tiles and texts along its own two axes, in units of which a cell has `tileHeight`. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** In radians, clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly points: readonly Readonly<Point>[];
  readonly tile: Tile | undefined;
  readonly text: ObjectText | undefined;
}

/** The words of a text object, and their look. */
export interface ObjectText extends Readonly<Pick<TextOptions, "size" | "color" | "align">> {
  readonly text: string;
  /** A list of CSS font families, for `webFont`. */
  readonly font: string;
  readonly weight: "normal" | "bold";
  readonly wraps: boolean;
  readonly baseline: "top" | "middle" | "bottom";
}
