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
export type { Points } from "./polygons.js";
