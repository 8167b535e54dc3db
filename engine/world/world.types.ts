// Checked by the compiler and never run.
import type { Scene } from "../app/scene.js";
import type { StaticShapes } from "./collision/static-shapes.js";
import type { TileGrid } from "./collision/tile-grid.js";
import { Entity } from "./entity.js";
import type { World } from "./world.js";

class Coin extends Entity {
  value = 0;

  override onCreate(args: { value: number }): void {
    this.value = args.value;
  }
}

class Spark extends Entity {
  override onCreate(_size = 1): void {}
}

class Player extends Entity<Scene<unknown, { index: number }> & { score: number }> {
  lives = 3;

  override fixedUpdate(): void {
    this.scene.score += this.world.spawn(Coin, 0, 0, { value: this.scene.args.index }).value;
  }
}

export function use(world: World, walls: StaticShapes, grid: TileGrid): void {
  const player = world.spawn(Player, 0, 0);
  const coins = world.factory(Coin, { lists: [world.list(), world.list<Coin>()] });
  world.spawn(Spark, 0, 0);
  world.spawn(Spark, 0, 0, 2);
  // @ts-expect-error: its args are missing
  coins.spawn(0, 0);
  // @ts-expect-error: its args are wrong
  world.spawn(Coin, 0, 0, { value: "5" });
  // @ts-expect-error: it takes none
  world.spawn(Player, 0, 0, 1);
  // @ts-expect-error: a coin is no player
  world.factory(Coin, { lists: [world.list<Player>()] });

  world.collide(player, coins, { onBegin: (first, second) => first.lives + second.value });
  world.collide(coins, walls, { onEnd: (first, second) => first.value + second.radius });
  world.collide(coins, grid, { onCollide: (_, second, { column, row }) => second.get(column, row) });
  // @ts-expect-error: static shapes come second
  world.collide(walls, coins);
  world.raycast(player, player, coins)?.target.value.toFixed();
}
