import { GlueCamera } from "./camera.js";
import { GlueLayer, GlueList } from "./groups.js";
import { GlueMap } from "./map.js";
import type { GlueObjectClass } from "./object.js";
import { GlueRelationship } from "./relationship.js";
import { GlueCircle, GluePolygon, GlueRectangle } from "./shapes.js";
import { GlueSprite } from "./sprite.js";
import { GlueText } from "./text.js";
import { GlueTileCollision } from "./tile-collision.js";

/** The class for each kind of object. */
export const BUILT_IN: Record<string, GlueObjectClass> = {
  Sprite: GlueSprite,
  Circle: GlueCircle,
  AxisAlignedRectangle: GlueRectangle,
  Polygon: GluePolygon,
  Text: GlueText,
  List: GlueList,
  ShapeCollection: GlueList,
  Layer: GlueLayer,
  LayeredTileMap: GlueMap,
  TileShapeCollection: GlueTileCollision,
  CameraControllingEntity: GlueCamera,
  CollisionRelationship: GlueRelationship,
};
