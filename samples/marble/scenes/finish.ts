import { crossfade, iris } from "greenroom-engine";
import type { Container } from "pixi.js";
import { COURSES, type Journey, MIDDLE } from "../game.js";
import { progressOf } from "../progress.js";
import { starsOf } from "../rules/run.js";
import { card, GOLD, INK, label, secondsText, star } from "../view/look.js";
import { Menu } from "../view/menu.js";
import { Showcase } from "./showcase.js";

export class Finish extends Showcase<Journey> {
  protected readonly course = COURSES.length - 1;

  override activate(): void {
    const stars = this.args.scores.flatMap(starsOf).filter(Boolean).length;
    progressOf(this.app).update((progress) => {
      progress.mostStars = Math.max(progress.mostStars, stars);
    });
  }

  protected layOut(page: Container): Menu {
    card(page, MIDDLE, 284, 420, 440);
    label(page, "Safely home!", MIDDLE, 66, 46, GOLD);
    for (const [row, score] of this.args.scores.entries()) {
      const y = 136 + row * 72;
      label(page, score.title, 92, y, 22, INK, 0);
      label(page, `${secondsText(score.time)} s  ·  ${score.gems} of ${score.allGems} gems`, 92, y + 26, 16, INK, 0);
      for (const [i, isWon] of starsOf(score).entries()) star(page, 350 + i * 42, y + 10, 19, isWon);
    }
    return new Menu(MIDDLE, 384, {
      "Play again": () => this.scenes.loadAndActivate("level", { args: { index: 0, scores: [] }, transition: iris() }),
      Title: () => this.scenes.loadAndActivate("main", { transition: crossfade() }),
    });
  }
}
