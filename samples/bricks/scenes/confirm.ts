import { column, type Graphics, label, row, Scene, Widgets } from "greenroom-engine";
import { fillScreen } from "../../shared/screen.js";
import type { Game } from "../game.js";
import { MUTED, NIGHT } from "../view/palette.js";
import { menuButton } from "./menu.js";

/** A question that any scene can ask: `if (await this.scenes.push("confirm", { args })) …`. */
export class Confirm extends Scene<Game, { question: string; detail: string }, boolean> {
  override isOverlay = true;

  override activate(): void {
    const no = menuButton(this, "No", () => this.close(false));
    const yes = menuButton(this, "Yes", () => this.close(true));
    no.width = yes.width = 170;
    const lines = [label(this.args.question, { size: 32 }), label(this.args.detail, { size: 16, color: MUTED })];
    const dialogue = column([...lines, row([no, yes])], { panel: true, gap: 16, width: 440 });
    this.use(Widgets).add(dialogue, { focus: true, onCancel: () => this.close(false) });
  }

  override drawUi(g: Graphics): void {
    fillScreen(g, this.app.display, NIGHT, 0.7);
  }
}
