import type { GreenroomError } from "../../core/error.js";
import type { Settings } from "../protocol.js";
import type { Recording } from "../recording/recording.js";
import type { Remote } from "../remote.js";
import type { Move } from "./move.js";
import { Run } from "./run.js";
import type { Glance } from "./sight.js";

/** Node or Chrome, with a game to run in it. */
export interface Ground {
  /** Loads the game's code, and gives a runner for it. */
  open(): Promise<Remote>;
  /** As a user would replay it. */
  replay(recording: Recording): Promise<unknown>;
  /** Whether each `open` evaluates the game's modules anew. */
  readonly reloads: boolean;
  /** As in a driver's settings: undefined in Node. */
  readonly drawEvery?: number;
}

/**
 * Runs a game many times over. Loading its code is slow, so runs share one load, until the game is seen to keep
 * state in its modules. Whatever is reported is first seen again in a load of its own, as a replay will have.
 */
export class Arena {
  /** Whether every run gets a load of its own. */
  isolates = false;
  /** Real seconds that a `load()` gets for awaiting something other than the engine. Undefined: as under a driver. */
  patience: number | undefined;
  /** How many runs and replays there have been, and the frames that `start` and `replay` have played in them. */
  starts = 0;
  frames = 0;
  /** Those that every replay so far has given. */
  warnings: string[] | undefined;
  readonly ground: Ground;
  readonly reached = new Set<string>();
  readonly #beginning: Settings;
  #shared: Remote | undefined;

  constructor(ground: Ground, beginning: Settings) {
    this.ground = ground;
    this.#beginning = beginning;
  }

  /** Starts a run and makes these moves. The caller ends it. */
  async start(
    seed: number | string,
    moves: readonly Move[],
    {
      isFresh = false,
      until,
      hashEvery,
    }: { isFresh?: boolean; until?: (glance: Glance) => unknown; hashEvery?: number } = {},
  ): Promise<Run> {
    const { patience, ground } = this;
    const remote = await this.#remote(isFresh);
    const run = new Run(remote, seed);
    await run.start({
      ...this.#beginning,
      record: true,
      explores: true,
      patience,
      hashEvery,
      drawEvery: ground.drawEvery,
    });
    await remote.guard(() => run.play(moves, until));
    this.frames += run.glance.frames;
    return run;
  }

  /** Gives what the replay rejects with, if it does. */
  async replay(recording: Recording, isFresh = false): Promise<GreenroomError | undefined> {
    this.frames += recording.frames;
    try {
      const { warnings } = await (await this.#remote(isFresh)).replay(recording, {}, this.ground.drawEvery);
      this.warnings = warnings.filter((warning) => this.warnings?.includes(warning) ?? true);
      return undefined;
    } catch (error) {
      if (/^(REPLAY_MISMATCH|GAME_FAILED)$/.test((error as GreenroomError).code)) return error as GreenroomError;
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#shared?.close().catch(() => {});
  }

  async #remote(isFresh: boolean): Promise<Remote> {
    const onScene = (name: string): void => void this.reached.add(name);
    this.starts++;
    if (this.ground.reloads && (isFresh || this.isolates)) {
      const own = await this.ground.open();
      return own.another(onScene, () => own.close());
    }
    this.#shared ??= await this.ground.open();
    return this.#shared.another(onScene, async () => {});
  }
}
