import { crossfade, type Graphics, pixelFont } from "greenroom-engine";
import { GO_ON, hintFor } from "../../shared/hints.js";
import { type Match, nameOf, planetsWon, SHIP_COLORS } from "../game.js";
import { logbookOf } from "../logbook.js";
import { PLANETS } from "../planets.js";
import { caption, DIM } from "../view/hud.js";
import { Backdrop } from "./backdrop.js";

export class Result extends Backdrop<Match> {
  override load(): Promise<void> {
    return this.loadPlanet(PLANETS[1]);
  }

  override activate(): void {
    const outcome = planetsWon(this.args, 0) > planetsWon(this.args, 1) ? "won" : "lost";
    if (this.args.players === 1) logbookOf(this.app).update((logbook) => logbook[outcome]++);
  }

  override fixedUpdate(step: number): void {
    super.fixedUpdate(step);
    const { input } = this;
    if (input.pressed("confirm") || input.pressed("pause") || input.pointer.pressed) {
      this.scenes.loadAndActivate("main", { transition: crossfade({ duration: 0.6 }) });
    }
  }

  override drawUi(g: Graphics): void {
    const match = this.args;
    const winner = planetsWon(match, 0) > planetsWon(match, 1) ? 0 : 1;
    const { menuX: x, headingY, panelY } = this;
    caption(g, "MATCH WON BY", x, headingY + 52, 16, DIM);
    caption(g, nameOf(match, winner), x, headingY + 100, 64, SHIP_COLORS[winner]);
    this.drawPanel(g);
    for (let ship = 0; ship < 2; ship++) {
      caption(g, nameOf(match, ship), x + 40 + ship * 110, panelY + 26, 16, SHIP_COLORS[ship]);
    }
    for (let i = 0; i < match.scores.length; i++) {
      const pair = match.scores[i];
      const y = panelY + 62 + i * 38;
      g.text(pixelFont, PLANETS[i].name, x - 190, y, { size: 24, baseline: "middle" });
      for (let ship = 0; ship < 2; ship++) {
        caption(g, pair[ship], x + 40 + ship * 110, y, 24, pair[ship] > pair[1 - ship] ? SHIP_COLORS[ship] : DIM);
      }
    }
    caption(g, `${hintFor(this.input, GO_ON)} to go on`, x, panelY + 184, 16, DIM);
  }
}
