import {
  type Button,
  column,
  type Graphics,
  label,
  nextPress,
  row,
  Scene,
  type Slider,
  Sounds,
  slider,
  type Widget,
  Widgets,
} from "greenroom-engine";
import { fillScreen } from "../../shared/screen.js";
import { ACTIONS, type Action, keyName } from "../controls.js";
import type { Game } from "../game.js";
import { Save } from "../save.js";
import { Jukebox } from "../sound/jukebox.js";
import { GOLD, NIGHT } from "../view/palette.js";
import { menuButton } from "./menu.js";

/** Pushed by the title and by the pause menu, and knows neither. */
export class Settings extends Scene<Game> {
  override isOverlay = true;
  readonly #keys = new Map<Action, Button>();

  override activate(): void {
    const menu = [
      label("SETTINGS", { size: 32, color: GOLD }),
      this.#volume("Music", "music"),
      this.#volume("Effects", "effects"),
      this.#key("Move left", "left"),
      this.#key("Move right", "right"),
      this.#key("Launch", "launch"),
      this.#key("Pause", "pause"),
      menuButton(this, "Done", () => this.close()),
    ];
    this.use(Widgets).add(column(menu, { panel: true, width: 500, gap: 8 }), {
      focus: true,
      onCancel: () => this.close(),
    });
    this.#showKeys();
  }

  override drawUi(g: Graphics): void {
    fillScreen(g, this.app.display, NIGHT, 0.6);
  }

  #volume(text: string, name: "music" | "effects"): Slider {
    const bus = this.app.use(Sounds).bus(name);
    const onChange = (volume: number): void => {
      bus.volume = volume;
      this.app.use(Save).storeSettings();
      this.app.use(Jukebox).play("click");
    };
    return slider(text, { value: bus.volume, step: 0.1, onChange });
  }

  #key(text: string, action: Action): Widget {
    const key = menuButton(this, action, async () => {
      key.text = "Press a key";
      const code = await nextPress(this.input);
      // A click or a tap backs out, and so does Escape, unless it is being given back to the pause menu.
      if (code !== "Pointer" && (code !== "Escape" || action === "pause")) this.#rebind(action, code);
      this.#showKeys();
    });
    key.width = 240;
    this.#keys.set(action, key);
    return row([label(text, { align: "left", grow: 1 }), key]);
  }

  /** An action that had this key gets the old one in exchange, so that no key does two things and none goes without. */
  #rebind(action: Action, code: string): void {
    const [old] = this.input.bindings(action);
    for (const other of Object.keys(ACTIONS)) {
      const swapped = this.input.bindings(other).map((bound) => (bound === code ? old : bound === old ? code : bound));
      this.input.bind(other, swapped);
    }
    this.app.use(Save).storeSettings();
  }

  #showKeys(): void {
    for (const [action, key] of this.#keys) key.text = keyName(this.input.bindings(action)[0]);
  }
}
