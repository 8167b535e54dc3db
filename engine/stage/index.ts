export { AnimatedSprite, type AnimatedSpriteOptions, type PlayClipOptions } from "./animated-sprite.js";
export type { Atlas, AtlasFrame } from "./atlas/atlas.js";
export { type AtlasOptions, atlasLoader } from "./atlas/atlas-loader.js";
export type { Clip, ClipSource } from "./clip.js";
export { CustomNode, type CustomNodeOptions } from "./custom-node.js";
export type { Leaf, LeafOptions } from "./leaf.js";
export { Mesh2D, type Mesh2DOptions } from "./mesh-2d.js";
export { Group, type NodeOptions, StageNode } from "./node.js";
export type { NodeView } from "./node-view.js";
export type { PaletteCycle } from "./palette/color-table.js";
export type { IndexedImage, IndexedPixels } from "./palette/indexed-image.js";
export { type IndexedPng, indexedPngLoader } from "./palette/indexed-png.js";
export type { RgbaPixels } from "./palette/match.js";
export { Palette, type PaletteFadeOptions } from "./palette/palette.js";
export {
  CircleNode,
  type CircleNodeOptions,
  LineNode,
  type LineNodeOptions,
  PolygonNode,
  type PolygonNodeOptions,
  RectNode,
  type RectNodeOptions,
} from "./shapes.js";
export { Sprite, type SpriteNodeOptions } from "./sprite.js";
export { type FieldLook, SpriteField, type SpriteFieldOptions } from "./sprite-field.js";
export { Stage } from "./stage.js";
export { TextNode, type TextNodeStyle } from "./text-node.js";
