import type { Rig } from "./rig.js";

/** Real seconds that a `load()` gets, once, for awaiting something other than the engine before frames go on. */
const PATIENCE = 2;

/**
 * Lets awaited code continue, then finishes every load that can finish without a frame, in the order begun, so that
 * frame counts do not depend on the disk. A file or import is due `loadFrames` after it was asked for.
 */
export async function finishLoads(rig: Rig, nextTask: () => Promise<unknown>, loadFrames: number): Promise<void> {
  const { wakes } = rig;
  const { pending } = wakes;
  for (await nextTask(); pending.length > 0; await nextTask()) {
    const next = pending.find((wake) => (wake.isRead ? wakes.frame - wake.since >= loadFrames : wake.isReady));
    if (next?.isReady) wakes.release(next);
    else if (next) await wakes.change();
    else if (pending.every((wake) => wake.isStuck) || pending.some((wake) => wake.isRead) || needsFrames(rig)) return;
    else if (!(await wakes.change(PATIENCE))) for (const wake of pending) wake.isStuck = true;
  }
}

/** Whether a `load()` is waiting on the application's clock. */
function needsFrames({ parts }: Rig): boolean {
  const { timerQueue, coroutineQueue, fixedTweenQueue, frameWaitQueue, tweenQueue } = parts.machinery.timeline;
  return [timerQueue, coroutineQueue, fixedTweenQueue, frameWaitQueue, tweenQueue].some(({ tasks }) =>
    tasks.some((task) => !task.isDone && task.owner.isLoading),
  );
}

/** Under the automatic loop: releases each load when it has finished, in a task of its own as a replay will. */
export async function passLoadsOn({ wakes }: Rig, nextTask: () => Promise<unknown>): Promise<void> {
  while (!wakes.isOpen) {
    const next = wakes.pending.find((wake) => wake.isReady);
    await (next ? nextTask() : wakes.change());
    if (next) wakes.release(next);
  }
}
