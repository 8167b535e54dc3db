import type { Application } from "greenroom-engine";

export interface BestScore {
  name: string;
  score: number;
}

export const TABLE_LENGTH = 5;
const KEY = "greenroom-bricks";

/**
 * What outlasts the page, shared by the scenes through `app.use(Save)`. Nothing here may affect play, or a replay
 * would depend on whose browser runs it. That is why key bindings are not saved.
 */
export class Save {
  readonly volumes = { music: 0.6, effects: 0.8 };
  best: BestScore[] = [];
  readonly #isHeadless: boolean;

  constructor(app: Application) {
    this.#isHeadless = !app.gpu.gl;
    if (this.#isHeadless) return;
    try {
      const { volumes, best } = JSON.parse(localStorage.getItem(KEY) ?? "");
      for (const bus of ["music", "effects"] as const) {
        if (volumes[bus] >= 0 && volumes[bus] <= 1) this.volumes[bus] = Number(volumes[bus]);
      }
      this.best = best.filter((entry: BestScore) => typeof entry.name === "string" && Number.isFinite(entry.score));
    } catch {
      // A first visit, damaged data or blocked storage: the defaults will do.
    }
  }

  /** Returns its place from 0, or -1 if it did not make the table. */
  addScore(entry: BestScore): number {
    this.best = [...this.best, entry].sort((a, b) => b.score - a.score).slice(0, TABLE_LENGTH);
    this.store();
    return this.best.indexOf(entry);
  }

  store(): void {
    if (this.#isHeadless) return;
    try {
      localStorage.setItem(KEY, JSON.stringify({ volumes: this.volumes, best: this.best }));
    } catch {
      // With storage blocked or full, it all lasts until the page closes.
    }
  }
}
