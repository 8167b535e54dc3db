import { easeOutBack, type Rect, type Tweens } from "greenroom-engine";
import { Container, Graphics, type Text } from "pixi.js";
import { MIDDLE, type Score, SIDE } from "../game.js";
import { starsOf } from "../rules/run.js";
import { INK, label, PAPER, secondsText, star } from "./look.js";

/** Gems, time and announcements, in PixiJS over the three.js picture. */
export class Hud extends Container {
  readonly #score: Score;
  readonly #gem: Graphics;
  readonly #gems: Text;
  readonly #time: Text;
  readonly #title: Text;
  readonly #stars = new Container({ x: MIDDLE, y: MIDDLE - 110 });
  readonly #purse = new Container();
  readonly #clock = new Container({ x: MIDDLE + 40 });
  /** What the texts show: making one is slow, so it is done only on a change. */
  #shownGems = -1;
  #shownTenths = -1;

  constructor(score: Score, gemColor: string) {
    super();
    this.#score = score;
    this.#gem = new Graphics({ x: 42, y: 40 }).poly([-10, -13, 10, -13, 18, -3, 0, 17, -18, -3]).fill(gemColor);
    this.addChild(this.#purse, this.#clock, this.#stars);
    this.#purse.addChild(this.#gem.stroke({ color: INK, width: 4, join: "round" }));
    this.#gems = label(this.#purse, "", 70, 40, 28, PAPER, 0);
    this.#time = label(this.#clock, "", -8, 40, 34, PAPER, 1);
    label(this.#clock, `par ${score.par}`, 4, 44, 20, PAPER, 0);
    this.#title = label(this, score.title, MIDDLE, SIDE - 64, 44);
    this.update(0, 0);
  }

  /** Keeps the gems and the clock at the top of whatever shows. */
  place({ x, y }: Readonly<Rect>): void {
    this.#purse.position.set(x, y);
    this.#clock.y = y;
  }

  update(dt: number, age: number): void {
    const { gems, allGems, time, par } = this.#score;
    const { scale } = this.#gem;
    scale.set(gems > this.#shownGems && gems > 0 ? 1.7 : Math.max(scale.x - dt * 3, 1));
    if (gems !== this.#shownGems) this.#gems.text = `${gems} / ${allGems}`;
    if (Math.floor(time * 10) !== this.#shownTenths) this.#time.text = secondsText(time);
    this.#shownGems = gems;
    this.#shownTenths = Math.floor(time * 10);
    this.#time.tint = time > par ? 0xff9a8a : 0xffffff;
    this.#title.alpha = Math.max(Math.min((3.2 - age) * 2, 1), 0);
  }

  celebrate(tweens: Tweens): void {
    for (const [i, isWon] of starsOf(this.#score).entries()) {
      const award = this.#stars.addChild(new Container({ x: (i - 1) * 130, scale: 0 }));
      star(award, 0, 0, 46, isWon);
      label(award, ["Finished", "All gems", "Under par"][i], 0, 64, 20);
      tweens.to(award.scale, { x: 1, y: 1 }, { duration: 0.35, delay: i * 0.2, easing: easeOutBack });
    }
  }
}
