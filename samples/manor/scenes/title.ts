import { fade, type Graphics, pixelFont, Saves, Scene } from "greenroom-engine";
import { type Hint, hintFor } from "../../shared/hints.js";
import type { Game } from "../game.js";
import { CANDLES, planHouse, type RoomPlan, WIDTH } from "../house.js";
import { Night } from "../night.js";
import { drawCandle, drawGhost, drawGlow } from "../view/figures.js";

const HOW_TO_PLAY: Hint = {
  keyboard: "Arrows walk. Space flares. Press Enter.",
  gamepad: "The stick walks. A flares, and begins.",
  touch: "Tap to begin.",
  mouse: "Click to begin.",
};

/** The title, which also tells how the last night ended. */
export class Title extends Scene<Game, { ending: "won" | "lost" } | undefined> {
  #rooms: RoomPlan[] = [];
  #message = "";
  #record = "";

  override activate(): void {
    const { seconds, lit } = this.app.use(Night);
    const endings = {
      won: `The house sleeps. It took you ${Math.round(seconds)} seconds.`,
      lost: `The ghosts have you, with ${lit.size} of ${CANDLES} candles lit.`,
    };
    this.#message = this.args ? endings[this.args.ending] : "Light all six, and the ghosts will rest.";
    const slot = this.use(Saves).slot<{ seconds?: number }>("last-candle/record", { initial: {} });
    if (this.args?.ending === "won") {
      slot.update((record) => Object.assign(record, { seconds: Math.min(record.seconds ?? Infinity, seconds) }));
    }
    if (slot.value.seconds) this.#record = `Quickest night: ${Math.round(slot.value.seconds)} seconds`;
    this.#rooms = planHouse(this.random);
    this.scenes.preload("room", { args: { plan: this.#rooms[0] } });
  }

  override update(): void {
    if (!this.input.pressed("start")) return;
    this.app.use(Night).begin(this.#rooms);
    this.scenes.loadAndActivate("room", { args: { plan: this.#rooms[0] }, transition: fade() });
  }

  override draw(g: Graphics): void {
    const { age } = this;
    const { x, y, width, height } = this.app.display.visible;
    g.rect(x, y, width, height, "#0b0a1c", { gradient: "#261530" });
    drawGlow(g, WIDTH / 2, 190, 170 + 4 * Math.sin(age * 9), "#ff9d3c");
    for (let i = 0; i < 5; i++) {
      const turn = age * 0.5 + (i * 2 * Math.PI) / 5;
      drawGhost(g, WIDTH / 2 + 220 * Math.cos(turn), 195 + 45 * Math.sin(turn), -Math.cos(turn), age + i, 0.8);
    }
    drawCandle(g, WIDTH / 2, 232, true, age, 2.4);
    g.text(pixelFont, "LAST CANDLE", WIDTH / 2, 48, { size: 48, align: "center", color: "#ffe2ad" });
    g.text(pixelFont, this.#message, WIDTH / 2, 276, { align: "center", color: "#d9c7ee" });
    g.text(pixelFont, this.#record, WIDTH / 2, 104, { align: "center", color: "#d9c7ee" });
    g.text(pixelFont, hintFor(this.input, HOW_TO_PLAY), WIDTH / 2, 312, {
      align: "center",
      color: "#ffb765",
      alpha: 0.75 + Math.sin(age * 4) / 4,
    });
  }
}
