import type { Application } from "../app/application.js";
import type { Untyped } from "../app/host.js";
import type { AppOptions } from "../app/options.js";
import { checkFrames, type GameDriver } from "./driver.js";
import { HeadlessGame } from "./headless-game.js";
import { linkInNode, recordingOf, watchInNode } from "./node.js";
import { withSuspects } from "./places/suspects.js";
import type { Recording } from "./recording/recording.js";
import { Remote } from "./remote.js";
import type { CreateGame, FirstScene, NodeOptions, ReplayOptions, ReplayResult, RunOptions } from "./types.js";

/** A game's `createGame`, or the path or file URL of its module or of a Glue project, which needs Vite or esbuild. */
export type GameSource<Game = Untyped> = CreateGame<Game> | string | URL;

/** The options of `bootGame`. */
export type BootOptions<Game = Untyped> = RunOptions & NodeOptions & FirstScene<Game>;

/** Starts a game in this process with no screen, and resolves once its first scene is active. Close it after. */
export async function bootGame<Game = Untyped>(
  game: GameSource<Game>,
  bootOptions?: BootOptions<NoInfer<Game>>,
): Promise<HeadlessGame<Game>> {
  const { assets, options, onScene, ...settings } = (bootOptions ?? {}) as BootOptions;
  checkFrames(settings.loadFrames ?? 0);
  const remote = new Remote(await linkInNode(game, { assets, options }, true), async () => {}, onScene);
  return remote.guard(async () => {
    await remote.ask("boot", settings);
    return new HeadlessGame(remote, (await remote.ask("runCode", (app) => app)) as Application<Game>);
  });
}

/** Boots a game, runs `script` on it, closes it, and returns the recording of that run. */
export async function record<Game = Untyped>(
  game: GameSource<Game>,
  script: (game: HeadlessGame<NoInfer<Game>>) => unknown,
  options?: BootOptions<NoInfer<Game>>,
): Promise<Recording> {
  return recordScript(await bootGame(game, { ...options, record: true } as BootOptions<Game>), script);
}

/** @internal */
export async function recordScript<Driver extends Pick<GameDriver, "recording" | "close">>(
  game: Driver,
  script: (game: Driver) => unknown,
): Promise<Recording> {
  try {
    await script(game);
    const recording = await game.recording();
    await game.close();
    return recording;
  } catch (error) {
    await game.close().catch(() => {});
    throw error;
  }
}

/** Plays a recording, or its file, in this process. Rejects with `REPLAY_MISMATCH` at the first step that differs. */
export async function replay<Game = Untyped>(
  game: GameSource<Game>,
  recording: Recording | string | URL,
  options: NodeOptions & ReplayOptions = {},
): Promise<ReplayResult> {
  const checked = await recordingOf(recording);
  const open = async (): Promise<Remote> => new Remote(await linkInNode(game, options), async () => {});
  return withSuspects((await open()).replay(checked, options), checked, options, (use) =>
    watchInNode(async (take) => use(await open(), take)),
  );
}

/** A game that runs by itself and is being recorded. */
export interface LiveGame<Game = Untyped> {
  readonly app: Application<Game>;
  /** The run so far, with all that was typed. */
  recording(): Promise<Recording>;
}

/** Makes and starts a game under its own loop, in a page or in Node, and records whoever plays it. */
export async function recordLive<Game = Untyped>(
  createGame: CreateGame<Game>,
  options?: AppOptions & FirstScene<NoInfer<Game>>,
): Promise<LiveGame<Game>> {
  return (await import("./runner/live.js")).startLive(createGame, options ?? {});
}
