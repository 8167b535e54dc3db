import type { Entry } from "../entries.js";
import { type Figure, figureOf } from "../figure.js";
import { interleave } from "../interleave.js";
import type { Arena, Lab } from "../lab.js";
import { checkPictures } from "../race.js";
import { frameWork } from "./loading.js";

/** The worst frame of each entry's background work, in a fresh page each time. They must end on the same picture. */
export async function worstFrames(
  lab: Lab,
  entries: Entry[],
  count: number,
  title: string,
  within: number,
): Promise<Figure[]> {
  const latest = new Map<Entry, Arena>();
  const worst = await interleave(entries, Math.ceil(lab.rounds / 2), async (entry) => {
    const arena = await lab.open(entry, count);
    await latest.get(entry)?.close();
    latest.set(entry, arena);
    await arena.call("play", 5);
    return [Math.max(...(await frameWork(arena)))];
  });
  await checkPictures([...latest.values()]);
  return [figureOf(title, { within }, worst)];
}

function both(work: string): Entry[] {
  return [
    { name: "Greenroom", work: `page/changes/${work}` },
    { name: "Phaser", work: `peers/changes/${work}` },
  ];
}

export async function heavyChange(lab: Lab): Promise<Figure[]> {
  await lab.site.file("large.png");
  return worstFrames(lab, both("change"), 1, "The worst frame of a change to a heavy level", 0.1);
}

export function preloadedChange(lab: Lab): Promise<Figure[]> {
  return worstFrames(lab, both("preloaded"), 1, "The worst frame of a change to that level, preloaded", 0.25);
}

export function manyFiles(lab: Lab): Promise<Figure[]> {
  return worstFrames(lab, both("change"), 500, "The worst frame while 500 small images load", 0.5);
}
