import {
  button,
  type Graphics,
  type Hasher,
  pixelate,
  type Routine,
  row,
  Scene,
  type Widget,
  Widgets,
} from "greenroom-engine";
import { BLAZE_PRICE, Duel, type Move } from "../duel.js";
import type { Game } from "../game.js";
import { Band } from "../sound/band.js";
import { Arena } from "../view/arena.js";
import { loadCape } from "../view/cape.js";

export interface BattleResult {
  outcome: "won" | "lost" | "fled";
  /** What is left after paying for blazes. */
  coins: number;
}

/** A turn-based fight, pushed over the level. It knows nothing of the level, and only hands back a result. */
export class Battle extends Scene<Game, { coins: number }, BattleResult> {
  duel!: Duel;
  /** Whether the menu is up. */
  isChoosing = false;

  #arena!: Arena;

  override async load(): Promise<void> {
    this.duel = new Duel(this.args.coins);
    this.#arena = new Arena(this, await loadCape(this));
  }

  override activate(): void {
    this.app.use(Band).music("battle");
    this.coroutines.start(this.#fight());
  }

  override drawUi(g: Graphics): void {
    this.#arena.drawUi(g, this.duel);
  }

  override hashState(hasher: Hasher): void {
    hasher.add(this.duel);
  }

  override describe(): string {
    return `${this.#arena.words} Flame: ${this.duel.flame}. Gloom: ${this.duel.gloom}.`;
  }

  *#fight(): Routine {
    const { duel } = this;
    const arena = this.#arena;
    arena.words = "Old Drizzle blocks the way!";
    while (duel.flame > 0) {
      const move = yield* this.#choose();
      if (move === "run") return this.#finish("fled");
      yield* arena.showWicksTurn(move, () => duel.wicksTurn(move, this.random));
      if (duel.gloom === 0) {
        yield* arena.showVictory();
        return this.#finish("won");
      }
      yield* arena.showCloudsTurn(duel.cloudsTurn(move), duel);
    }
    this.#finish("lost");
  }

  *#choose(): Routine<Move | "run"> {
    let choice: Move | "run" | undefined;
    const option = (text: string, move: Move | "run", enabled = true): Widget =>
      button(text, () => (choice = move), { id: move, enabled, width: move === "blaze" ? 84 : 68, height: 18 });
    const menu = row([
      option("Flare", "flare"),
      option(`Blaze: ${BLAZE_PRICE} coins`, "blaze", this.duel.coins >= BLAZE_PRICE),
      option("Shelter", "shelter"),
      option("Run", "run"),
    ]);
    this.use(Widgets).add(menu, { y: 74, focus: true });
    this.isChoosing = true;
    while (!choice) yield;
    this.isChoosing = false;
    menu.remove();
    return choice;
  }

  #finish(outcome: BattleResult["outcome"]): void {
    this.close({ outcome, coins: this.duel.coins }, { transition: pixelate({ size: 12, duration: 0.5 }) });
  }
}
