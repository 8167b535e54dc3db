import {
  clamp,
  cos,
  type Entity,
  fade,
  type Graphics,
  type Hasher,
  type HotReloadState,
  hypot,
  iris,
  keepPresses,
  sin,
} from "greenroom-engine";
import { GlueCamera, GlueEntity, GlueList, GlueRelationship, GlueScreen } from "greenroom-engine/glue";
import { Duck } from "../entities/duck.js";
import type { Duckling } from "../entities/duckling.js";
import type { Pike } from "../entities/pike.js";
import type { Game } from "../game.js";
import { Voices } from "../voices.js";
import { drawPointer } from "./pointers.js";
import { progressOf, type Tally } from "./tally.js";

/** The first of a line is worth this at the nest, the second twice this, and so on. */
const DUCKLING_POINTS = 100;
const PARRY_POINTS = 50;
const SECOND_POINTS = 10;
const NOTICE_SECONDS = 2.5;
const DUSK_SECONDS = 20;
const DUSK = { blend: "multiply" as const, alpha: 0 };

/** The rules of every screen that derives from `Screens\Pond`. */
export class Pond extends GlueScreen<Game, Tally> {
  /** The seconds left. */
  Daylight = 0;
  score = 0;
  home = 0;
  isOver = false;
  override touchActions = ["moveX", "moveY", "quack", "pause"];
  #hudY = 0;

  get duck(): Duck {
    return this.object("Duck", Duck);
  }

  /** Those that are not yet home. */
  get ducklings(): readonly Duckling[] {
    return this.object("Ducklings", GlueList<Duckling>).entities.all;
  }

  get pikes(): readonly Pike[] {
    return this.object("Pikes", GlueList<Pike>).entities.all;
  }

  get nest(): Entity {
    return this.object("Nests", GlueList).entities.all[0];
  }

  override activate(): void {
    const contact = (name: string): GlueRelationship => this.object(name, GlueRelationship);
    contact("DuckVsDuckling").on("collide", (_, duckling: Duckling) => this.#gather(duckling));
    contact("DuckVsNest").on("collide", () => this.#settle());
    contact("PikeVsDuck").on("collide", (pike: Pike) => this.#bite(pike, 0));
    contact("PikeVsDuckling").on("collide", (pike: Pike, duckling: Duckling) =>
      this.#bite(pike, this.duck.line.indexOf(duckling)),
    );
    this.score = this.args?.score ?? 0;
    const reached = { pond: this.name, score: this.score };
    if (this.args) progressOf(this.app).update((progress) => Object.assign(progress, { reached }));
    this.#showCount();
    this.#hudY = this.object("Hud", GlueEntity).Y;
    keepPresses(this.input, ["pause"]);
    this.timers.after(NOTICE_SECONDS, () => this.object("Notice", GlueEntity).set("Visible", this.isOver));
  }

  override fixedUpdate(step: number): void {
    const { input, duck } = this;
    if (input.pressed("pause") && !this.scenes.isChanging) this.#offerMenu();
    if (this.isOver) return;
    duck.swim(input.axis("moveX"), -input.axis("moveY"));
    if (input.pressed("quack") && duck.quack()) this.#scare();
    this.Daylight = Math.max(this.Daylight - step, 0);
    this.object("Hud", GlueEntity).set("Seconds", Math.ceil(this.Daylight));
    if (this.Daylight === 0)
      this.#end("The sun has set", "Try again at dawn", () => this.restart({ transition: fade() }));
  }

  /** The display keeps to the top of whatever shows. Glue's y points up from the camera. */
  override update(): void {
    const hud = this.object("Hud", GlueEntity);
    const y = this.#hudY - this.app.display.safeArea.y;
    if (hud.Y !== y) hud.Y = y;
  }

  override drawUi(g: Graphics): void {
    const { ducklings } = this;
    const { visible } = this.app.display;
    DUSK.alpha = 0.8 * clamp(1 - this.Daylight / DUSK_SECONDS, 0, 1);
    if (DUSK.alpha > 0) g.rect(visible.x, visible.y, visible.width, visible.height, "#c878a0", DUSK);
    for (let i = 0; i < ducklings.length; i++) drawPointer(g, this, ducklings[i], "#ffdd4a");
    if (this.duck.line.length > 0) drawPointer(g, this, this.nest, "#c98f42");
  }

  override hashState(hasher: Hasher): void {
    hasher.add(this.score, this.home, this.Daylight, this.duck.line.length, this.random.state);
  }

  // A save puts the ducklings back as the map has them, and leaves the duck where the designer is looking.
  override saveHotReloadState(state: HotReloadState): void {
    state.preserve(this.duck);
  }

  override restoreHotReloadState(state: HotReloadState): void {
    state.restore(this.duck);
  }

  async #offerMenu(): Promise<void> {
    const choice = await this.scenes.push("pause");
    if (choice === "quit") this.scenes.loadAndActivate("Screens\\Title", { transition: iris() });
  }

  #gather(duckling: Duckling): void {
    if (duckling.mood !== "Lost") return;
    this.duck.gather(duckling);
    this.glue.spawn("Entities\\Ripple", duckling.x, duckling.y - 2);
    this.app.use(Voices).play("peep", 1 + this.duck.line.length / 12);
  }

  /** Scatters the line from that place on. Nobody is ever eaten. */
  #bite(pike: Pike, place: number): void {
    if (pike.mood !== "Lunging" || place < 0 || place >= this.duck.line.length) return;
    for (const duckling of this.duck.line.splice(place)) {
      duckling.startle();
      this.glue.spawn("Entities\\Splash", duckling.x, duckling.y);
    }
    this.object("Camera", GlueCamera).follower.shake(3, 0.3);
    this.clock.freeze(0.08);
    this.app.use(Voices).play("snap");
  }

  #scare(): void {
    const { duck } = this;
    for (const pike of this.pikes.filter(({ x, y }) => hypot(x - duck.x, y - duck.y) < duck.QuackRange)) {
      if (pike.mood === "Rearing" || pike.mood === "Lunging") this.#award(PARRY_POINTS, pike);
      pike.flee(duck);
    }
  }

  #settle(): void {
    const { duck, nest } = this;
    if (duck.line.length === 0 || this.isOver) return;
    // However long the line, it has scored before the pond is left.
    const beat = Math.min(0.2, NOTICE_SECONDS / (duck.line.length + 1));
    for (const [place, duckling] of duck.line.splice(0).entries()) {
      // Out of the list, it collides with nothing on its way.
      this.object("Ducklings", GlueList<Duckling>).entities.remove(duckling);
      duckling.enterState("Home");
      // A sunflower's spiral fills the nest evenly, however many come.
      const spread = Math.sqrt(++this.home);
      duckling.place.x = nest.x + 4 * spread * cos(this.home * 2.4);
      duckling.place.y = nest.y + 2 * spread * sin(this.home * 2.4) + 2;
      duckling.Z = (nest.y - duckling.place.y) / 100;
      this.timers.after(place * beat, () => this.#award((place + 1) * DUCKLING_POINTS, nest, 1 + place / 8));
    }
    this.#showCount();
    if (this.ducklings.length === 0) this.#win();
  }

  #win(): void {
    const bonus = Math.ceil(this.Daylight) * SECOND_POINTS;
    this.score += bonus;
    this.#end("Everyone is home", `${bonus} points for the daylight left`, () => {
      const next = this.project.sceneName(this.get("Next"));
      this.scenes.loadAndActivate(next, { args: { score: this.score }, transition: iris() });
    });
  }

  #end(heading: string, detail: string, leave: () => void): void {
    const notice = this.object("Notice", GlueEntity);
    notice.set("Heading", heading);
    notice.set("Detail", detail);
    notice.Visible = this.isOver = true;
    this.duck.swim(0, 0);
    this.timers.after(NOTICE_SECONDS, leave);
  }

  #award(points: number, at: Entity, pitch = 1): void {
    this.score += points;
    this.glue.spawn("Entities\\Points", at.x, at.y, { Value: points });
    this.app.use(Voices).play("chime", pitch);
    this.#showCount();
  }

  #showCount(): void {
    const hud = this.object("Hud", GlueEntity);
    hud.set("Score", this.score);
    hud.set("Home", `${this.home}/${this.home + this.ducklings.length}`);
  }
}
