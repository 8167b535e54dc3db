import { button, cos, iris, row, sin, Widgets } from "greenroom-engine";
import { GlueEntity, GlueScreen, GlueSprite } from "greenroom-engine/glue";
import { type Hint, hintFor } from "../../shared/hints.js";
import { Duck } from "../entities/duck.js";
import type { Duckling } from "../entities/duckling.js";
import type { Game } from "../game.js";
import { progressOf, type Tally } from "./tally.js";

const BROOD = 6;
const HOW_TO_PLAY: Hint = {
  keyboard: "Arrows swim. Space quacks, and starts.",
  gamepad: "The stick swims. A quacks, and starts.",
  touch: "Tap to start.",
  mouse: "Click to start.",
};

/** The family swims in circles, before the first pond and after the last. */
export class Title extends GlueScreen<Game, Tally> {
  #logoY = 0;
  #hasMenu = false;

  override activate(): void {
    const duck = this.object("Duck", Duck);
    for (let i = 0; i < BROOD; i++) duck.gather(this.glue.spawn<Duckling>("Entities\\Duckling", duck.x, duck.y));
    this.#logoY = this.object("Logo", GlueSprite).Y;
    const progress = progressOf(this.app);
    const score = this.args?.score;
    if (score) progress.update((data) => Object.assign(data, { best: Math.max(data.best, score), reached: undefined }));
    const { best, reached } = progress.value;
    const notice = this.object("Notice", GlueEntity);
    if (score) notice.set("Heading", `All home, with ${points(score)}`);
    else if (best > 0) notice.set("Heading", `Your best is ${points(best)}`);

    // The designer may have renamed that pond since.
    if (!reached || !this.scenes.has(reached.pond)) return;
    this.#hasMenu = true;
    notice.set("Detail", "");
    const size = { width: 76, height: 20 };
    const menu = row([
      button("Swim on", () => this.#enter(reached.pond, { score: reached.score }), { id: "continue", ...size }),
      button("Start over", () => this.#enter(this.get("Next"), undefined), { id: "new", ...size }),
    ]);
    this.use(Widgets).add(menu, { y: 68, focus: true });
  }

  override fixedUpdate(): void {
    this.object("Duck", Duck).swim(0.8 * cos(this.age * 0.9), 0.3 * cos(this.age * 1.8));
    this.object("Logo", GlueSprite).Y = this.#logoY + 2 * sin(this.age * 2);
    if (this.#hasMenu) return;
    this.object("Notice", GlueEntity).set("Detail", hintFor(this.input, HOW_TO_PLAY));
    if (this.input.pressed("start")) this.#enter(this.get("Next"), undefined);
  }

  #enter(pond: string, args: Tally): void {
    this.scenes.loadAndActivate(this.project.sceneName(pond), { args, transition: iris() });
  }
}

function points(score: number): string {
  return `${score.toLocaleString("en-US")} points`;
}
