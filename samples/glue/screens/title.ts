import { cos, iris, sin } from "greenroom-engine";
import { GlueEntity, GlueScreen, type GlueScreens, GlueSprite } from "greenroom-engine/glue";
import { Duck } from "../entities/duck.js";
import type { Duckling } from "../entities/duckling.js";
import type { Tally } from "./tally.js";

const BROOD = 6;

/** The family swims in circles, before the first pond and after the last. */
export class Title extends GlueScreen<GlueScreens, Tally> {
  #logoY = 0;

  override activate(): void {
    const duck = this.object("Duck", Duck);
    for (let i = 0; i < BROOD; i++) duck.gather(this.glue.spawn<Duckling>("Entities\\Duckling", duck.x, duck.y));
    this.#logoY = this.object("Logo", GlueSprite).Y;
    const score = this.args?.score.toLocaleString("en-US");
    if (score) this.object("Notice", GlueEntity).set("Heading", `All home, with ${score} points`);
  }

  override fixedUpdate(): void {
    this.object("Duck", Duck).swim(0.8 * cos(this.age * 0.9), 0.3 * cos(this.age * 1.8));
    this.object("Logo", GlueSprite).Y = this.#logoY + 2 * sin(this.age * 2);
    if (!this.input.pressed("start")) return;
    this.scenes.loadAndActivate(this.project.sceneName(this.get("Next")), { transition: iris() });
  }
}
