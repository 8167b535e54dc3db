import { clamp, column, easeOutBounce, type Graphics, Scene, Widgets } from "greenroom-engine";
import type { Game } from "../game.js";
import { START_LIVES } from "../rules/field.js";
import { Save } from "../save.js";
import { Jukebox } from "../sound/jukebox.js";
import { type Art, cutArt, PICTURES } from "../view/art.js";
import { headline } from "../view/hud.js";
import { GOLD, MUTED, NIGHT, RAINBOW } from "../view/palette.js";
import { MIDDLE } from "../view/screen.js";
import { Aurora, createSky } from "../view/sky.js";
import { TRANSITIONS } from "../view/transitions.js";
import type { LevelArgs } from "./level.js";
import { menuButton } from "./menu.js";

/** The width of the logo with its margins. */
const LOGO_ROOM = 820;

export class Title extends Scene<Game> {
  #art!: Art;
  #logo: string[] = [];
  #best = "";

  override async load(): Promise<void> {
    const files = await this.assets.all({ ...PICTURES, logo: "assets/logo.txt" });
    this.#art = cutArt(files);
    this.#logo = files.logo.trim().split("\n");
    createSky(this);
  }

  override activate(): void {
    const jukebox = this.app.use(Jukebox);
    jukebox.music(jukebox.titleTune);
    this.app.use(Aurora).turn({ r: 0.15, g: 0.85, b: 0.7 });
    // After a game that was quit, the level that it preloaded will not be played.
    this.scenes.unload("level");
    const save = this.app.use(Save);
    const [best] = save.best.value;
    if (best) this.#best = `Best: ${best.score} by ${best.name}`;

    const { level } = save.progress.value;
    const menu = [
      ...(level ? [menuButton(this, "Continue", () => this.#play(level))] : []),
      menuButton(this, "Play", () => this.#play({ index: 0, score: 0, lives: START_LIVES })),
      menuButton(this, "Settings", () => this.scenes.push("settings")),
    ];
    this.use(Widgets).add(column(menu, { width: 240 }), { y: 84, focus: true });
  }

  /** "unload-first" frees the title before the level loads. Meanwhile the loading scene shows, over the same sky. */
  #play(args: LevelArgs): void {
    this.scenes.loadAndActivate("level", {
      args,
      behaviour: "unload-first",
      transition: TRANSITIONS.start,
    });
  }

  override update(): void {
    this.camera.zoom = Math.min(this.app.display.safeArea.width / LOGO_ROOM, 1);
  }

  /** The logo's bricks fall into place, and then a ripple runs along them. */
  override draw(g: Graphics): void {
    const { body, gloss } = this.#art.brick;
    for (const [row, line] of this.#logo.entries()) {
      for (let place = 0; place < line.length; place++) {
        if (line[place] !== "#") continue;
        const landed = easeOutBounce(clamp((this.age - place * 0.012 - (6 - row) * 0.04) / 0.7, 0, 1));
        const x = MIDDLE + (place - (line.length - 1) / 2) * 23;
        const y = 92 + row * 21 - 260 * (1 - landed) + 3 * Math.sin(this.age * 2 - place * 0.25);
        g.sprite(body, x, y + 6, { width: 24, height: 22, tint: NIGHT, alpha: 0.6 });
        g.sprite(body, x, y, { width: 24, height: 22, tint: RAINBOW[row] });
        g.sprite(gloss, x, y, { width: 24, height: 22 });
      }
    }
  }

  override drawUi(g: Graphics): void {
    headline(g, this.#best, MIDDLE, 470, 16, GOLD);
    headline(g, "Play with keys, mouse, touch or a gamepad", MIDDLE, 512, 16, MUTED);
  }
}
