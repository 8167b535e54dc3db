import { type Application, type Graphics, pixelFont } from "greenroom-engine";
import type { Game } from "../game.js";
import { CANDLES, COLUMNS, HEIGHT, type RoomPlan, SIDES, WIDTH } from "../house.js";
import { HEARTS, Night } from "../night.js";
import { drawCandle } from "./figures.js";

/** From one room of the map to the next. */
const ACROSS = 15;
const DOWN = 11;

/** Hearts, candles and the map. It is the application's, so it stays put while rooms slide beneath it. */
export class Hud {
  readonly #app: Application<Game>;
  readonly #night: Night;
  #alpha = 0;

  constructor(app: Application<Game>) {
    this.#app = app;
    this.#night = app.use(Night);
    app.createPipeline({ name: "hud", draw: ({ g, time }) => this.#draw(g, time) });
  }

  update(dt: number): void {
    this.#alpha = this.#plan ? Math.min(this.#alpha + 3 * dt, 1) : 0;
  }

  get #plan(): RoomPlan | undefined {
    const scene = this.#app.scenes.stack[0];
    return scene && "hero" in scene ? scene.args.plan : undefined;
  }

  #draw(g: Graphics, time: number): void {
    const { hearts, lit, visited, rooms } = this.#night;
    const plan = this.#plan;
    if (!plan) return;
    g.alpha = this.#alpha;
    for (let i = 0; i < HEARTS; i++) {
      const color = i < hearts ? "#ff5d6c" : "#3a3350";
      for (let lobe = -1; lobe <= 1; lobe += 2)
        g.line(22 + i * 22, 21, 22 + i * 22 + lobe * 4, 15, color, { width: 9, cap: "round" });
    }
    for (let i = 0; i < CANDLES; i++) drawCandle(g, 126 + i * 20, 27, i < lit.size, time + i, 0.6);
    g.text(pixelFont, plan.name, 14, HEIGHT - 25, { color: "#e8dcff" });

    const [left, top] = [WIDTH - COLUMNS * ACROSS - 4, 14];
    g.rect(left - 11, top - 9, COLUMNS * ACROSS + 7, 4 * DOWN + 7, "#0b0a1cd0", { radius: 4 });
    for (const { id, doors, hasCandle } of rooms) {
      const [x, y] = [left + (id % COLUMNS) * ACROSS, top + Math.floor(id / COLUMNS) * DOWN];
      g.rect(x - 5, y - 3, 10, 6, id === plan.id ? "#ffffff" : visited.has(id) ? "#8d82b8" : "#2a2544");
      for (let side = 0; side < 4 && visited.has(id); side++) {
        if (doors[side] >= 0) g.rect(x + SIDES[side].x * 7.5 - 2.5, y + SIDES[side].y * 5.5 - 2, 5, 4, "#5c5384");
      }
      if (hasCandle && !lit.has(id)) g.circle(x, y, 2.2, "#ffa640");
    }
  }
}
