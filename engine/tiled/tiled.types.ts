import type { Entity, World } from "../world/index.js";
import type { TileMap } from "./index.js";

declare const map: TileMap;
declare const world: World;
declare const Coin: new () => Entity & { value: number };

const made = map.spawn({ coin: (at) => world.spawn(Coin, at.x, at.y), sign: (at) => at.string("text") });
made.coin[0].value satisfies number;
made.sign satisfies string[];
// @ts-expect-error: the table has no such class
made.door;
// @ts-expect-error: the fallback must be of the property's type
map.object("exit").number("to", "cave");
// @ts-expect-error: the loaded map is shared, so it cannot be changed
map.data.properties.gravity = 1;
// @ts-expect-error: a filter goes under `solid` or `oneWay`
map.collision({ layer: "Ground" });
