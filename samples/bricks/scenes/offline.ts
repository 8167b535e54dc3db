import { column, label, Scene, Widgets } from "greenroom-engine";
import type { Game } from "../game.js";
import { menuButton } from "./menu.js";

/** Under "unload-first" a failed load leaves no scene, and the engine enters this one. It loads no files of its own. */
export class Offline extends Scene<Game> {
  override activate(): void {
    const again = menuButton(this, "Try again", () => this.scenes.loadAndActivate("main"));
    this.use(Widgets).add(column([label("The bricks did not arrive"), again], { gap: 20 }), { focus: true });
  }
}
