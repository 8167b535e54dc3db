import { GreenroomError } from "../core/error.js";
import { checkPositive } from "../core/validate.js";
import { locateInNode } from "./node.js";
import { describeFault, type Locate, traceOf } from "./places/trace.js";
import type { Link, Verbs } from "./protocol.js";
import type { Recording } from "./recording/recording.js";
import type { ReplayOptions, ReplayResult } from "./types.js";

/** A driver's end of the link to a runner. It turns faults into rejections. */
export class Remote {
  readonly visited: string[] = [];
  /** Frames in one call. Puppeteer gives up on a call after three minutes. */
  slice = 1200;
  /** Runs after each slice of a step or a wait, and may change `slice`. */
  afterSlice?: () => Promise<void>;
  /** Reads the stacks that the runner gives. */
  locate: Locate = locateInNode;
  readonly #link: Link;
  readonly #release: () => Promise<void>;
  readonly #onScene: ((name: string) => void) | undefined;
  #closing: Promise<void> | undefined;

  /** `release` frees whatever the runner lives in. */
  constructor(link: Link, release: () => Promise<void>, onScene?: (name: string) => void) {
    this.#link = link;
    this.#release = release;
    this.#onScene = onScene;
  }

  async ask<Verb extends keyof Verbs>(
    verb: Verb,
    ...args: Parameters<Verbs[Verb]>
  ): Promise<Awaited<ReturnType<Verbs[Verb]>>> {
    if (this.#closing)
      throw new GreenroomError("GAME_CLOSED", "The game has been closed. Await each call before that.");
    const { answer, thrown, stack, activated, faults, culprit } = await this.#link(verb, args);
    for (const name of activated) {
      this.visited.push(name);
      this.#onScene?.(name);
    }
    if (faults.length > 0) {
      const texts = new Set(faults.map((fault) => describeFault(fault, this.locate)));
      throw new GreenroomError("GAME_FAILED", [...texts].join("\n"), culprit);
    }
    if (thrown !== undefined) throw revive(thrown, traceOf(stack, this.locate));
    return answer as Awaited<ReturnType<Verbs[Verb]>>;
  }

  /** Runs that many frames, a slice at a time. Gives true as soon as `run` does. */
  async inSlices(frames: number, run: (count: number) => Promise<unknown>): Promise<boolean> {
    for (let left = frames; ; ) {
      const count = Math.min(left, this.slice);
      const isDone = (await run(count)) === true;
      await this.afterSlice?.();
      left -= count;
      if (isDone || left === 0) return isDone;
    }
  }

  /** The way to a new runner with the same load of the game's code. Any earlier one must have been closed. */
  async another(onScene: (name: string) => void, release: () => Promise<void>): Promise<Remote> {
    await this.#link("renew", []);
    return Object.assign(new Remote(this.#link, release, onScene), { locate: this.locate });
  }

  close(): Promise<void> {
    this.#closing ??= this.ask("shutDown").finally(this.#release);
    return this.#closing;
  }

  /** Runs `work`, and closes if it fails. That failure is the one to tell of. */
  async guard<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      await this.close().catch(() => {});
      throw error;
    }
  }

  /** Makes a recording ready for `playFrames`. */
  cue(recording: Recording, { timeout = 30 }: ReplayOptions, drawEvery?: number): Promise<void> {
    return this.ask("cueReplay", recording, checkPositive("The timeout of a replay", timeout), drawEvery);
  }

  /** Plays a whole recording, and closes. */
  replay(recording: Recording, options: ReplayOptions, drawEvery?: number): Promise<ReplayResult> {
    return this.guard(async () => {
      await this.cue(recording, options, drawEvery);
      for (let played = this.slice; ; played += this.slice) {
        const result = await this.ask("playFrames", this.slice);
        options.onProgress?.(result ? 1 : Math.min(played / recording.frames, 1));
        if (!result) continue;
        await this.close();
        const errors = result.errors.map(({ trace: stack, ...error }) => {
          const trace = traceOf(stack, this.locate).slice(1);
          return trace ? { ...error, trace } : error;
        });
        return { ...result, errors, visited: this.visited };
      }
    });
  }
}

/** An error from a page, or from a bundle with a copy of the engine, becomes one of this copy's. */
function revive(thrown: unknown, trace: string): unknown {
  const { name, code, message, cause } = thrown as GreenroomError;
  const isForeign = name === "GreenroomError" && !(thrown instanceof GreenroomError);
  return isForeign ? new GreenroomError(code, message + trace, cause) : thrown;
}
