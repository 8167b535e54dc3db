import {
  fade,
  type Graphics,
  type Hasher,
  hypot,
  keepPresses,
  type Point,
  Scene,
  slide,
  type Texture,
} from "greenroom-engine";
import type { Game } from "../game.js";
import { CANDLES, HEIGHT, type RoomPlan, SIDES, WALL, WIDTH } from "../house.js";
import { Night } from "../night.js";
import { Bells } from "../view/bells.js";
import { Darkness } from "../view/darkness.js";
import { drawCandle, drawDoorLamp, drawFurniture, drawGhost, drawHero } from "../view/figures.js";
import { paintFloor } from "../view/floor.js";
import { keepInside } from "../walk.js";

/** Pixels a second. */
const WALK = 150;
const HAUNT = 62;
/** Pixels. */
const FLARE_REACH = 110;
/** Seconds. */
const FLARE_REST = 1.5;
const MERCY = 1.2;

export interface RoomArgs {
  plan: RoomPlan;
  /** The side by which the hero left the room before. */
  via?: number;
}

interface Ghost extends Point {
  /** Pixels a second, from a flare. It dies away. */
  push: Point;
  speed: number;
}

/** Any room of the house. */
export class Room extends Scene<Game, RoomArgs> {
  override touchActions = ["moveX", "moveY", "flare", "pause"];
  readonly hero = { x: WIDTH / 2, y: HEIGHT / 2, stride: 0, facing: 0 };
  ghosts: Ghost[] = [];
  /** The age of the scene at the latest flare, hurt and lighting. */
  flaredAt = -Infinity;
  #hurtAt = -Infinity;
  #litAt = Infinity;
  #floor!: Texture;
  /** By side: the args of the room behind its door, and whether that has loaded. */
  #behind: (RoomArgs | undefined)[] = [];
  #isReady: boolean[] = [];

  /** Painting the floor is spread over a dozen frames, which a preload hides. */
  override async load(): Promise<void> {
    this.use(Darkness);
    keepPresses(this.input, ["pause"]);
    this.#floor = await paintFloor(this, this.args.plan);
  }

  override activate(): void {
    const { plan } = this.args;
    const night = this.app.use(Night);
    night.visited.add(plan.id);
    if (night.lit.has(plan.id)) this.#litAt = -Infinity;
    else this.ghosts = Array.from({ length: plan.ghosts }, (_, i) => this.#summon(i));
    this.#walkIn(0);

    this.#behind = plan.doors.map((id, via) => (id < 0 ? undefined : { plan: night.rooms[id], via }));
    const check = (): void => {
      this.#isReady = this.#behind.map((args) => !!args && this.scenes.isLoaded("room", args));
    };
    check();
    this.scenes.on("load", check);
    // This list replaces the last room's, so what is two doors away is unloaded.
    this.scenes.preloadAll(
      "room",
      this.#behind.filter((args) => args !== undefined),
    );
  }

  override fixedUpdate(step: number): void {
    const { hero, input, scenes } = this;
    if (scenes.transition) this.#walkIn(scenes.transition.progress);
    if (scenes.isChanging) return;
    this.app.use(Night).seconds += step;
    const [x, y] = [input.axis("moveX"), input.axis("moveY")];
    const pace = (WALK * step) / Math.max(hypot(x, y), 1);
    hero.x += x * pace;
    hero.y += y * pace;
    hero.stride += hypot(x, y) * pace;
    hero.facing = x || hero.facing;
    const side = keepInside(hero, this.args.plan);
    const next = this.#behind[side];
    if (next) scenes.loadAndActivate("room", { args: next, transition: slide({ direction: SIDES[side].slide }) });
    else if (input.pressed("pause")) this.#offerMenu();
    if (input.pressed("flare") && this.age - this.flaredAt > FLARE_REST) this.#flare();
    if (this.#litAt < Infinity) return;
    for (const ghost of this.ghosts) this.#haunt(ghost, step);
    if (this.args.plan.hasCandle && hypot(hero.x - WIDTH / 2, hero.y - HEIGHT / 2) < 24) this.#light();
  }

  override lateUpdate(): void {
    const flare = Math.max(1 - (this.age - this.flaredAt) / 0.5, 0);
    this.use(Darkness).shine(this.hero, 135 + 3 * Math.sin(this.age * 11) + 130 * flare, this.#brightness);
  }

  override draw(g: Graphics): void {
    const { plan } = this.args;
    const { hero, age } = this;
    g.sprite(this.#floor, WIDTH / 2, HEIGHT / 2, { width: WIDTH, height: HEIGHT });
    for (const piece of plan.furniture) drawFurniture(g, piece);
    if (plan.hasCandle) drawCandle(g, WIDTH / 2, HEIGHT / 2 + 8, this.#litAt < Infinity, age, 1);
    const isBlinking = age - this.#hurtAt < MERCY && age % 0.2 < 0.1;
    if (!isBlinking) drawHero(g, hero, Math.min((age - this.flaredAt) / FLARE_REST, 1));
  }

  /** What shines of itself, over the darkness. */
  override drawUi(g: Graphics): void {
    const { hero, age } = this;
    for (let side = 0; side < 4; side++) if (this.#behind[side]) drawDoorLamp(g, side, this.#isReady[side]);
    for (const { x, y, speed } of this.ghosts)
      drawGhost(g, x, y, Math.sign(hero.x - x), age + speed, 0.85 * (1 - this.#brightness));
    const ring = (age - this.flaredAt) / 0.35;
    if (ring < 1) g.circle(hero.x, hero.y, FLARE_REACH * ring, "#ffd27a", { stroke: 8, alpha: 1 - ring, blend: "add" });
  }

  override hashState(hasher: Hasher): void {
    hasher.add(this.args.plan.id, this.hero, this.ghosts);
  }

  override describe(): string {
    return `${this.args.plan.name}, with ${this.#litAt < Infinity ? "its candle lit" : `${this.ghosts.length} ghosts`}.`;
  }

  get #brightness(): number {
    return Math.min(Math.max((this.age - this.#litAt) / 0.8, 0), 1);
  }

  async #offerMenu(): Promise<void> {
    if ((await this.scenes.push("pause")) === "quit") this.scenes.loadAndActivate("main", { transition: fade() });
  }

  /** From the doorway to just inside it, as the room slides in. */
  #walkIn(progress: number): void {
    const side = SIDES[this.args.via ?? -1];
    if (!side) return;
    const depth = 12 + (WALL + 12) * progress;
    this.hero.x = WIDTH / 2 - side.x * (WIDTH / 2 - depth);
    this.hero.y = HEIGHT / 2 - side.y * (HEIGHT / 2 - depth);
    this.hero.stride = depth;
    this.hero.facing = side.x;
  }

  /** In the half of the room that is further from the hero. */
  #summon(index: number): Ghost {
    const side = SIDES[this.args.via ?? 0];
    const [along, across] = [this.random.range(0.1, 0.38), (index % 2 ? 1 : -1) * this.random.range(0.1, 0.36)];
    const x = WIDTH * (0.5 + (side.x * along || across));
    const y = HEIGHT * (0.5 + (side.y * along || across));
    return {
      x,
      y,
      push: { x: 0, y: 0 },
      speed: HAUNT * this.random.range(0.8, 1.3) + 6 * this.app.use(Night).lit.size,
    };
  }

  #haunt(ghost: Ghost, step: number): void {
    const { hero } = this;
    const gap = hypot(hero.x - ghost.x, hero.y - ghost.y) || 1;
    ghost.x += (((hero.x - ghost.x) / gap) * ghost.speed + ghost.push.x) * step;
    ghost.y += (((hero.y - ghost.y) / gap) * ghost.speed + ghost.push.y) * step;
    ghost.push.x *= 1 - 3 * step;
    ghost.push.y *= 1 - 3 * step;
    if (gap > 17 || this.age - this.#hurtAt < MERCY) return;
    this.#hurtAt = this.age;
    this.#blowAway(ghost);
    this.app.use(Bells).ring("hurt");
    if (--this.app.use(Night).hearts === 0) this.#end("lost", "#300");
  }

  #flare(): void {
    this.flaredAt = this.age;
    this.app.use(Bells).ring("flare");
    for (const ghost of this.ghosts)
      if (hypot(this.hero.x - ghost.x, this.hero.y - ghost.y) < FLARE_REACH) this.#blowAway(ghost);
  }

  #blowAway({ x, y, push }: Ghost): void {
    const force = 620 / (hypot(x - this.hero.x, y - this.hero.y) || 1);
    push.x = (x - this.hero.x) * force;
    push.y = (y - this.hero.y) * force;
  }

  #light(): void {
    const { lit } = this.app.use(Night);
    this.#litAt = this.age;
    this.app.use(Bells).ring("candle");
    if (lit.add(this.args.plan.id).size === CANDLES) this.#end("won", "#ffe9c4");
  }

  #end(ending: "won" | "lost", color: string): void {
    this.scenes.loadAndActivate("main", { args: { ending }, transition: fade({ duration: 1.6, color }) });
  }
}
