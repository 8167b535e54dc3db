import { type Application, Mixer, Saves, type Slot, type Volumes } from "greenroom-engine";
import type { OldSave } from "./old-save.js";
import type { LevelArgs } from "./scenes/level.js";

export interface BestScore {
  name: string;
  score: number;
}

export const TABLE_LENGTH = 5;

/** What outlasts the page, shared by the scenes through `app.use(Save)`. */
export class Save {
  readonly best: Slot<BestScore[]>;
  /** The level that an unfinished game had reached. */
  readonly progress: Slot<{ level?: LevelArgs }>;
  readonly #settings: Slot<{ keys: Record<string, string[]>; volumes: Volumes; hasAdopted?: boolean }>;
  readonly #app: Application;

  constructor(app: Application) {
    const saves = app.use(Saves);
    const volumes = { music: { volume: 0.6, muted: false }, effects: { volume: 0.8, muted: false } };
    this.#app = app;
    this.best = saves.slot<BestScore[]>("bricks/best", { initial: [] });
    this.progress = saves.slot("bricks/progress", { initial: {} });
    this.#settings = saves.slot("bricks/settings", { initial: { keys: {}, volumes } });
    // Another tab may change them too.
    this.#settings.on("change", () => this.#applySettings());
    this.#applySettings();
  }

  /** Takes over the scores and volumes of the first release, once. */
  adopt(old: OldSave | undefined): void {
    if (!old || this.#settings.value.hasAdopted) return;
    for (const { name, score } of old.best) this.addScore({ name, score });
    this.#settings.update((settings) => {
      Object.assign(settings.volumes, old.volumes);
      settings.hasAdopted = true;
    });
  }

  /** Returns its place from 0, or -1 if it did not make the table. */
  addScore(entry: BestScore): number {
    let place = -1;
    this.best.update((best) => {
      best.push(entry);
      best.sort((a, b) => b.score - a.score).splice(TABLE_LENGTH);
      place = best.indexOf(entry);
    });
    return place;
  }

  storeSettings(): void {
    const keys = this.#app.input.saveBindings();
    const volumes = this.#app.use(Mixer).saveVolumes();
    this.#settings.update((settings) => Object.assign(settings, { keys, volumes }));
  }

  #applySettings(): void {
    const { keys, volumes } = this.#settings.value;
    this.#app.input.restoreBindings(keys);
    this.#app.use(Mixer).restoreVolumes(volumes);
  }
}
