import { column, type Graphics, label, row, Scene, textField, type Widget, Widgets } from "greenroom-engine";
import type { Game } from "../game.js";
import { START_LIVES } from "../rules/field.js";
import { Save, TABLE_LENGTH } from "../save.js";
import { Jukebox } from "../sound/jukebox.js";
import { PICTURES } from "../view/art.js";
import { CONFETTI } from "../view/flourish.js";
import { headline } from "../view/hud.js";
import { GOLD, INK, MUTED, RAINBOW, ROSE } from "../view/palette.js";
import { Particles } from "../view/particles.js";
import { MIDDLE } from "../view/screen.js";
import { TRANSITIONS } from "../view/transitions.js";
import { menuButton } from "./menu.js";

/** The end of a game, won or lost at the level `index`: first the player's name, then the best scores. */
export class GameOver extends Scene<Game, { score: number; index: number; isWon: boolean }> {
  #fireworks!: Particles;

  override async load(): Promise<void> {
    this.#fireworks = new Particles(this.random, await this.assets.texture(PICTURES.glow));
  }

  override activate(): void {
    const jukebox = this.app.use(Jukebox);
    jukebox.music(jukebox.titleTune);
    // The level that was preloaded will not be played now.
    this.scenes.unload("level");
    this.app.use(Save).progress.clear();
    if (this.args.isWon) {
      const { random } = this;
      this.timers.every(0.25, () => {
        const { x, width } = this.app.display.visible;
        this.#fireworks.emit(CONFETTI, random.range(x, x + width), random.range(40, 240), random.pick(RAINBOW), 30);
      });
    }

    const submit = (): void => this.#showTable(field.text.trim() || field.placeholder);
    const field = textField({ id: "name", placeholder: "Player", maxLength: 10, onSubmit: submit });
    const form = [label("Your name", { color: MUTED }), field, menuButton(this, "Save", submit)];
    this.use(Widgets).add(column(form, { panel: true, width: 360 }), { y: 40, focus: true });
  }

  override fixedUpdate(step: number): void {
    this.#fireworks.advance(step);
  }

  override draw(g: Graphics, blend: number): void {
    this.#fireworks.draw(g, blend);
  }

  override drawUi(g: Graphics): void {
    const { isWon, score } = this.args;
    headline(g, isWon ? "VICTORY!" : "GAME OVER", MIDDLE, 80, 72, isWon ? GOLD : ROSE);
    headline(g, `${score} points`, MIDDLE, 146, 32, INK);
  }

  override describe(): string {
    const best = this.app.use(Save).best.value.map(({ name, score }) => `${name} ${score}`);
    return `The game ended with ${this.args.score} points. Best scores: ${best.join(", ") || "none"}.`;
  }

  #showTable(name: string): void {
    const { score, index, isWon } = this.args;
    const save = this.app.use(Save);
    const place = save.addScore({ name, score });
    const lines = Array.from({ length: TABLE_LENGTH }, (_, i): Widget => {
      const entry = save.best.value.at(i);
      const color = i === place ? GOLD : entry ? INK : MUTED;
      const who = label(`${i + 1}.  ${entry?.name ?? "-"}`, { color, align: "left", grow: 1 });
      return row([who, label(`${entry?.score ?? ""}`, { color })]);
    });

    const args = { index: isWon ? 0 : index, score: 0, lives: START_LIVES };
    const buttons = row([
      menuButton(this, isWon ? "Play again" : `Try level ${index + 1} again`, () =>
        this.scenes.loadAndActivate("level", { args, transition: TRANSITIONS.playAgain }),
      ),
      menuButton(this, "Title", () => this.scenes.loadAndActivate("main", { transition: TRANSITIONS.toTitle })),
    ]);
    const table = column([label("BEST SCORES", { size: 16, color: MUTED }), column(lines, { gap: 4 }), buttons], {
      panel: true,
      width: 460,
    });
    const widgets = this.use(Widgets);
    widgets.clear();
    widgets.add(table, { y: 80, focus: true });
  }
}
