import { tasksOf } from "./inspect.js";
import type { Rig } from "./rig.js";

/** Under a manual loop: releases a rig's loads so that frame counts do not depend on the disk. */
export class LoadPacer {
  /** A file or import is due this many frames after it was asked for. */
  loadFrames = 0;
  /** Real seconds that a `load()` gets, once, for awaiting something other than the engine before frames go on. */
  patience = 2;
  readonly #rig: Rig;
  readonly #nextTask: () => Promise<unknown>;

  constructor(rig: Rig, nextTask: () => Promise<unknown>) {
    this.#rig = rig;
    this.#nextTask = nextTask;
  }

  /** Lets awaited code continue, then finishes every load that can finish without a frame, in the order begun. */
  async finish(): Promise<void> {
    const { wakes } = this.#rig;
    const { pending } = wakes;
    for (await this.#nextTask(); pending.length > 0; await this.#nextTask()) {
      const now = wakes.frame - this.loadFrames;
      const next = pending.find((wake) => (wake.isRead ? wake.since + wake.delay <= now : wake.isReady));
      if (next?.isReady) wakes.release(next);
      else if (next) await wakes.change();
      else if (pending.every((wake) => wake.isStuck) || this.#needsFrames()) return;
      else if (!(await wakes.change(this.patience))) for (const wake of pending) wake.isStuck = true;
    }
  }

  /** Waits for the files that are not yet due to be read. What they make counts, and the disk must not decide when. */
  async readAhead(): Promise<void> {
    const { wakes } = this.#rig;
    while (wakes.pending.some((wake) => wake.isRead && !wake.isReady) && (await wakes.change(this.patience)));
  }

  /** Finishes loads as they come, for code that awaits one or steps the application itself. Ends with the game. */
  async keepUp(): Promise<void> {
    const { wakes } = this.#rig;
    while (!wakes.isOpen) {
      await wakes.change();
      await this.finish();
    }
  }

  /** Whether a file is not yet due, or a `load()` is waiting on the application's clock. */
  #needsFrames(): boolean {
    const { wakes, parts } = this.#rig;
    const tasks = tasksOf(parts.systems.timeline);
    return wakes.pending.some((wake) => wake.isRead) || tasks.some((task) => task.owner.isLoading);
  }
}

/** Under the automatic loop: passes on each load's progress and end as they come, in tasks of their own as a replay will. */
export async function passLoadsOn({ wakes }: Rig, nextTask: () => Promise<unknown>): Promise<void> {
  while (!wakes.isOpen) {
    const next = wakes.pending.find(({ isReady, transfer }) => isReady || transfer?.real.done !== transfer?.told.done);
    await (next ? nextTask() : wakes.change());
    if (next?.isReady) wakes.release(next);
    else if (next?.transfer) wakes.advance(next, next.transfer.real);
  }
}
