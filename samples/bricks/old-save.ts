import type { AppOptions, Volumes } from "greenroom-engine";
import type { BestScore } from "./save.js";

/** Where the game's first release kept `{ volumes: { music, effects }, best }`, as plain JSON. */
const KEY = "greenroom-bricks";

export interface OldSave {
  best: BestScore[];
  volumes: Volumes;
}

/** The parts of that save which are sound. It is only read, so it stays for whoever opens the first release again. */
export function readOldSave({ storage, canvas }: AppOptions): OldSave | undefined {
  try {
    const { best, volumes } = JSON.parse((storage ?? (canvas && localStorage))?.getItem(KEY) ?? "");
    const buses = ["music", "effects"].filter((bus) => volumes?.[bus] >= 0 && volumes[bus] <= 1);
    return {
      best: [best].flat().filter((entry) => typeof entry?.name === "string" && Number.isFinite(entry.score)),
      volumes: Object.fromEntries(buses.map((bus) => [bus, { volume: Number(volumes[bus]), muted: false }])),
    };
  } catch {
    // There is none, or it is damaged, or storage is forbidden.
    return undefined;
  }
}
