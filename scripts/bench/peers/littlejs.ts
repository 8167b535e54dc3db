/** LittleJS, in its production build and with physics off. Its y points up, so each y is negated. */
import * as little from "littlejsengine";
import {
  bounce,
  HEIGHT,
  moveObjects,
  SIDE,
  SPOTS,
  type Subject,
  scatter,
  speedsOf,
  spriteUrl,
  WIDTH,
} from "../page/work.js";

const nothing = (): void => {};

async function start(update: () => void, render: (tile: little.TileInfo) => void): Promise<Subject> {
  little.setEngineManualStep(true);
  little.setCanvasFixedSize(little.vec2(WIDTH, HEIGHT));
  little.setCameraPos(little.vec2(WIDTH / 2, -HEIGHT / 2));
  little.setCameraScale(1);
  little.setTilesPixelated(false);
  little.setEnablePhysicsSolver(false);
  little.glSetAntialias(false);
  await little.engineInit(nothing, update, nothing, () => render(tile), nothing, [spriteUrl(0)]);
  const tile = little.tile(0, SIDE);
  return { gl: little.glContext, frame: () => little.engineStep() };
}

export async function sprites(count: number): Promise<Subject> {
  const speeds = speedsOf(count);
  class Moving extends little.EngineObject {
    at = 0;

    /** In the place of the engine's own motion, which does more. */
    override updatePhysics(): void {
      const { pos, at } = this;
      pos.x = bounce(pos.x, speeds, at, WIDTH);
      pos.y = -bounce(-pos.y, speeds, at + 1, HEIGHT);
      this.angle += speeds[at + 2];
    }
  }
  const game = await start(nothing, nothing);
  const tile = little.tile(0, SIDE);
  for (const [i, { x, y, rotation }] of scatter(count).entries()) {
    new Moving(little.vec2(x, -y), little.vec2(SIDE), tile, rotation).at = i * 3;
  }
  return game;
}

export function immediate(count: number): Promise<Subject> {
  const places = scatter(count);
  const speeds = speedsOf(count);
  const [position, size] = [little.vec2(), little.vec2(SIDE)];
  return start(
    () => moveObjects(places, speeds),
    (tile) => {
      for (let i = 0; i < places.length; i++) {
        const { x, y, rotation } = places[i];
        position.x = x;
        position.y = -y;
        little.drawTile(position, size, tile, little.WHITE, rotation);
      }
    },
  );
}

export function first(): Promise<Subject> {
  return start(nothing, (tile) => little.drawTile(little.vec2(SPOTS[0].x, -SPOTS[0].y), little.vec2(SIDE), tile));
}
