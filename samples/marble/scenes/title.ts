import { iris } from "greenroom-engine";
import type { Container, Text } from "pixi.js";
import { type Hint, hintFor } from "../../shared/hints.js";
import { COURSES, type Journey, MIDDLE } from "../game.js";
import { progressOf } from "../progress.js";
import { GOLD, label } from "../view/look.js";
import { Menu } from "../view/menu.js";
import { Showcase } from "./showcase.js";

const FRESH: Journey = { index: 0, scores: [] };
const HOW_TO_PLAY: Hint = {
  keyboard: "Arrows roll  ·  Space jumps  ·  Esc pauses",
  gamepad: "The stick rolls  ·  A jumps  ·  Start pauses",
  touch: "Roll with the on-screen stick",
};

export class Title extends Showcase<undefined> {
  protected readonly course = 0;
  private hint!: Text;

  /** A copy, since a save is frozen. */
  private get journey(): Journey | undefined {
    return structuredClone(progressOf(this.app).value.journey) as Journey | undefined;
  }

  override activate(): void {
    this.scenes.preload("level", { args: this.journey ?? FRESH });
  }

  override update(dt: number): void {
    super.update(dt);
    this.hint.text = hintFor(this.input, HOW_TO_PLAY);
  }

  protected layOut(page: Container): Menu {
    const { journey } = this;
    const { mostStars } = progressOf(this.app).value;
    const motto = mostStars ? `Your best: ${mostStars} of ${3 * COURSES.length} stars` : "Every gem, against the clock";
    label(page, "Cloudroll", MIDDLE, 140, 76, GOLD).rotation = -0.05;
    label(page, motto, MIDDLE, 208, 21);
    this.hint = label(page, "", MIDDLE, journey ? 440 : 376, 19);
    const play = (args: Journey) => () =>
      this.scenes.loadAndActivate("level", { args, transition: iris({ duration: 1 }) });
    return new Menu(
      MIDDLE,
      310,
      journey ? { Continue: play(journey), "Start over": play(FRESH) } : { Play: play(FRESH) },
    );
  }
}
