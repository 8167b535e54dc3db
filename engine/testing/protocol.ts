import type { Application } from "../app/application.js";
import type { Beginning } from "../app/beginning.js";
import type { AppOptions } from "../app/options.js";
import type { EntityData } from "./entities.js";
import type { Move } from "./explore/move.js";
import type { Glance, Sight } from "./explore/sight.js";
import type { Recording } from "./recording/recording.js";
import type { Rig } from "./runner/rig.js";
import type { Census, ReplayResult, RunOptions } from "./types.js";

/** How a run begins. It travels to a page as JSON. */
export interface Settings extends Omit<RunOptions, "onScene">, Beginning {
  /** Draws one frame in this many, or with 0 none. Undefined where there is nothing to draw on. */
  drawEvery?: number;
  /** Makes `makeMove` and `lookAround` work. */
  explores?: boolean;
  /** A recording keeps the hashes of one step in this many. Default 1. */
  hashEvery?: number;
  /** Real seconds that a `load()` gets, once, for awaiting something other than the engine. */
  patience?: number;
}

/** What the runner, which lives beside the game in Node or in the page, does for a driver. */
export interface Verbs {
  boot(settings: Settings): Promise<void>;
  stepFrames(count: number, seconds: number | undefined): Promise<void>;
  /** Returns whether `test` came to hold. */
  stepUntil(test: (app: Application, name?: string) => unknown, count: number, name?: string): Promise<boolean>;
  runCode(code: (app: Application, ...args: never[]) => unknown, ...args: unknown[]): Promise<unknown>;
  describeScene(name: string | undefined): Promise<string>;
  listEntities(): Promise<EntityData[]>;
  takeCensus(): Promise<Census>;
  /** With true, begins to note where things are made. With false, ends that. */
  watchOrigins(isOn: boolean): void;
  /** Keeps the present list of origins, which is slow to read and to send, in case it is wanted. */
  markOrigins(): void;
  /** Where the things that are alive, or were at the mark, were made, as far as that has been noted. */
  listOrigins(atMark?: boolean): Origin[];
  takeHashes(): Promise<Record<string, string>>;
  takeRecording(): Recording;
  typeText(text: string): void;
  allowError(code: string): void;
  /** With `again`, also if it has been drawn. */
  drawLatest(again?: boolean): void;
  /** Draws the latest frame to be looked at. A context that stays lost is a fault. */
  showLatest(): Promise<void>;
  makeMove(move: Move): Promise<Glance>;
  lookAround(): Sight;
  cueReplay(recording: Recording, timeout: number, drawEvery: number | undefined): void;
  /** Returns the result once the end has been reached. */
  playFrames(count: number): Promise<Omit<ReplayResult, "visited"> | undefined>;
  /** Disposes of the application. What it leaves behind becomes a fault. */
  shutDown(): Promise<void>;
}

/** Something that is alive, and the stack of the code that made it. */
export interface Origin {
  kind: string;
  stack: string;
}

/** Something that fails a test. Its stacks are as the host gave them: the driver maps them to the source. */
export interface Fault {
  text: string;
  stack?: string;
  /** Of what has leaked. */
  origins?: Origin[];
  /** Of a GL error whose call is not known: the calls that it may have come from, each of its method's `kind`. */
  calls?: Origin[];
}

/** The outcome of a verb, and what has happened since the one before. */
export interface Reply {
  answer?: unknown;
  /** What the verb threw. */
  thrown?: unknown;
  /** Its stack, with those of its causes. */
  stack?: string;
  activated: string[];
  faults: Fault[];
  /** The first error among the faults. */
  culprit?: unknown;
}

/** Carries a verb to a runner. `renew` puts a new runner in the place of one that has shut down. */
export type Link = (verb: keyof Verbs | "renew", args: unknown[]) => Promise<Reply>;

/** What differs between Node and a page. */
export interface Venue {
  appOptions: AppOptions;
  /** Resolves in a task of its own, when all awaited code has had its turn. */
  nextTask(): Promise<unknown>;
  /** Hears what is thrown or rejected with nobody to catch it, until the function returned is called. */
  hearStrays?(listener: (thrown: unknown) => void): () => void;
  /** What only the host can count. */
  countLive?(): Census;
  /** Where those were made. */
  listOrigins?(): Origin[];
  /** @internal Hears of the application before any game code can reach it. */
  onMade?(rig: Rig, addFault: (fault: Fault) => void): void;
  /** The last chance to add a fault to a verb's reply. */
  afterVerb?(): Promise<void>;
  /** Resolves once the screen shows the latest frame, or with a fault. */
  confirmPicture?(redraw: () => void): Promise<void> | undefined;
}
