import { measureAllocation } from "../../test/allocation.js";
import { greenroom } from "../entries.js";
import { amount, type Figure, figureOf, seriesOf } from "../figure.js";
import type { Arena, Lab } from "../lab.js";
import { checkPictures, race } from "../race.js";

/** Checks the profiler: an array of 1,000 elements of 4 bytes. */
const KNOWN = { source: "() => { globalThis.kept = new Array(1000).fill(0); }", bytes: 4000 };

export async function allocation(lab: Lab): Promise<Figure[]> {
  const figures: Figure[] = [];
  const works = { sprites: "a steady frame", fadingSprites: "a frame of a transition" };
  for (const [work, title] of Object.entries(works)) {
    const arena = await lab.open(greenroom(work), 1000);
    const { page } = arena;
    await checkPictures([arena]);
    const session = await page.createCDPSession();
    const known = await measureAllocation(page, session, await page.evaluateHandle(KNOWN.source), {
      warmUp: 4,
      calls: 100,
    });
    if (known < KNOWN.bytes * 0.9) throw new Error(`The profiler saw ${known} of ${KNOWN.bytes} bytes`);
    const bytes = await measureAllocation(page, session, await page.evaluateHandle("harness.stubbedFrame()"));
    figures.push(
      figureOf(`Allocation in ${title}, 1,000 sprites`, { under: 100 }, [seriesOf(arena.name, [bytes])], "B"),
    );
  }
  return figures;
}

export async function scaling(lab: Lab): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const work of ["sprites", "scenes", "timers"]) {
    const counts = work === "sprites" ? [100_000, 10_000, 1] : [10_000, 1000, 1];
    const arenas = await Promise.all(counts.map((count) => lab.open(greenroom(work, `${amount(count)}:`), count)));
    // Before the race, in which compiled code would add to each heap by a different amount.
    const [large, small, fixed] = await Promise.all(arenas.map(kilobytesInUse));
    const memory = [large, small].map((used, i) => seriesOf(arenas[i].name, [used - fixed]));
    figures.push(
      figureOf(`Ten times the ${work}, main thread`, { within: 12 }, await race(lab, arenas.slice(0, 2), "main")),
      figureOf(`Ten times the ${work}, memory`, { within: 12 }, memory, "KB"),
    );
    await lab.clear();
  }
  return figures;
}

/** The JavaScript heap and the typed arrays. */
async function kilobytesInUse({ page }: Arena): Promise<number> {
  const session = await page.createCDPSession();
  // Twice, because the memory of typed arrays is let go of after the collection that finds it.
  for (let i = 0; i < 2; i++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1000;
}
