import { button, column, type Graphics, label, Scene, Widgets } from "greenroom-engine";
import { fillScreen } from "./screen.js";

/**
 * A pause menu for any game that has an action "pause", in that game's theme. The scene below stands still and awaits
 * the choice: `if ((await this.scenes.push("pause")) === "quit") …`. The args can give that choice another name.
 */
export class Pause extends Scene<unknown, { quit: string } | undefined, "resume" | "quit"> {
  override isOverlay = true;

  override activate(): void {
    const widgets = this.use(Widgets);
    const { size, focus } = widgets.theme;
    const resume = (): unknown => this.close("resume");
    // Tall enough for a finger.
    const height = 3 * size;
    const menu = [
      label("Paused", { size: 2 * size, color: focus }),
      button("Resume", resume, { id: "resume", height }),
      button(this.args?.quit ?? "Quit to title", () => this.close("quit"), { id: "quit", height }),
    ];
    widgets.add(column(menu, { panel: true, width: 14 * size }), { focus: true, onCancel: resume });
  }

  override update(): void {
    if (this.input.pressed("pause")) this.close("resume");
  }

  override drawUi(g: Graphics): void {
    fillScreen(g, this.app.display, "#000", 0.5);
  }
}
