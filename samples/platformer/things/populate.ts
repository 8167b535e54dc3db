import { World } from "greenroom-engine";
import type { MapObject, TileMap } from "greenroom-engine/tiled";
import { Hero } from "./hero.js";
import { Coin, Door, Drizzle, Frog, Lamp } from "./landmarks.js";
import { Foe, Raft } from "./movers.js";
import { Puff } from "./puff.js";
import type { Setting } from "./setting.js";

/** Turns the map's objects into entities, by their class in Tiled, and then redoes what was `done` before a retry. */
export function populate(scene: Setting, map: TileMap, done: readonly number[]): Hero {
  const world = scene.use(World);
  const foe = (at: MapObject): Foe => world.spawn(Foe, at.x, at.y, at);
  world.factory(Puff, { pool: 32 });
  const made = map.spawn({
    hero: (at) => world.spawn(Hero, at.x, at.y + at.height / 2),
    coin: (at) => world.spawn(Coin, at.x, at.y, at),
    lamp: (at) => world.spawn(Lamp, at.x, at.y, at),
    door: (at) => world.spawn(Door, at.x, at.y, at),
    frog: (at) => world.spawn(Frog, at.x, at.y, at),
    drizzle: (at) => world.spawn(Drizzle, at.x, at.y, at),
    raft: (at) => world.spawn(Raft, at.x, at.y, { object: at, to: map.object(at.number("to")) }),
    drip: foe,
    moth: foe,
  });

  const [hero] = made.hero;
  for (const id of done) {
    const isIt = ({ object }: { object: MapObject }): boolean => object.id === id;
    made.coin.find(isIt)?.destroy();
    made.drizzle.find(isIt)?.makeWay();
    const lamp = made.lamp.find(isIt);
    lamp?.light();
    if (lamp) hero.teleport(lamp.x, lamp.y + lamp.object.height / 2);
  }
  return hero;
}
