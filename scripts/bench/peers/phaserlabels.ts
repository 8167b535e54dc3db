/** Phaser's side of the label rows: `BitmapText`. */
import Phaser from "phaser";
import { counting, digitSheet, labelPlaces, labelText } from "../page/counters.js";
import type { Subject } from "../page/work.js";
import { start } from "./phaser.js";

async function labels(count: number, isRagged: boolean): Promise<Subject> {
  let update = (): void => {};
  const game = await start((scene) => {
    const { canvas, width, height } = digitSheet();
    const config = { image: "digits", width, height, chars: "0123456789", charsPerRow: 10 };
    scene.textures.addCanvas("digits", canvas);
    scene.cache.bitmapFont.add("digits", Phaser.GameObjects.RetroFont.Parse(scene, config as never));
    update = counting(
      labelPlaces(count).map(({ x, y }, i) => scene.add.bitmapText(x, y, "digits", labelText(i, 0))),
      isRagged,
    );
  });
  const frame = (): void => {
    update();
    game.frame();
  };
  return { gl: game.gl, frame };
}

export const changing = (count: number): Promise<Subject> => labels(count, false);
export const ragged = (count: number): Promise<Subject> => labels(count, true);
