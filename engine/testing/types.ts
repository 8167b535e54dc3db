import type { Application } from "../app/application.js";
import type { Beginning, FirstStack, StackEntry } from "../app/beginning.js";
import type { Untyped } from "../app/host.js";
import type { AppOptions } from "../app/options.js";
import type { ArgsOf } from "../scenes/types.js";

/** What a game's entry default-exports. It passes the options on to its `Application`. */
export type CreateGame<Game = Untyped> = (options: AppOptions) => Application<Game> | Promise<Application<Game>>;

/** The scene to start in, "main" by default, with the args that its type asks for. Or a stack of them. */
export type FirstScene<Game> = 0 extends 1 & Game
  ? Beginning
  :
      | { scene?: undefined; args?: "main" extends keyof Game ? ArgsOf<Game["main"]> : never; stack?: undefined }
      | StackEntry<Game>
      | FirstStack<Game>;

/** What Node and Chrome both take to run a game. */
export interface RunOptions {
  /** Default 1, so that runs repeat. */
  seed?: number | string;
  /** Keeps all that `recording()` needs. */
  record?: boolean;
  /** The frames that each file and lazy import takes once the game has started. Default 0. */
  loadFrames?: number;
  /** As if given to `expectError` before the game starts. */
  expectErrors?: string[];
  /** Hears the name of each scene that is activated. */
  onScene?: (name: string) => void;
}

/** Where a game finds its files. */
export interface AssetFolder {
  /** The folder that stands for the page's, or a file in it, as a path or URL. Default: the entry's, or the current. */
  assets?: string | URL;
}

/** Where a game in Node finds its files, and what its `createGame` is given. */
export interface NodeOptions extends AssetFolder {
  /** Further options for `createGame`. A recording does not hold them. */
  options?: Omit<AppOptions, "seed" | "loop" | "fetch"> & {
    /** Is asked for each file first. What it gives no response for comes from `assets`. */
    fetch?: (url: string, init: { signal: AbortSignal }) => Response | undefined | Promise<Response | undefined>;
  };
}

/** The bound of a wait. */
export interface WaitLimit {
  /** The most frames to step before failing. Default 1200: 20 seconds. */
  frames?: number;
}

/** What Node and Chrome both take to replay a recording. */
export interface ReplayOptions {
  /** Hears the share of the frames that has been played, up to 1. */
  onProgress?: (fraction: number) => void;
  /** Real seconds to wait for a `load()` that awaits something other than the engine. Default 30. */
  timeout?: number;
}

/** A replay that matched its recording at every step that has a hash. */
export interface ReplayResult {
  frames: number;
  /** Fixed steps. All were checked, or one in the recording's `hashEvery`. */
  steps: number;
  /** Of game time. */
  seconds: number;
  /** The scenes that were activated, in order. */
  visited: string[];
  /** The hash of each section at the end. */
  hashes: Record<string, string>;
  /** The errors that the recording met, and any more of their codes that the replay did. None of them fails it. */
  errors: ReplayedError[];
  /** What the match does not prove, such as when none of the game's own state is hashed. */
  warnings: string[];
}

/** A place in a game's source. */
export interface SourcePlace {
  /** From the current folder if it lies in that, else absolute. */
  file: string;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
}

/** A call in a game's code whose result a recording does not hold. */
export interface Suspect extends SourcePlace {
  /** Such as `"Math.random()"`. */
  call: string;
}

/** An error of a recording, of its replay, or of both. */
export interface ReplayedError {
  /** Such as `HOOK_FAILED`. */
  code: string;
  /** The replay's, if it came there. Otherwise the recording's, which is empty if that is masked. */
  message: string;
  /** Where it came in the replay: the game's own calls, one a line. Absent if there are none. */
  trace?: string;
  /** The frame in which or before which it was recorded, from 0. Recordings before version 3 do not say. */
  recordedAt?: number;
  /** The frame in which or before which it came in the replay. Absent if it did not come. */
  replayedAt?: number;
  /** Whether it came while drawing, which a replay in Node skips. */
  whileDrawing: boolean;
}

/** The `cause` of a `REPLAY_MISMATCH` error. */
export interface ReplayMismatch {
  /** The first fixed step after which the state differed, from 1. */
  step: number;
  /** The frame that held it, from 0. */
  frame: number;
  /** The first section that differed, such as `"level.world"`. */
  section: string;
  /** All that differed at that step. */
  sections: string[];
  /** The calls that may have caused it, the likeliest first. Absent if there are none. */
  suspects?: Suspect[];
}

/** How many of each kind of thing are alive. Chrome adds raw GL objects and DOM listeners. */
export type Census = Record<string, number>;

/** A finger that is down. */
export interface Finger {
  /** Drags it to a point in logical pixels. */
  move(x: number, y: number): Promise<void>;
  /** Lifts it. */
  end(): Promise<void>;
}

/** A button of the mouse. The verbs default to the left one. */
export type MouseButton = "left" | "right" | "middle";
