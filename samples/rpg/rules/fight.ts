import type { Random } from "greenroom-engine";
import { BUN_HEALS, MOST_HEALTH } from "./items.js";

/** A foe always shows what it will do next, so a fight is won by reading it. */
export type Intent = "nip" | "lunge" | "rest";
export type Choice = "strike" | "guard" | "eat";

interface Foe {
  name: string;
  health: number;
  nip: number;
  lunge: number;
  /** It goes round these. */
  habits: readonly Intent[];
}

const FOES = {
  rat: { name: "Fat rat", health: 15, nip: 2, lunge: 6, habits: ["nip", "lunge", "rest"] },
  bat: { name: "Cave bat", health: 20, nip: 3, lunge: 7, habits: ["nip", "nip", "lunge"] },
  king: {
    name: "Rat King",
    health: 52,
    nip: 4,
    lunge: 11,
    habits: ["nip", "lunge", "nip", "nip", "lunge", "lunge", "rest"],
  },
} satisfies Record<string, Foe>;

export type FoeKind = keyof typeof FOES;

export interface Fighter {
  health: number;
  power: number;
  armour: number;
  buns: number;
}

/** The rules of one battle. It knows nothing of pictures or time. */
export class Fight {
  readonly foe: Foe;
  readonly hero: Fighter;
  foeHealth: number;
  turn = 0;
  /** After a lunge that met a guard: the foe loses its turn, and takes double. */
  isReeling = false;
  isGuarding = false;

  constructor(kind: FoeKind, hero: Fighter) {
    this.foe = FOES[kind];
    this.hero = { ...hero };
    this.foeHealth = this.foe.health;
  }

  get intent(): Intent | "reel" {
    return this.isReeling ? "reel" : this.foe.habits[this.turn % this.foe.habits.length];
  }

  /** The hero's half of a turn. Returns the harm done, or the health gained. */
  act(choice: Choice, random: Random): number {
    const { hero } = this;
    this.isGuarding = choice === "guard";
    if (choice === "guard") return 0;
    if (choice === "eat") {
      const gain = Math.min(BUN_HEALS, MOST_HEALTH - hero.health);
      hero.buns--;
      hero.health += gain;
      return gain;
    }
    const harm = (hero.power + random.int(0, 1)) * (this.isReeling ? 2 : 1);
    this.foeHealth = Math.max(0, this.foeHealth - harm);
    return harm;
  }

  /** The foe's half. Returns the harm done. */
  answer(): number {
    const { intent, hero } = this;
    this.isReeling = intent === "lunge" && this.isGuarding;
    if (intent !== "reel") this.turn++;
    if (intent === "reel" || intent === "rest" || this.isReeling) return 0;
    const harm = this.isGuarding ? 1 : Math.max(1, this.foe[intent] - hero.armour);
    hero.health = Math.max(0, hero.health - harm);
    return harm;
  }
}
