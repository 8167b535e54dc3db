import { entryOf } from "./chance.js";
import type { Choice } from "./choices.js";
import type { Sight } from "./sight.js";

/** These bound what is remembered of one scene. */
const MOST_SPOTS = 32;
const MOST_CASES = 2000;
/** What an arrival counts as, in frames, so that a scene which cannot be stayed in does not seem neglected for ever. */
const ARRIVAL = 30;
/** How many times a menu's share of the frames a scene with play in it gets, and one that is only clicked blindly. */
const APPETITE = { play: 10, blind: 3 };
/** A way to a scene is worth this much less for each scene between. */
const DISTANCE = 0.85;

/** What one choice has done. */
export interface Habit {
  tries: number;
  /** How often a scene change followed, and the scene of the latest. */
  exits: number;
  leadsTo: Lore | undefined;
  effects: number;
}

/** What has been learnt of one scene, over all runs. */
export class Lore {
  /** The clicks that have done something. */
  readonly spots: Choice[] = [];
  /** The files that were asked for on the way to it, and how often one of them has been made to fail. */
  readonly loads = new Set<string>();
  cuts = 0;
  arrivals = 0;
  frames = 0;
  /** It reads an axis, or its state runs by itself, so how long a key is held matters. */
  isLively = false;
  /** It is lively, and reads enough to be more than a menu. */
  isPlay = false;
  #isBlind = false;
  readonly #habits = new Map<string, Habit>();
  readonly #cases = new Map<string, Habit>();
  readonly #next = new Set<Lore>();

  /** How little it has been played, for its kind. */
  get need(): number {
    const appetite = this.isPlay ? APPETITE.play : this.#isBlind ? APPETITE.blind : 1;
    return appetite / (this.frames + (this.arrivals + 1) * ARRIVAL);
  }

  /** The greatest need among it and the scenes that known moves lead on to, without coming back through `from`. */
  needBeyond(from?: Lore): number {
    const worths = new Map<Lore, number>([[this, 1]]);
    let need = 0;
    for (const [lore, worth] of worths) {
      need = Math.max(need, lore.need * worth);
      for (const next of lore.#next) if (next !== from && !worths.has(next)) worths.set(next, worth * DISTANCE);
    }
    return need;
  }

  see({ buttons, readsAxis, menuKeys, widgets }: Sight): void {
    const reads = buttons.filter(({ isRead }) => isRead).length;
    this.isLively ||= readsAxis;
    this.isPlay ||= this.isLively && menuKeys.length === 0 && (readsAxis || reads > 2);
    this.#isBlind = reads + widgets.length === 0;
  }

  /** Of a choice in general. */
  habit(name: string): Habit {
    return entryOf(this.#habits, name, untried);
  }

  /** Of a choice in one state, such as with the cursor on one line of a menu. */
  habitIn(name: string, state: string): Habit {
    const key = `${name} in ${state}`;
    return (
      this.#cases.get(key) ?? (this.#cases.size < MOST_CASES ? entryOf(this.#cases, key, untried) : this.habit(name))
    );
  }

  /** `leadsTo` is the scene that followed, if one has yet. */
  learn(name: string, state: string, hasLeft: boolean, leadsTo: Lore | undefined, hasEffect: boolean): void {
    for (const habit of new Set([this.habit(name), this.habitIn(name, state)])) {
      habit.tries++;
      if (hasLeft) habit.exits++;
      else if (hasEffect) habit.effects++;
      habit.leadsTo = leadsTo ?? habit.leadsTo;
    }
    const { tries, exits } = this.habit(name);
    if (leadsTo && exits > 1 && exits > tries / 8) this.#next.add(leadsTo);
  }

  /** Keeps two ways to any one scene, and in place of the least useful spot once there are too many. */
  keepSpot(spot: Choice, leadsTo: Lore | undefined): void {
    const { spots } = this;
    const alike = spots.filter(({ name }) => name === spot.name || (leadsTo && this.habit(name).leadsTo === leadsTo));
    if (alike.length > +!!leadsTo) return;
    spots.sort((a, b) => usefulnessOf(this.habit(b.name)) - usefulnessOf(this.habit(a.name)));
    spots.splice(MOST_SPOTS - 1, 1);
    spots.push(spot);
    this.#habits.set(spot.name, { tries: 1, exits: +!!leadsTo, leadsTo, effects: +!leadsTo });
  }
}

/** From 0 to 1. What has not been tried gets the benefit of the doubt. */
export function usefulnessOf({ tries, exits, effects }: Habit): number {
  return (exits + effects + 1) / (tries + 1);
}

function untried(): Habit {
  return { tries: 0, exits: 0, leadsTo: undefined, effects: 0 };
}
