import type { Random } from "greenroom-engine";

export const FULL_FLAME = 6;
export const FULL_GLOOM = 12;
export const BLAZE_PRICE = 15;

export type Move = "flare" | "blaze" | "shelter";

/** The harm that one side did, and the words that tell of it. */
export interface Turn {
  harm: number;
  words: string;
}

/** What the cloud does, round and round. The pause before the downpour is the player's warning. */
const WEATHER: Turn[] = [
  { harm: 1, words: "Old Drizzle drips on you." },
  { harm: 0, words: "He swells up, darker and darker..." },
  { harm: 4, words: "A DOWNPOUR!" },
];

/** The rules of the battle. */
export class Duel {
  flame = FULL_FLAME;
  gloom = FULL_GLOOM;
  coins: number;
  #round = 0;

  constructor(coins: number) {
    this.coins = coins;
  }

  get isDownpourNext(): boolean {
    return this.#round % WEATHER.length === WEATHER.length - 1;
  }

  wicksTurn(move: Move, random: Random): Turn {
    if (move === "shelter") return { harm: 0, words: "Wick ducks under the scarf." };
    const harm = move === "blaze" ? 5 : random.int(2, 3);
    if (move === "blaze") this.coins -= BLAZE_PRICE;
    this.gloom = Math.max(this.gloom - harm, 0);
    return { harm, words: move === "blaze" ? "Wick blazes like gold!" : "Wick flares up!" };
  }

  cloudsTurn(against: Move): Turn {
    const weather = WEATHER[this.#round++ % WEATHER.length];
    if (against === "shelter" && weather.harm > 0) return { harm: 0, words: "The rain rolls right off!" };
    this.flame = Math.max(this.flame - weather.harm, 0);
    return weather;
  }
}
