import { type AnimatedSprite, easeInQuad, type Graphics, type Routine, type Scene, Stage } from "greenroom-engine";
import { type Duel, FULL_FLAME, FULL_GLOOM, type Move, type Turn } from "../duel.js";
import { Band } from "../sound/band.js";
import { type Art, flame, halo } from "./art.js";
import { CAPE_GROUND, type Cape } from "./cape.js";
import { drawPurse } from "./hud.js";
import { GOLD, INK, panel, RAIN, WIDTH, write } from "./style.js";

const CENTRE = 384;

/** The look of the battle: a close-up of the cape, and a coroutine that acts out each kind of turn. */
export class Arena {
  words = "";
  readonly #scene: Scene;
  readonly #art: Art;
  readonly #wick: AnimatedSprite;
  readonly #cloud: AnimatedSprite;
  readonly #rain = { drops: 30 };

  constructor(scene: Scene, cape: Cape) {
    this.#scene = scene;
    this.#art = cape.art;
    Object.assign(scene.camera, { x: CENTRE, y: CAPE_GROUND - 17, zoom: 2 });
    // The close-up looks lower than the map's parallax origin, which would sink the hills out of sight.
    for (const layer of cape.map.layersNamed("Backdrop")) layer.parallax.y = 1;
    scene.use(Stage).add(halo(cape.art, CAPE_GROUND - 19, 0.7)).x = CENTRE - 38;
    this.#wick = cape.place("wick", "idle", CENTRE - 38);
    this.#cloud = cape.place("cast", "sulk", CENTRE + 36, CAPE_GROUND - 4);
  }

  /** `strike` applies the move, at the moment when it is seen to land. */
  *showWicksTurn(move: Move, strike: () => Turn): Routine {
    const { app, tweens } = this.#scene;
    const wick = this.#wick;
    if (move === "shelter") {
      wick.scaleY = 0.7;
      this.words = strike().words;
      yield 0.6;
      return;
    }
    const ball = this.#scene.use(Stage).add(flame(this.#art, wick.y - 20, 1));
    Object.assign(ball, { x: wick.x, z: 1, rotation: -Math.PI / 2, scale: move === "blaze" ? 2 : 1 });
    wick.play("cheer");
    app.use(Band).play("flare");
    yield tweens.to(ball, { x: this.#cloud.x - 10 }, { duration: 0.3, easing: easeInQuad, fixed: true });
    ball.destroy();
    this.words = strike().words;
    wick.play("idle");
    this.#cloud.play("hurt");
    this.#flinch(this.#cloud, 5);
    app.use(Band).play("stomp");
    yield 0.6;
  }

  *showCloudsTurn({ harm, words }: Turn, duel: Duel): Routine {
    this.words = words;
    this.#cloud.play(duel.isDownpourNext ? "swell" : "sulk");
    if (!duel.isDownpourNext) {
      this.#rain.drops = 100 + 80 * harm;
      this.#scene.tweens.to(this.#rain, { drops: 30 }, { duration: 0.9, easing: easeInQuad });
      this.#scene.app.use(Band).play("rain");
    }
    if (harm > 0) this.#flinch(this.#wick, -2 * harm);
    if (duel.flame === 0) this.#wick.play("snuffed");
    yield 0.6;
    this.#wick.scaleY = 1;
  }

  *showVictory(): Routine {
    this.words = `"Oh. That's... rather warm. Go on, then."`;
    this.#rain.drops = 0;
    this.#wick.play("cheer");
    this.#cloud.play("smile");
    this.#scene.app.use(Band).play("door");
    yield 1.8;
  }

  drawUi(g: Graphics, duel: Duel): void {
    for (let i = 0; i < this.#rain.drops; i++) {
      const y = (i * 53.7 + this.#scene.age * (170 + (i % 5) * 20)) % 124;
      const x = ((i * 97.3) % (WIDTH + 30)) - y / 4;
      g.line(x, y - 6, x - 1.5, y, RAIN, { alpha: 0.55 });
    }
    drawPurse(g, this.#art, duel.coins);
    gauge(g, "Wick", 84, duel.flame, FULL_FLAME, GOLD);
    gauge(g, "Old Drizzle", 232, duel.gloom, FULL_GLOOM, RAIN);
    panel(g, 4, 136, WIDTH - 8, 42);
    write(g, this.words, WIDTH / 2, 141, { align: "center" });
  }

  #flinch(sprite: AnimatedSprite, by: number): void {
    this.#scene.clock.freeze(0.1);
    this.#scene.tweens.to(sprite, { x: sprite.x + by }, { duration: 0.06, yoyo: true, repeat: 3, fixed: true });
  }
}

function gauge(g: Graphics, name: string, centre: number, value: number, most: number, color: string): void {
  const left = centre - most * 3;
  write(g, name, centre, 6, { align: "center" });
  g.rect(left - 1, 18, most * 6 + 1, 7, INK);
  for (let i = 0; i < most; i++) g.rect(left + i * 6, 19, 5, 5, i < value ? color : "#5b4578");
}
