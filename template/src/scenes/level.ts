import {
  Entity,
  fade,
  type Graphics,
  type HotReloadState,
  pixelFont,
  Scene,
  Sprite,
  type Texture,
  World,
} from "greenroom-engine";
import { type Game, HEIGHT, Scores, WIDTH } from "../game.js";
import { drawNight, GOLD } from "../night.js";

interface Rules {
  basketSpeed: number;
  gravity: number;
  secondsBetweenStars: number;
}

export class Basket extends Entity<Level> {
  override name = "basket";

  override onCreate(picture: Texture): void {
    this.attach(new Sprite(picture, { width: 72, height: 36 }));
    this.addCollider({ width: 64, height: 16 });
  }

  override fixedUpdate(): void {
    const { input, rules } = this.scene;
    const steering = input.pointer.down
      ? Math.max(-1, Math.min((input.pointer.x - this.x) / 20, 1))
      : input.axis("move");
    this.velocity.x = steering * rules.basketSpeed;
    this.x = Math.max(36, Math.min(this.x, WIDTH - 36));
  }
}

export class Star extends Entity<Level> {
  override name = "star";

  override onCreate(picture: Texture): void {
    this.attach(new Sprite(picture, { width: 32, height: 32 }));
    this.addCollider({ radius: 10 });
    this.acceleration.y = this.scene.rules.gravity + 4 * this.scene.score;
    this.angularVelocity = 2;
  }

  override fixedUpdate(): void {
    if (this.y < HEIGHT + 16) return;
    this.destroy();
    this.scene.miss();
  }
}

export default class Level extends Scene<Game, { lives: number }> {
  rules!: Rules;
  basket!: Basket;
  score = 0;
  misses = 0;
  private star!: Texture;

  override async load(): Promise<void> {
    const { rules, basket, star } = await this.assets.all({
      rules: this.assets.json<Rules>("assets/level.json"),
      basket: "assets/basket.svg",
      star: "assets/star.svg",
    });
    this.rules = rules;
    this.star = star;
    // Behind the entities. What `draw` draws would lie over them.
    this.createPipeline({ priority: -10, draw: ({ g }) => drawNight(g, this.age) });
    const world = this.use(World);
    this.basket = world.spawn(Basket, WIDTH / 2, HEIGHT - 42, basket);
    world.collide(this.basket, world.factory(Star), {
      onBegin: (_, caught) => {
        caught.destroy();
        this.score++;
      },
    });
  }

  override activate(): void {
    // Timers end with the scene. `this.random` is seeded, so tests and replays repeat.
    this.timers.every(this.rules.secondsBetweenStars, () => {
      this.use(World).spawn(Star, this.random.range(80, WIDTH - 80), -16, this.star);
    });
  }

  miss(): void {
    if (++this.misses < this.args.lives) return;
    const scores = this.app.use(Scores);
    scores.best = Math.max(scores.best, this.score);
    this.scenes.loadAndActivate("main", { transition: fade({ duration: 0.8 }) });
  }

  override drawUi(g: Graphics): void {
    g.text(pixelFont, `${this.score}`, 20, 14, { size: 32, color: GOLD });
    for (let life = 0; life < this.args.lives; life++) {
      g.circle(26 + life * 16, 62, 5, "#ff7a93", { alpha: life < this.args.lives - this.misses ? 1 : 0.2 });
    }
  }

  // Under `greenroom dev`, these two carry the game over each save.
  override saveHotReloadState(state: HotReloadState): void {
    state.set("score", this.score);
    state.set("misses", this.misses);
    state.preserve(this.basket);
  }

  override restoreHotReloadState(state: HotReloadState): void {
    this.score = state.get<number>("score");
    this.misses = state.get<number>("misses");
    state.restore(this.basket);
  }
}
