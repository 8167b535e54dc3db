import { AnimatedSprite, type Scene, Stage } from "greenroom-engine";
import { TileMap, tiledLoader } from "greenroom-engine/tiled";
import { type Art, loadArt } from "./art.js";
import { HEIGHT, WIDTH } from "./style.js";
import { surround } from "./surround.js";

/** The height of the clifftop in the map. */
export const CAPE_GROUND = 208;
/** These scenes are composed for the logical size, and show no more. */
const PICTURE = { x: 0, y: 0, width: WIDTH, height: HEIGHT };

export interface Cape {
  art: Art;
  map: TileMap;
  /** Stands a character on the stage, by the middle of its feet. */
  place(atlas: "wick" | "cast", clip: string, x: number, y?: number): AnimatedSprite;
}

/** The scenery of the title, the battle and the ending: a map with no world, which is only looked at. */
export async function loadCape(scene: Scene): Promise<Cape> {
  const { assets } = scene;
  const [art, data] = await Promise.all([loadArt(assets), assets.load(tiledLoader, "assets/maps/cape.tmx")]);
  scene.camera.x = 184;
  scene.camera.y = 166;
  scene.createPipeline({ name: "surround", layer: "ui", priority: 1, draw: ({ g }) => surround(g, PICTURE) });
  return {
    art,
    map: new TileMap(scene, data, { entityLayer: "Things" }),
    place: (atlas, clip, x, y = CAPE_GROUND) =>
      scene.use(Stage).add(new AnimatedSprite(art[atlas], { clip, x, y, originY: 1, z: 0.5 })),
  };
}
