import type { Random } from "../../core/random.js";
import type { Arena } from "./arena.js";
import { type Case, errorCase, leakCase, mismatchCase, stuckCase } from "./case.js";
import { Chooser } from "./chooser.js";
import { Frontier, hashesIn, type News } from "./frontier.js";
import type { Run } from "./run.js";
import { type Growth, type Sight, STUCK_FRAMES } from "./sight.js";
import { isDeadEnd, isEndlessLoad, isLeak } from "./suspicions.js";

/** A run ends when it has seen nothing new for this many frames, or for as many as it took to get where it began. */
const LONGEST_LULL = 900;
const LONGEST_RUN = 12_000;
/** The share of runs that start afresh, with another seed for the game. */
const AFRESH = 0.2;
/** The share of the frames that is replayed, and how many more may be where something was done for the first time. */
const REPLAYED = 0.08;
const OVERDRAFT = 8000;
/** Hashing every step would take a tenth of the time. What is reported is played again, with every hash. */
const HASH_EVERY = 4;
/** How often one count is looked into before it is believed to be innocent. */
const MOST_INQUIRIES = 6;

/** Plays run after run, each from a rare state of an earlier one, and looks for a fault. */
export class Search {
  frames = 0;
  seconds = 0;
  runs = 0;
  /** The frames are used up, or the game ends as it starts. */
  isOver = false;
  /** Every name that has been seen registered. */
  readonly scenes = new Set<string>();
  readonly #arena: Arena;
  readonly #seed: number | string;
  readonly #budget: number;
  readonly #random: Random;
  readonly #chooser: Chooser;
  readonly #frontier = new Frontier();
  readonly #inquiries = new Map<string, number>();
  #replayed = 0;
  /** Of the present run. */
  #sight: Sight | undefined;
  #lastNews = 0;
  #hasFirst = false;

  constructor(arena: Arena, random: Random, budget: number) {
    this.#arena = arena;
    this.#seed = random.seed;
    this.#budget = budget;
    this.#random = random.fork("explore");
    this.#chooser = new Chooser(this.#random);
  }

  /** Plays one run. */
  async next(): Promise<Case | undefined> {
    const arena = this.#arena;
    const random = this.#random;
    const left = this.#budget - this.frames;
    const route = random.chance(AFRESH) ? undefined : this.#frontier.pick(random, Math.min(left / 2, LONGEST_RUN));
    const seed = route?.seed ?? (this.runs ? random.int(0, 999_999) : this.#seed);
    const reached = arena.reached.size;
    const run = await arena.start(seed, route?.moves ?? [], { hashEvery: HASH_EVERY });
    let accuse: (() => Promise<Case | undefined>) | undefined;
    let hasStrayed = false;
    try {
      const news = await this.#look(run);
      if (news) this.#chooser.begin(run.glance, news, run.moves.length === 0);
      hasStrayed = !!route && !!this.#sight && hashesIn(this.#sight) !== route.hashes;
      accuse = await this.#play(run, Math.min(left, run.glance.frames + Math.min(LONGEST_RUN, this.#budget / 5 + 600)));
    } finally {
      await run.end();
    }
    this.runs++;
    this.frames += run.glance.frames;
    this.isOver = this.frames >= this.#budget || run.glance.frames === 0;
    this.seconds += run.glance.seconds;
    if (run.fault) return errorCase(arena, run, run.fault);
    if (accuse) return accuse();
    const isDue = this.#replayed <= this.frames * REPLAYED + (this.#hasFirst ? OVERDRAFT : 0);
    if (!(isDue || hasStrayed || arena.reached.size > reached)) return undefined;
    this.#replayed += run.glance.frames;
    const mismatch = run.recording && (await arena.replay(run.recording));
    return mismatch ? mismatchCase(arena, run, mismatch) : undefined;
  }

  /** Where the run ends under suspicion, gives the function that makes the case, to be called once it is closed. */
  async #play(run: Run, lastFrame: number): Promise<(() => Promise<Case | undefined>) | undefined> {
    const arena = this.#arena;
    const lull = Math.max(LONGEST_LULL, run.glance.frames);
    const inquired = new Map<string, number>();
    this.#lastNews = run.glance.frames;
    this.#hasFirst = false;

    while (this.#sight && run.glance.frames < Math.min(lastFrame, this.#lastNews + lull)) {
      await this.#step(run, lastFrame);
      const { trouble, growths } = run.glance;
      if (trouble?.kind === "loading" && trouble.age >= STUCK_FRAMES) {
        return async () => ((await isEndlessLoad(arena, run)) ? stuckCase(arena, run, run.moves.length) : undefined);
      }
      if (trouble && trouble.kind !== "loading") {
        const accuse = await this.#tryToGoOn(run);
        if (accuse) return accuse;
        continue;
      }
      const inquiries = ({ name }: Growth): number => this.#inquiries.get(name) ?? 0;
      const growth = growths.find(
        (one) => one.rises > (inquired.get(one.name) ?? 0) * 2 && inquiries(one) < MOST_INQUIRIES,
      );
      if (!growth) continue;
      this.#inquiries.set(growth.name, inquiries(growth) + 1);
      if (await isLeak(run, growth, inquiries(growth) % 2 === 1)) return async () => leakCase(arena, run, growth.name);
      inquired.set(growth.name, run.glance.growths.find(({ name }) => name === growth.name)?.rises ?? 0);
      const after = await this.#look(run);
      if (after) this.#chooser.begin(run.glance, after, true);
    }
    return undefined;
  }

  /** After a change has failed, plays until a scene is entered. */
  async #tryToGoOn(run: Run): Promise<(() => Promise<Case | undefined>) | undefined> {
    const arena = this.#arena;
    const failed = run.moves.length;
    const asked = Math.max(
      run.glances.findLastIndex(({ trouble, isChanging }) => !trouble && !isChanging),
      0,
    );
    const { arrivals, frames } = run.glance;
    const hasWaited = (): boolean => (run.glance.trouble?.age ?? 0) >= STUCK_FRAMES;
    this.#chooser.insist(run.moves[asked]);
    while (
      this.#sight &&
      run.glance.arrivals === arrivals &&
      run.glance.frames < frames + 2 * STUCK_FRAMES &&
      !hasWaited()
    ) {
      await this.#step(run, Infinity);
    }
    this.#chooser.relax();
    const sight = this.#sight;
    const kind = run.glance.trouble?.kind;
    if (!sight || !hasWaited() || kind === "loading") return undefined;
    return async () =>
      kind === "empty" || (await isDeadEnd(arena, run, asked, failed, sight))
        ? stuckCase(arena, run, failed)
        : undefined;
  }

  async #step(run: Run, lastFrame: number): Promise<void> {
    const before = run.glance;
    const chosen = this.#chooser.next(this.#sight as Sight);
    const hold = Math.min(chosen.hold, lastFrame - before.frames);
    const move = { ...chosen, hold, rest: Math.min(chosen.rest, lastFrame - before.frames - hold) };
    await run.play([move]);
    // Looking takes longer than a frame does, and is of no use while one move is being repeated.
    if (this.#chooser.hasDecided && run.goesOn && run.glance.arrivals === before.arrivals) return;
    const news = await this.#look(run);
    if (news && this.#chooser.learn(move, run.glance, news)) this.#hasFirst = true;
  }

  async #look(run: Run): Promise<News | undefined> {
    const sight = await run.look();
    this.#sight = sight;
    if (!sight) return undefined;
    for (const name of sight.scenes) this.scenes.add(name);
    // No run should begin in the middle of a failure.
    const news = run.glance.trouble
      ? { isNew: false, hasEffect: false, isRestless: false, state: "" }
      : this.#frontier.note(run, sight);
    if (news.isNew) this.#lastNews = run.glance.frames;
    return news;
  }
}
