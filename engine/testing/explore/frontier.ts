import type { Random } from "../../core/random.js";
import { entryOf, pickByWeight } from "./chance.js";
import type { Move } from "./move.js";
import type { Run } from "./run.js";
import type { Sight, Value } from "./sight.js";

/** These bound what is remembered of a game whose args, fields or hashes never repeat. */
const MOST_PLACES = 48;
const MOST_VALUES = 24;
const FEW_VALUES = 8;
const MOST_CELLS = 400;
/** A position counts in cells, this many to the screen's width. One this near the origin is more likely in tiles. */
const CELLS_ACROSS = 10;
const IN_TILES = 64;
/** A value that changes in more than this share of the waits is taken to run by itself. */
const RESTLESS = 0.3;

/** The quickest known way to one state. */
export interface Route {
  readonly seed: number | string;
  readonly moves: readonly Move[];
  /** What the game's hashes were at its end, and must be each time. */
  readonly hashes: string;
}

/** One value of one trait, and the first `count` moves of the run that reached it soonest. */
interface Mark extends Route {
  readonly count: number;
  readonly frames: number;
  visits: number;
}

/** One named value of the state in one place. */
interface Trait {
  readonly marks: Map<string | number | boolean, Mark>;
  readonly isPosition: boolean;
  last: Value | undefined;
  idleChanges: number;
}

/** A stack of scenes, with the args of its top. */
interface Place {
  readonly traits: Map<string, Trait>;
  looks: number;
  /** The looks that followed a wait with no input. */
  idleLooks: number;
  picks: number;
}

/** What a look has brought. */
export interface News {
  /** Some value was never seen before. */
  isNew: boolean;
  /** Some value that does not run by itself has changed, so the move probably did something. */
  hasEffect: boolean;
  /** Some value runs by itself. */
  isRestless: boolean;
  /** The values that have only ever been one of a few, such as a menu's cursor, as text. */
  state: string;
}

/** Remembers the way to every state that it has seen, so that a run can go back to a rare one and play on. */
export class Frontier {
  /** By the name of the top scene. */
  readonly #scenes = new Map<string, Map<string, Place>>();

  note(run: Run, sight: Sight): News {
    const { frames, stack } = run.glance;
    const places = entryOf(this.#scenes, stack.at(-1) ?? "", () => new Map());
    const key = places.size < MOST_PLACES || places.has(sight.place) ? sight.place : "";
    const place = entryOf(places, key, () => ({ traits: new Map(), looks: 0, idleLooks: 0, picks: 0 }));
    const news = { isNew: false, hasEffect: false, isRestless: false, state: "" };
    const move = run.moves.at(-1);
    const stayed = run.glances.at(-2)?.arrivals === run.glance.arrivals;
    const isIdle = stayed && move?.act.type === "wait" && !move.with;
    let hashes: string | undefined;
    place.looks++;
    place.idleLooks += +isIdle;
    for (const [name, value] of sight.state) {
      const isPosition = Array.isArray(value);
      const trait = entryOf(place.traits, name, () => ({
        marks: new Map(),
        isPosition,
        last: undefined,
        idleChanges: 0,
      }));
      const bucket = bucketOf(value, sight.area.width / CELLS_ACROSS);
      const mark = trait.marks.get(bucket);
      if (mark ? frames < mark.frames : trait.marks.size < (isPosition ? MOST_CELLS : MOST_VALUES)) {
        const { seed, moves } = run;
        hashes ??= hashesIn(sight);
        trait.marks.set(bucket, { seed, moves, hashes, count: moves.length, frames, visits: mark?.visits ?? 0 });
        news.isNew ||= !mark;
      }
      const exact = isPosition ? bucket : value;
      const isRestless = trait.idleChanges > place.idleLooks * RESTLESS;
      if (!isRestless && !isPosition && trait.marks.size <= FEW_VALUES) news.state += `${bucket},`;
      if (exact === trait.last) continue;
      const seen = trait.marks.get(bucket);
      if (seen) seen.visits++;
      trait.last = exact;
      trait.idleChanges += +isIdle;
      if (!isRestless) news.hasEffect ||= stayed;
      else news.isRestless ||= trait.idleChanges > 2;
    }
    return news;
  }

  /** Favours the scenes and places seen least, and there the rarest values. None is longer than `frames`. */
  pick(random: Random, frames: number): Route | undefined {
    const rarity = (places: Iterable<Place>): number =>
      1 / [...places].reduce((sum, { looks, picks }) => sum + Math.sqrt(looks) + picks * 4, 1);
    const places = pickByWeight(
      random,
      [...this.#scenes.values()],
      (all) => rarity(all.values()) * Math.sqrt(all.size),
    );
    if (!places) return undefined;
    const place = pickByWeight(random, [...places.values()], (one) => rarity([one]));
    const trait = pickByWeight(random, [...place.traits.values()], ({ marks, isPosition }) =>
      marks.size < 2 ? 0.01 : isPosition ? Math.sqrt(marks.size) : marks.size < MOST_VALUES ? 1 : 0.1,
    );
    const inReach = [...trait.marks.values()].filter((mark) => mark.frames <= frames);
    const mark = pickByWeight(random, inReach, ({ visits }) => 1 / (1 + visits) ** 2);
    place.picks++;
    if (!mark) return undefined;
    mark.visits += 2;
    return { seed: mark.seed, hashes: mark.hashes, moves: mark.moves.slice(0, mark.count) };
  }
}

export function hashesIn({ state }: Sight): string {
  return `${state.filter(([name]) => name.startsWith("#")).sort()}`;
}

/** Small counts stand for themselves, other numbers for their size, and positions for their cell. */
function bucketOf(value: Value, cell: number): string | number | boolean {
  if (Array.isArray(value)) {
    const [x, y] = value;
    const size = Math.abs(x) < IN_TILES && Math.abs(y) < IN_TILES ? 2 : cell;
    return `${size} ${Math.floor(x / size)} ${Math.floor(y / size)}`;
  }
  if (typeof value !== "number" || (Number.isInteger(value) && Math.abs(value) <= 12)) return value;
  return Math.sign(value) * (64 - Math.clz32(Math.abs(value)));
}
