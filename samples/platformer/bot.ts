// A player for the tests and the play script. It sees a little of the game, and answers with the keys to hold.
import type { Application } from "greenroom-engine";
import type { Game } from "./game.js";

/** A column of the map to run to, one to jump to, or the next raft to jump onto. */
type Leg = { run: number } | { jump: number } | "raft";

const run = (column: number): Leg => ({ run: column });
const jump = (column: number): Leg => ({ jump: column });

// biome-ignore format: a route reads better in rows
const ROUTES: Leg[][] = [
  [run(12), jump(15), run(17), jump(20.5), jump(23), run(25), jump(28), run(30), jump(34), run(37),
    "raft", jump(48.5), run(59.3), jump(63), run(69)],
  [run(9), jump(12.5), run(13), jump(16.5), run(17), jump(21), run(29), "raft", jump(34.3), run(43),
    jump(46), run(47), jump(50.5), run(52), jump(56), run(73)],
  [run(7), jump(10), run(12), "raft", jump(23.3), run(31), jump(34), run(35), jump(38), run(39), jump(42.7),
    run(47), "raft", jump(57.3), run(76)],
];

export type Sight = ReturnType<typeof look>;

/** Plain data from self-contained code, because the play script sends this function to the page. */
export function look(app: Application<Game>) {
  const level = app.scenes.get("level");
  const hero = app.scenes.stack[0]?.name === "level" ? level?.hero : undefined;
  const battle = app.scenes.active?.name === "battle" ? app.scenes.get("battle") : undefined;
  return {
    scene: app.scenes.isChanging ? undefined : app.scenes.active?.name,
    index: level?.args.index ?? 0,
    retries: level?.args.retries ?? 0,
    hero: hero && {
      x: hero.x,
      y: hero.y,
      speed: hero.velocity.x,
      state: hero.state,
      isOnGround: hero.isOnGround,
      isRiding: !!hero.platform,
    },
    things: hero?.world.entities.filter(({ name }) => name).map(({ name, x, y }) => ({ name, x, y })) ?? [],
    menu: battle?.isChoosing ? { isDownpourNext: battle.duel.isDownpourNext, coins: battle.duel.coins } : undefined,
  };
}

/** The fixed steps between two of its decisions. */
export const REACTION = 3;

export class Bot {
  #attempt = "";
  #legs: Leg[] = [];
  #hasLeapt = false;
  #held: string[] = [];
  #taps: string[] = [];

  /** Returns the keys to press and to release. */
  decide(sight: Sight): { down: string[]; up: string[] } {
    const before = this.#held;
    const held = sight.scene === "level" ? this.#steer(sight) : before.length > 0 ? [] : this.#tap(sight);
    this.#held = held;
    return { down: held.filter((key) => !before.includes(key)), up: before.filter((key) => !held.includes(key)) };
  }

  #tap({ scene, menu }: Sight): string[] {
    if (scene === "main" || scene === "dialogue") return ["Enter"];
    if (menu && this.#taps.length === 0) {
      if (menu.isDownpourNext) this.#taps = ["ArrowLeft", "ArrowLeft", "Enter"];
      else this.#taps = menu.coins >= 15 ? ["ArrowRight", "Enter"] : ["Enter"];
    }
    return this.#taps.splice(0, 1);
  }

  #steer({ index, retries, hero, things }: Sight): string[] {
    if (this.#attempt !== `${index}/${retries}`) {
      this.#attempt = `${index}/${retries}`;
      this.#legs = [...ROUTES[index]];
      this.#hasLeapt = false;
    }
    const leg = this.#legs[0];
    if (hero?.state !== "playing" || !leg) return [];
    const towards = (x: number): string[] => {
      const gap = x - hero.x - hero.speed * 0.08;
      return Math.abs(gap) < 4 ? [] : [gap > 0 ? "ArrowRight" : "ArrowLeft"];
    };
    // A jump needs a new press, so the key is let go on the ground first.
    const leap = hero.isOnGround && this.#held.includes("Space") ? [] : ["Space"];

    if (leg !== "raft" && "run" in leg) {
      const drip = things.find(({ name, x }) => name === "drip" && x - hero.x > -10 && x - hero.x < 46);
      if (drip && drip.y > hero.y - 16 && (!hero.isOnGround || drip.y < hero.y)) return [...towards(drip.x), ...leap];
      if (hero.isOnGround && hero.x > leg.run * 16 + 2) this.#legs.shift();
      return towards(leg.run * 16 + 12);
    }

    const raft = things.find(({ name, x }) => name === "raft" && x > hero.x - 30);
    const goal = leg === "raft" ? (raft?.x ?? hero.x) : leg.jump * 16 + 8;
    if (!hero.isOnGround) this.#hasLeapt = true;
    else if (this.#hasLeapt) {
      this.#hasLeapt = false;
      this.#legs.shift();
      return [];
    } else if (leg === "raft" || hero.isRiding) {
      // Waits until the raft has brought the goal within reach. The lift's landing is eight rows down the map.
      const climb = hero.y - (leg === "raft" ? (raft?.y ?? 0) : index === 1 ? 128 : hero.y);
      if (goal - hero.x > 56 || climb > 16) return hero.isRiding && raft ? towards(raft.x + 8) : [];
    }
    return [...towards(goal), ...leap];
  }
}
