import type { GreenroomError } from "../../core/error.js";
import type { Settings } from "../protocol.js";
import type { Recording } from "../recording/recording.js";
import type { Remote } from "../remote.js";
import { type Move, wait } from "./move.js";
import type { Glance, Sight } from "./sight.js";

/** In a page, the frames between two pictures of one scene. Drawing in software is slow. */
const PICTURE_GAP = 60;

const UNSTARTED: Glance = {
  frames: 0,
  seconds: 0,
  stack: [],
  arrivals: 0,
  isChanging: false,
  isOver: true,
  growths: [],
  trouble: undefined,
};

/** One life of the game, from its start to its disposal, and the moves made in it. It ends at its first fault. */
export class Run {
  readonly seed: number | string;
  readonly moves: Move[] = [];
  /** One before each move, and one after the last. */
  readonly glances: Glance[] = [];
  /** What the driver would have rejected with. */
  fault: GreenroomError | undefined;
  /** Taken at the end, unless the game has disposed of itself. */
  recording: Recording | undefined;
  readonly #remote: Remote;
  #drawn = UNSTARTED;

  constructor(remote: Remote, seed: number | string) {
    this.#remote = remote;
    this.seed = seed;
  }

  get glance(): Glance {
    return this.glances.at(-1) ?? UNSTARTED;
  }

  get goesOn(): boolean {
    return !this.fault && !this.glance.isOver;
  }

  async start(settings: Settings): Promise<void> {
    await this.#remote.guard(() => this.#catch(this.#remote.ask("boot", { ...settings, seed: this.seed })));
    await this.#make({ ...wait(0), hurries: true });
  }

  /** Makes moves for as long as the game goes on, and `until` does not hold. */
  async play(moves: readonly Move[], until?: (glance: Glance) => unknown): Promise<void> {
    for (const move of moves) {
      if (!this.goesOn || until?.(this.glance)) return;
      this.moves.push(move);
      await this.#make(move);
    }
  }

  /** Gives nothing once the game is over. In a page it also draws now and then, which may show a fault. */
  async look(): Promise<Sight | undefined> {
    const { glance } = this;
    if (this.goesOn && (glance.arrivals > this.#drawn.arrivals || glance.frames >= this.#drawn.frames + PICTURE_GAP)) {
      this.#drawn = glance;
      await this.#catch(this.#remote.ask("drawLatest"));
    }
    return this.goesOn ? this.#catch(this.#remote.ask("lookAround")) : undefined;
  }

  /** Takes the recording and disposes of the game, which may show a leak. */
  async end(): Promise<void> {
    const take = (): Promise<Recording | undefined> =>
      this.#catch(this.#remote.ask("takeRecording")).catch((error) => {
        if (error.code !== "NOT_RECORDING") throw error;
        return undefined;
      });
    // A fault that is still on its way takes the place of the first answer.
    const recording = (await take()) ?? (await take());
    this.recording = recording && { ...recording, suspect: "error" };
    await this.#catch(this.#remote.close());
  }

  async #make(move: Move): Promise<void> {
    const glance = this.fault ? undefined : await this.#catch(this.#remote.ask("makeMove", move));
    this.glances.push(glance ?? this.glance);
  }

  async #catch<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      if ((error as GreenroomError).code !== "GAME_FAILED") throw error;
      this.fault ??= error as GreenroomError;
      return undefined;
    }
  }
}
