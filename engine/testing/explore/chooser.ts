import { clamp } from "../../core/math.js";
import type { Random } from "../../core/random.js";
import { anySize, entryOf, pickByWeight } from "./chance.js";
import { type Choice, choicesIn, POINTER } from "./choices.js";
import type { News } from "./frontier.js";
import { type Habit, Lore, usefulnessOf } from "./lore.js";
import { drawBadNetwork, drawCut, drawMood, drawTempo, plainMood, timeAct } from "./mood.js";
import { type Move, network, wait } from "./move.js";
import type { Glance, Sight } from "./sight.js";

/** Chooses the moves of every run, and learns from what they do. */
export class Chooser {
  readonly #random: Random;
  /** By the name of the top scene. */
  readonly #lore = new Map<string, Lore>();
  readonly #loads = new Set<string>();
  /** The ways out that this run does without, so that some runs never pause and some never quit. */
  readonly #shunned = new Map<Habit, boolean>();
  #mood = plainMood(0);
  /** Moves that come before any new choice. */
  #due: Move[] = [];
  /** The frames from which every choice is to be tried once, in turn. */
  #sweeps: number[] = [];
  #isInsisting = false;
  /** The choice behind the latest move. */
  #chosen: string | undefined;
  /** As of the latest look. */
  #seen!: Glance;
  #state = "";
  #held: string[] = [];
  #isNetworkClear = false;
  /** A scene is stayed in for this many moves without news, and one with play in it up to this frame. */
  #patience = 0;
  #stayUntil = 0;
  #dullMoves = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Whether the next move is settled, whatever there is to see. */
  get hasDecided(): boolean {
    return this.#due.length > 0;
  }

  /** For a run that stands where others have taken it, and is to try that scene out. */
  begin(glance: Glance, { state }: News, isInPassing: boolean): void {
    this.#shunned.clear();
    this.#mood = plainMood(0);
    this.#due = [];
    this.#isNetworkClear = false;
    this.#seen = glance;
    this.#state = state;
    this.#arrive(glance, isInPassing);
  }

  /** After a change has failed: makes the same move again, then plays plainly, and now and then tries everything. */
  insist({ act, hold, rest }: Move): void {
    const again = { act, hold, rest };
    this.#mood = plainMood(Infinity);
    this.#isInsisting = true;
    this.#due = [network(), again, { ...again, rest: 60 }, again];
    this.#sweeps = [0, 400, 900].map((frames) => this.#seen.frames + frames);
    this.#chosen = undefined;
    this.#patience = this.#stayUntil = 0;
    this.#shunned.clear();
  }

  /** Ends that. */
  relax(): void {
    this.#mood.movesLeft = 0;
    this.#due = [];
    this.#sweeps = [];
    this.#isInsisting = false;
  }

  next(sight: Sight): Move {
    const random = this.#random;
    const lore = this.#loreOf(this.#seen);
    const due = this.#due.shift();
    for (const name of sight.loads) {
      this.#loads.add(name);
      if (this.#chosen === undefined) lore.loads.add(name);
    }
    if (due) return due;
    this.#chosen = undefined;
    lore.see(sight);
    const opening = this.#mood.movesLeft-- <= 0 && this.#changeMood(lore);
    if (opening) return opening;

    const stays = this.#dullMoves < this.#patience || (lore.isPlay && this.#seen.frames < this.#stayUntil);
    const choices = [...choicesIn(sight, random), ...lore.spots];
    if (this.#seen.frames >= this.#sweeps[0]) {
      this.#sweeps.shift();
      const likeliest = choices.toSorted((a, b) => lore.habit(b.name).exits - lore.habit(a.name).exits);
      this.#due = likeliest.map((choice) => ({ act: choice.act(), hold: 1, rest: 1 }));
      return this.next(sight);
    }
    const choice = pickByWeight(random, choices, (one) => this.#weigh(one, lore, stays));
    const move = timeAct(random, this.#mood, choice.act(), sight.menuKeys.length > 0);
    const isLong = move.hold > 3;
    this.#chosen = choice.name;
    if (isLong || this.#held.length > 0) this.#holdSome(move, choices, lore);
    const { leadsTo, exits, tries } = lore.habit(choice.name);
    if (
      !this.#isInsisting &&
      leadsTo &&
      exits > tries / 2 &&
      random.chance(leadsTo.loads.size / (leadsTo.loads.size + 1 + leadsTo.cuts) / 2)
    ) {
      leadsTo.cuts++;
      this.#isNetworkClear = false;
      this.#due = [move];
      return { ...network(), act: drawCut(random, [random.pick([...leadsTo.loads])]) };
    }
    if (move.act.type !== "wait" && choice.weight > 0.05 && random.chance(stays && !isLong ? 0.25 : 0.08)) {
      this.#due = Array.from({ length: anySize(random, 2, isLong ? 6 : 30) }, () => move);
    }
    return move;
  }

  /** Takes in what the moves since the last look have done. Returns whether their choice was new in that scene. */
  learn({ act }: Move, glance: Glance, { isNew, hasEffect, isRestless, state }: News): boolean {
    const before = this.#seen;
    const lore = this.#loreOf(before);
    const next = glance.arrivals > before.arrivals ? this.#loreOf(glance) : undefined;
    const chosen = before.isChanging ? undefined : this.#chosen;
    lore.frames += glance.frames - before.frames;
    lore.isLively ||= isRestless && !next;
    if (chosen) lore.learn(chosen, this.#state, !!next || glance.isChanging, next, hasEffect);
    if (chosen === POINTER && act.type === "point" && (next || hasEffect)) {
      lore.keepSpot({ name: `(${act.at.x}, ${act.at.y})`, weight: 0.5, act: () => act }, next);
    }
    this.#seen = glance;
    this.#state = state;
    this.#dullMoves = isNew ? 0 : this.#dullMoves + 1;
    if (next) {
      next.arrivals++;
      // A player who is hammering on a key sometimes goes on in the next scene.
      if (this.#random.chance(0.85)) this.#due = [];
      this.#arrive(glance, true);
    }
    return chosen !== undefined && lore.habit(chosen).tries === 1;
  }

  /** Gives the move that the new mood opens with, if it has one. */
  #changeMood({ isLively }: Lore): Move | undefined {
    const random = this.#random;
    const wasClear = this.#isNetworkClear;
    this.#mood = drawMood(random, isLively);
    this.#isNetworkClear = this.#loads.size === 0 || random.chance(0.6);
    if (!this.#isNetworkClear) return { ...network(), act: drawBadNetwork(random, this.#loads) };
    if (!wasClear && this.#loads.size > 0) return network();
    return this.#mood.longest > 100 && random.chance(0.1) ? wait(anySize(random, 300, 2000)) : undefined;
  }

  #weigh({ name, weight }: Choice, lore: Lore, stays: boolean): number {
    const random = this.#random;
    const habit = lore.habit(name);
    const here = lore.isPlay ? habit : lore.habitIn(name, this.#state);
    const liking = entryOf(this.#mood.likings, name, () => random.pick([0.05, 1, 1, 1, 4]));
    const curiosity = 1 + 4 / (1 + habit.tries) + 2 / (1 + here.tries);
    const interest = weight * liking * curiosity * (usefulnessOf(habit) + (name.startsWith("(") ? 0.02 : 0.25));
    const { tries, exits } = here.tries > 0 || habit.exits < habit.tries * 0.9 ? here : habit;
    if (exits <= tries / 2) return interest;
    const isShunned = entryOf(this.#shunned, habit, () => random.chance(0.2)) && this.#dullMoves < this.#patience + 10;
    if (stays || isShunned) return interest * (0.003 + (1 - exits / tries) ** 2);
    return interest * clamp(((here.leadsTo?.needBeyond(lore) ?? lore.need * 2) / lore.need) ** 2, 0.3, 30);
  }

  /** Keeps a key or two down across moves, as one does to run and jump, or to walk aslant. */
  #holdSome(move: Move, choices: Choice[], lore: Lore): void {
    const random = this.#random;
    if (random.chance(0.25)) {
      const isSteady = ({ name, weight }: Choice): boolean => {
        const { exits, tries } = lore.habit(name);
        return weight === 1 && exits <= tries * 0.3;
      };
      const acts = random.shuffle(choices.filter(isSteady)).map((choice) => choice.act());
      this.#held = acts.flatMap((act) => (act.type === "press" ? act.code : [])).slice(0, random.pick([0, 1, 1, 2]));
    }
    const held = [...new Set(this.#held)].filter((code) => move.act.type !== "press" || code !== move.act.code);
    if (held.length > 0) move.with = held;
  }

  /** A scene that has had its share is mostly only passed through, on the way to one that has not. */
  #arrive(glance: Glance, isInPassing: boolean): void {
    const random = this.#random;
    const lore = this.#loreOf(glance);
    const stays = !isInPassing || random.chance((lore.need / lore.needBeyond()) ** 3);
    this.#patience = stays ? anySize(random, 3, 60) : 0;
    this.#stayUntil = stays ? glance.frames + anySize(random, 60, 4000) : 0;
    this.#dullMoves = 0;
    this.#chosen = undefined;
    this.#held = [];
    this.#mood.longest = drawTempo(random, lore.isLively);
  }

  #loreOf({ stack }: Glance): Lore {
    return entryOf(this.#lore, stack.at(-1) ?? "", () => new Lore());
  }
}
