import type { Recording } from "../recording/recording.js";

/** What Node and Chrome both take to explore a game. */
export interface ExploreOptions {
  /** How many frames to play, over all runs. Default 72,000: twenty minutes. */
  frames?: number;
  /** Decides every move, and the game's own seeds. Default 1. */
  seed?: number | string;
  /** The file for the recording of a fault. It may replace an earlier recording, and no other kind of file. */
  record?: string | URL;
  /** Hears how far it has come after each run, and then the frames of the `shortest` way to a fault so far. */
  onProgress?: (progress: Exploration & { shortest?: number }) => void;
}

/** What `explore` has played. */
export interface Exploration {
  /** The seed that repeats it. */
  seed: number | string;
  /** Played in all runs together. Replays and shrinking do not count. */
  frames: number;
  /** Of game time. */
  seconds: number;
  /** How many times the game was played from its start. */
  runs: number;
  /** The scenes that were activated, in the order first reached. */
  reached: string[];
  /** The registered scenes that were not. */
  unreached: string[];
  /** What its replays could not check. With no state hashed, `Math.random` goes unnoticed. */
  warnings: string[];
}

/** The `cause` of a `FAULT_FOUND` error. */
export interface Finding extends Exploration {
  /** An error, something left alive, a game that cannot go on, or a replay that differs. */
  kind: "error" | "leak" | "stuck" | "mismatch";
  /** What went wrong, and where. */
  fault: string;
  /** The moves that lead to it, in words, each after the scenes that it is made in. */
  moves: string[];
  /** The shortest run that was found to show it. */
  recording: Recording;
  /** Whether a replay of that recording showed it again. */
  repeats: boolean;
  /** Where the recording was written, if `record` named a file. */
  path: string | undefined;
}
