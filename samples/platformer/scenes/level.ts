import {
  clamp,
  dissolve,
  type FollowCamera,
  fade,
  type Graphics,
  type Hasher,
  iris,
  keepPresses,
  pixelate,
  Scene,
  World,
} from "greenroom-engine";
import { TileMap, tiledLoader } from "greenroom-engine/tiled";
import { Diary } from "../diary.js";
import type { Game } from "../game.js";
import { LEVELS, type LevelArgs } from "../levels.js";
import { Band } from "../sound/band.js";
import type { Hero } from "../things/hero.js";
import { Coin, Door, Drizzle, Frog, Lamp } from "../things/landmarks.js";
import { Foe, Raft } from "../things/movers.js";
import { populate } from "../things/populate.js";
import { burst } from "../things/puff.js";
import { type Art, loadArt } from "../view/art.js";
import { drawLevelTitle, drawPurse } from "../view/hud.js";
import { INK } from "../view/style.js";
import { surround } from "../view/surround.js";

/** How far the camera looks ahead of the hero, in pixels. */
const LOOK_AHEAD = 44;

/** All three levels: what happens when the hero meets each thing, and which scene comes next. */
export class Level extends Scene<Game, LevelArgs> {
  override touchActions = ["left", "right", "down", "jump", "pause"];
  art!: Art;
  hero!: Hero;
  glow = 0;
  coins = 0;

  #map!: TileMap;
  #follower!: FollowCamera;
  #done: number[] = [];

  /** This may run long before the level is played, so of the args it reads only the index: its `loadKey`. */
  override async load(): Promise<void> {
    const { map, glow } = LEVELS[this.args.index];
    const [art, data] = await Promise.all([loadArt(this.assets), this.assets.load(tiledLoader, map)]);
    this.art = art;
    this.glow = glow;
    this.#map = new TileMap(this, data, { entityLayer: "Things" });
  }

  override activate(): void {
    this.coins = this.args.coins;
    this.#done = [...(this.args.done ?? [])];
    this.hero = populate(this, this.#map, this.#done);
    this.#follower = this.use(World).follow(this.hero, {
      smoothing: 0.18,
      deadZone: { width: 12, height: 48 },
      offset: { x: LOOK_AHEAD, y: -12 },
      bounds: this.#map.bounds,
    });
    this.#relate();
    keepPresses(this.input, ["pause"]);
    this.resume();
  }

  override resume(): void {
    this.app.use(Band).music(LEVELS[this.args.index].tune);
  }

  override fixedUpdate(step: number): void {
    const { hero } = this;
    if (this.input.pressed("pause") && !this.scenes.isChanging) this.#offerMenu();
    hero.x = clamp(hero.x, 6, this.#map.bounds.width - 6);
    // The view swings only as the hero covers ground, so turning on the spot does not throw it about.
    const { offset } = this.#follower;
    offset.x = clamp(offset.x + 0.8 * hero.velocity.x * step, -LOOK_AHEAD, LOOK_AHEAD);
  }

  override draw(g: Graphics): void {
    surround(g, this.#map.bounds);
  }

  override drawUi(g: Graphics): void {
    const { safeArea } = this.app.display;
    drawPurse(g, this.art, this.coins, safeArea.x, safeArea.y);
    if (!this.args.done && this.scenes.active === this) drawLevelTitle(g, LEVELS[this.args.index].title, this.age);
  }

  override hashState(hasher: Hasher): void {
    hasher.add(this.coins, this.#done, this.hero.state, this.#follower.x, this.#follower.y);
  }

  override describe(): string {
    const { x, y, state } = this.hero;
    return `${LEVELS[this.args.index].title}: Wick is ${state} at ${Math.round(x)}, ${Math.round(y)}. Coins: ${this.coins}.`;
  }

  async #offerMenu(): Promise<void> {
    const choice = await this.scenes.push("pause");
    if (choice === "quit") this.scenes.loadAndActivate("main", { transition: fade({ color: INK }) });
  }

  #relate(): void {
    const { hero } = this;
    const world = this.use(World);
    const doors = world.factory(Door);
    const ground = this.#map.collision({ solid: { layer: "Ground" }, oneWay: { class: "plank" } });
    world.collide(hero, world.factory(Raft), { response: "one-way" });
    world.collide(hero, world.factory(Drizzle), { response: "solid", onBegin: (_, cloud) => this.#confront(cloud) });
    world.collide(hero, ground, { response: "solid" });
    world.collide(hero, world.factory(Coin), { onBegin: (_, coin) => this.#collect(coin) });
    world.collide(hero, world.factory(Lamp), { onBegin: (_, lamp) => this.#light(lamp) });
    world.collide(hero, world.factory(Frog), { onCollide: (_, frog) => this.#greet(frog) });
    world.collide(hero, world.factory(Foe), { onBegin: (_, foe) => this.#clash(foe) });
    world.collide(hero, this.#map.collision({ solid: { class: "water" } }), { onBegin: () => this.#die() });
    world.collide(hero, doors, { secondCollider: "approach", onBegin: (_, door) => this.#preload(door) });
    world.collide(hero, doors, { secondCollider: "threshold", onBegin: (_, door) => this.#enter(door) });
  }

  #collect(coin: Coin): void {
    this.coins++;
    this.#done.push(coin.object.id);
    coin.destroy();
    burst(this, "twinkle", coin, 3, 60);
    this.app.use(Band).play("coin");
  }

  #light(lamp: Lamp): void {
    this.#done.push(lamp.object.id);
    lamp.light();
    this.app.use(Diary).reach({ ...this.args, coins: this.coins, done: this.#done });
    burst(this, "twinkle", { x: lamp.x, y: lamp.y - 9 }, 6, 110);
    this.app.use(Band).play("lamp");
  }

  /** It waits for the hero to land, who would otherwise hang in the air while it talks. */
  #greet({ object }: Frog): void {
    if (!this.hero.isOnGround || this.#done.includes(object.id)) return;
    this.#done.push(object.id);
    this.scenes.push("dialogue", { args: { speaker: "frog", text: object.string("says") } });
  }

  /** Feet that are anywhere near its top half stomp it. */
  #clash(foe: Foe): void {
    if (this.hero.y > foe.y + 4) return void this.#die();
    foe.destroy();
    this.hero.bounce();
    burst(this, foe.name === "drip" ? "splash" : "dust", foe, 7, 120);
    this.#hitStop(0.07, 2);
    this.app.use(Band).play("stomp");
  }

  #hitStop(seconds: number, shake: number): void {
    this.clock.freeze(seconds);
    this.#follower.shake(shake, seconds + 0.15);
  }

  /** A restart is a fresh instance, so nothing is reset by hand. What should last goes into its args. */
  #die(): void {
    if (this.hero.state !== "playing") return;
    this.hero.snuff();
    this.#follower.target = undefined;
    this.#hitStop(0.18, 4);
    this.app.use(Band).play("snuff");
    const args = { index: this.args.index, coins: this.coins, retries: this.args.retries + 1, done: this.#done };
    this.timers.after(0.75, () => this.restart({ args, transition: fade({ duration: 0.4, color: INK }) }));
  }

  async #confront(cloud: Drizzle): Promise<void> {
    await this.scenes.push("dialogue", { args: { speaker: "drizzle", text: cloud.object.string("says") } });
    const result = await this.scenes.push("battle", {
      args: { coins: this.coins },
      transition: pixelate({ size: 12 }),
    });
    // It is undefined only if the battle was taken off the stack without being closed.
    if (!result) return;
    this.coins = result.coins;
    if (result.outcome === "lost") this.#die();
    else if (result.outcome === "fled") this.hero.bounce(-220);
    else {
      this.#done.push(cloud.object.id);
      cloud.makeWay();
    }
  }

  #preload(door: Door): void {
    const next = this.#behind(door);
    if (next) this.scenes.preload("level", { args: next });
  }

  #enter(door: Door): void {
    if (this.hero.state !== "playing") return;
    this.hero.state = "cheering";
    this.app.use(Band).play("door");
    const next = this.#behind(door);
    const score = { coins: this.coins, retries: this.args.retries };
    if (next) this.app.use(Diary).reach(next);
    else this.app.use(Diary).finish(score);
    this.timers.after(0.6, () => {
      if (next)
        this.scenes.loadAndActivate("level", { args: next, transition: iris({ center: { x: 0.15, y: 0.68 } }) });
      else this.scenes.loadAndActivate("ending", { args: score, transition: dissolve({ size: 8 }) });
    });
  }

  /** The level that a door leads to. The lighthouse's leads to none. */
  #behind(door: Door): LevelArgs | undefined {
    const index = door.object.number("leadsTo", -1);
    return index < 0 ? undefined : { index, coins: this.coins, retries: this.args.retries };
  }
}
