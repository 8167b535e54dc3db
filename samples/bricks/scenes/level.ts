import {
  easeOutBack,
  type Graphics,
  type Hasher,
  keepPresses,
  type Routine,
  Scene,
  type Sound,
} from "greenroom-engine";
import { GO_ON, hintFor } from "../../shared/hints.js";
import { keyName } from "../controls.js";
import type { Game } from "../game.js";
import { Arena } from "../rules/arena.js";
import type { LevelFile } from "../rules/bricks.js";
import type { ArenaEvent } from "../rules/events.js";
import { LEVEL_COUNT } from "../rules/field.js";
import type { Steering } from "../rules/paddle.js";
import { Tally } from "../rules/tally.js";
import { Save } from "../save.js";
import { Jukebox } from "../sound/jukebox.js";
import { drawArena } from "../view/arena-view.js";
import { type Art, cutArt, PICTURES } from "../view/art.js";
import { Flourish } from "../view/flourish.js";
import { Hud, headline } from "../view/hud.js";
import { GOLD, MUTED } from "../view/palette.js";
import { Framing, MIDDLE } from "../view/screen.js";
import { Aurora } from "../view/sky.js";
import { TRANSITIONS } from "../view/transitions.js";

export interface LevelArgs {
  /** From 0. */
  index: number;
  score: number;
  lives: number;
}

/** All five levels. It feeds input to the arena, and hands what happens there to the picture and the sound. */
export class Level extends Scene<Game, LevelArgs> {
  override touchActions = ["pause"];
  arena!: Arena;

  #file!: LevelFile;
  #art!: Art;
  #tune!: Sound;
  #flourish!: Flourish;
  #hud!: Hud;
  #framing!: Framing;
  readonly #steering: Steering = { axis: 0, target: undefined };
  readonly #banner = { text: "", size: 0 };
  #pointerX = 0;

  /** This may run long before the level is played, so of the args it reads only the index: its `loadKey`. */
  override async load(): Promise<void> {
    // Says that there is work besides the files, so that they fill only half of the bar.
    this.reportProgress(0);
    const level = this.assets.json<LevelFile>(`assets/levels/${this.args.index + 1}.json`);
    const files = await this.assets.all({ ...PICTURES, level });
    this.#file = files.level;
    this.#art = cutArt(files);
    this.#tune = await this.app.use(Jukebox).compose(this, files.level.music);
  }

  override activate(): void {
    const { index, score, lives } = this.args;
    this.arena = new Arena(this.#file, new Tally(score, lives), this.random, (event) => this.#hear(event));
    this.#flourish = new Flourish(this.random.fork("looks"), this.#art.glow);
    this.#framing = new Framing(this.app.display.safeArea);
    this.#hud = new Hud(this.#art, this.arena, index, this.#file.name);
    this.#pointerX = this.input.pointer.x;
    keepPresses(this.input, ["pause"]);
    // Not in `update`, since a phone may be turned while the level is paused.
    this.createPipeline({ name: "framing", priority: -1, draw: () => this.#aim() });
    this.app.use(Jukebox).music(this.#tune);
    this.app.use(Aurora).turn(this.#file.sky);
    if (index > 0) this.app.use(Save).progress.update((progress) => Object.assign(progress, { level: this.args }));
    if (index + 1 < LEVEL_COUNT) this.scenes.preload("level", { args: { ...this.args, index: index + 1 } });
  }

  override fixedUpdate(step: number): void {
    const { input, arena } = this;
    if (input.pressed("pause") && arena.state !== "won" && arena.state !== "lost") this.#pause();
    // On release, so that a finger can aim first.
    if (input.pressed("launch") || input.pointer.released) arena.launch();

    // Whichever moved last steers: the keys and stick, or the pointer.
    const steering = this.#steering;
    const { x } = input.pointer;
    steering.axis = input.axis("move");
    if (steering.axis !== 0) steering.target = undefined;
    else if (x !== this.#pointerX && !input.pointerOnUi) steering.target = this.#framing.toWorldX(x);
    this.#pointerX = x;

    // The step is 0 during a hit stop.
    if (step === 0) return;
    arena.advance(step, steering);
    this.#flourish.advance(step, arena);
  }

  override update(): void {
    this.#flourish.settle(this.clock.unscaledDt);
  }

  override draw(g: Graphics, blend: number): void {
    drawArena(g, this.#art, this.arena, this.#flourish, blend);
  }

  override drawUi(g: Graphics): void {
    this.#hud.draw(g, this.#framing);
    if (this.#banner.size > 1) headline(g, this.#banner.text, MIDDLE, 330, this.#banner.size, GOLD);
    if (this.arena.state === "serving") headline(g, `${this.#launchControl()} to launch`, MIDDLE, 380, 24, MUTED);
  }

  override hashState(hasher: Hasher): void {
    this.arena.hashState(hasher);
  }

  override describe(): string {
    const { state, tally, balls } = this.arena;
    return `Level ${this.args.index + 1}, ${state}. Score ${tally.score}, lives ${tally.lives}, balls ${balls.length}.`;
  }

  #aim(): void {
    this.#framing.aim(this.camera);
    this.#flourish.shake(this.camera);
  }

  #launchControl(): string {
    const { input } = this;
    return input.lastDevice === "keyboard" ? keyName(input.bindings("launch")[0]) : hintFor(input, GO_ON);
  }

  #hear(event: ArenaEvent): void {
    this.#flourish.hear(event);
    this.app.use(Jukebox).hear(event, this.#file.music.key);
    if (event.type === "break" && event.brick.kind === "bomb") this.clock.freeze(0.06);
    if (event.type === "miss") this.clock.freeze(0.25);
    if (event.type === "won" || event.type === "lost") this.coroutines.start(this.#end(event.type === "won"));
  }

  async #pause(): Promise<void> {
    const choice = await this.scenes.push("pause");
    // A restart is a fresh instance with the args that this one began with, so there is nothing to reset by hand.
    if (choice === "retry") this.restart({ transition: TRANSITIONS.retry });
    if (choice === "quit")
      this.scenes.loadAndActivate("main", { behaviour: "unload-first", transition: TRANSITIONS.quit });
  }

  *#end(isWon: boolean): Routine {
    const { index } = this.args;
    const { tally } = this.arena;
    const bonus = isWon ? 250 * tally.lives : 0;
    tally.score += bonus;
    this.#banner.text = isWon ? `CLEAR! +${bonus}` : "NO LIVES LEFT";
    this.tweens.to(this.#banner, { size: 48 }, { duration: 0.35, easing: easeOutBack });
    this.clock.scale = 0.4;
    yield 1.3;

    const { score, lives } = tally;
    if (isWon && index + 1 < LEVEL_COUNT) {
      // The default, "unload-after": both levels are drawn live during the transition.
      const args = { index: index + 1, score, lives };
      this.scenes.loadAndActivate("level", { args, transition: TRANSITIONS.nextLevel[index] });
    } else {
      const transition = isWon ? TRANSITIONS.won : TRANSITIONS.lost;
      this.scenes.loadAndActivate("gameOver", { args: { score, index, isWon }, behaviour: "unload-first", transition });
    }
  }
}
