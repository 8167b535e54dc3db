import { easeOutBack, type Graphics, type Hasher, Polygon, Scene } from "greenroom-engine";
import type { Game } from "../game.js";
import { Band } from "../sound/band.js";
import { type Art, loadArt } from "../view/art.js";
import { GOLD, panel, write } from "../view/style.js";

const ARROW = new Polygon([-4, -4, 4, -4, 0, 0]);
const SPEAKERS = {
  frog: { name: "Fern", clip: "frog", voice: 1.4, portrait: { scale: 2, originX: 0.55, originY: 0.7 } },
  drizzle: { name: "Old Drizzle", clip: "sulk", voice: 0.5, portrait: {} },
};

/** An overlay that says its text a word at a time, a line of it to a page. The level stands still beneath. */
export class Dialogue extends Scene<Game, { speaker: keyof typeof SPEAKERS; text: string }> {
  override isOverlay = true;

  #art!: Art;
  #pages: string[] = [];
  #unsaid: string[] = [];
  #said = "";
  readonly #box = { y: -60 };

  override async load(): Promise<void> {
    this.#art = await loadArt(this.assets);
  }

  override activate(): void {
    this.#pages = this.args.text.split("\n");
    this.#turnPage();
    this.tweens.to(this.#box, { y: 22 }, { duration: 0.25, easing: easeOutBack });
    this.timers.every(0.07, () => this.#say(1));
  }

  override fixedUpdate(): void {
    // The wait keeps a jump that was pressed on the way in from skipping the first words.
    if (!this.input.pressed("next") || this.age < 0.25) return;
    if (this.#unsaid.length > 0) this.#say(Infinity);
    else this.#turnPage();
  }

  override drawUi(g: Graphics): void {
    const { name, clip, portrait } = SPEAKERS[this.args.speaker];
    const { frames } = this.#art.cast.clips[clip];
    const { y } = this.#box;
    panel(g, 10, y, 300, 60);
    g.rect(15, y + 5, 56, 50, "#5b4578", { radius: 2 });
    g.sprite(frames[Math.floor(this.age * 4) % frames.length], 43, y + 30, portrait);
    write(g, name, 78, y + 6, { color: GOLD });
    write(g, this.#said, 78, y + 18, { wrapWidth: 224, lineHeight: 1.4 });
    const tip = y + 55 + Math.sin(this.age * 8);
    if (this.#unsaid.length === 0) g.polygon(ARROW, GOLD, { x: 301, y: tip });
  }

  override hashState(hasher: Hasher): void {
    hasher.add(this.#said);
  }

  override describe(): string {
    return `${SPEAKERS[this.args.speaker].name}: ${this.#said}`;
  }

  #say(words: number): void {
    if (this.#unsaid.length === 0) return;
    this.#said += `${this.#unsaid.splice(0, words).join(" ")} `;
    this.app.use(Band).play("word", SPEAKERS[this.args.speaker].voice);
  }

  #turnPage(): void {
    const page = this.#pages.shift();
    if (page === undefined) return void this.close();
    this.#said = "";
    this.#unsaid = page.split(" ");
  }
}
