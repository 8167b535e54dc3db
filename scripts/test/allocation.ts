import type { CDPSession, JSHandle, Page, Protocol } from "puppeteer";

export interface AllocationOptions {
  /** Calls made first, so that the code is optimised: the interpreter boxes numbers that compiled code does not. */
  warmUp?: number;
  calls?: number;
}

const LOOP_NAME = "measuredLoop";

/** Bytes allocated on the JavaScript heap by one call of `subject`, from Chrome's sampling heap profiler. */
export async function measureAllocation(
  page: Page,
  session: CDPSession,
  subject: JSHandle,
  { warmUp = 2000, calls = 500 }: AllocationOptions = {},
): Promise<number> {
  const loop = await page.evaluateHandle(`(function ${LOOP_NAME}(fn, n) { for (let i = 0; i < n; i++) fn(); })`);
  const repeat = (times: number): Promise<void> =>
    page.evaluate((run, fn, n) => (run as (fn: unknown, n: number) => void)(fn, n), loop, subject, times);
  // In rounds, because optimised code is compiled on another thread and installed between them.
  for (let round = 0; round < 4; round++) await repeat(warmUp / 4);
  // Compiling allocates too, but not in every round, as the subject would.
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 3 && least > 0; round++) {
    await session.send("HeapProfiler.startSampling", {
      // Bytes. Close to every object, so that chance does not decide a test.
      samplingInterval: 16,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await repeat(calls);
    const { profile } = await session.send("HeapProfiler.stopSampling");
    least = Math.min(least, bytesInLoop(profile.head, false) / calls);
  }
  return least;
}

function bytesInLoop(node: Protocol.HeapProfiler.SamplingHeapProfileNode, below: boolean): number {
  const inside = below || node.callFrame.functionName === LOOP_NAME;
  return node.children.reduce((sum, child) => sum + bytesInLoop(child, inside), inside ? node.selfSize : 0);
}
