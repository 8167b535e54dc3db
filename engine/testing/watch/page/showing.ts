import type { Application } from "../../../app/application.js";
import type { AppOptions } from "../../../app/options.js";
import type { Recording } from "../../recording/recording.js";
import { drawLazily } from "../../runner/lazy-drawing.js";
import { Player } from "../../runner/player.js";
import { Rig } from "../../runner/rig.js";
import { onTopScene } from "../../runner/top-scene.js";
import type { CreateGame } from "../../types.js";

/** Real seconds to wait for a `load()` that awaits something other than the engine. */
const TIMEOUT = 30;

/** What every showing of one recording is made from. */
export interface Reel {
  readonly createGame: CreateGame;
  readonly recording: Recording;
  readonly options: AppOptions;
  nextTask(): Promise<unknown>;
}

/** One application, played from the start of a recording. It only goes forwards, and draws only when asked to. */
export class Showing {
  readonly player: Player;
  isOver = false;

  readonly #rig = new Rig();
  readonly #frames: number;
  #draw: ((again?: boolean) => void) | undefined;

  constructor({ createGame, recording, options, nextTask }: Reel, onScene: (frame: number, name: string) => void) {
    const rig = this.#rig;
    const { scene, args, stack, seed } = recording;
    const start = async (): Promise<void> => void rig.app.start({ scene, args, stack } as never);
    this.#frames = recording.frames;
    this.player = new Player(rig, recording, { nextTask, start, hasFailed: () => false, isLenient: true }, TIMEOUT);
    rig.onParts = (parts): void => {
      parts.director.context.seams.hasEarlyTiming = recording.version === 1;
      this.#draw = drawLazily(parts, 0);
      onTopScene(parts, (name) => onScene(rig.wakes.frame, name));
    };
    // The player meets its failure.
    rig.create(createGame, { ...options, seed, loop: "manual" }).catch(() => {});
  }

  /** Undefined until `createGame` has made it. */
  get app(): Application | undefined {
    return this.#rig.made?.app;
  }

  /** How many frames have been played. */
  get played(): number {
    return this.#rig.wakes.frame;
  }

  async play(count: number): Promise<void> {
    this.isOver ||= await this.player.play(count);
    // What came after the last frame, and the last check.
    if (this.played >= this.#frames) this.isOver ||= await this.player.play(1);
  }

  /** With `again`, also if the frame has been drawn. */
  draw(again?: boolean): void {
    this.#draw?.(again);
  }

  dispose(): void {
    this.app?.dispose();
  }
}
