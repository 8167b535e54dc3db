import { AsyncLocalStorage } from "node:async_hooks";
import { type OutsideWatch, watchOutside } from "./outside-watch.js";

/** The globals are the process's, so watches take turns at patching them. */
let latest: Promise<unknown> | undefined;

/** Runs `work` under `watchOutside`, which overlooks whatever else runs in this process meanwhile. */
export function watchInNode(work: (take: OutsideWatch["take"]) => Promise<void>): Promise<void> {
  const run = async (): Promise<void> => {
    const context = new AsyncLocalStorage<true>();
    const watch = watchOutside(() => context.getStore());
    try {
      await context.run(true, work, watch.take);
    } finally {
      watch.stop();
      context.disable();
    }
  };
  const turn = Promise.resolve(latest).then(run, run);
  latest = turn;
  return turn;
}
