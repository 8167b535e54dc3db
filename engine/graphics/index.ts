export { type Font, pixelFont, type WebFontOptions, webFont } from "./fonts.js";
export type { Graphics } from "./graphics.js";
export type {
  BlendMode,
  CircleOptions,
  DrawOptions,
  Frame,
  LineOptions,
  PolygonOptions,
  RectOptions,
  SpriteOptions,
  TextOptions,
  TextSize,
} from "./options.js";
export { type Points, Polygon } from "./polygon.js";
