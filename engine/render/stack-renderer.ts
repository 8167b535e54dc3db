import type { Pipeline } from "./pipeline.js";
import type { PipelineList } from "./pipeline-list.js";
import type { Layer } from "./pipeline-options.js";
import type { PipelineRenderer } from "./pipeline-renderer.js";
import type { SceneLayers } from "./scene-layers.js";
import type { Surface } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";

/** Decides which pipelines draw, and in what order. */
export class StackRenderer {
  readonly #list: PipelineList;
  readonly #renderer: PipelineRenderer;
  readonly #pool: SurfacePool;

  constructor(list: PipelineList, renderer: PipelineRenderer, pool: SurfacePool) {
    this.#list = list;
    this.#renderer = renderer;
    this.#pool = pool;
  }

  /** Whether the application draws anything behind the scenes. */
  get hasBackdrop(): boolean {
    const { sorted, app } = this.#list;
    for (let i = 0; i < sorted.length && sorted[i].priority < 0; i++) {
      const { group, target, enabled } = sorted[i];
      if (enabled && !target && group === app) return true;
    }
    return false;
  }

  /** Draws the pipelines that have a target, of the application and of the scenes given, once each. */
  drawTargets(from: readonly SceneLayers[], to: readonly SceneLayers[], screen: Surface): void {
    const { sorted } = this.#list;
    for (let i = 0; i < sorted.length; i++) {
      const pipeline = sorted[i];
      if (!pipeline.target || !this.#isShown(pipeline, from, to)) continue;
      let wipes = pipeline.options.clear !== false;
      for (let j = 0; j < i && wipes; j++) {
        wipes = sorted[j].target !== pipeline.target || !this.#isShown(sorted[j], from, to);
      }
      this.#renderer.draw(pipeline, screen, wipes);
    }
  }

  /** Draws the application's own pipelines: those behind the scenes, or the rest. */
  drawOwn(behind: boolean, surface: Surface): void {
    const { sorted, app } = this.#list;
    for (let i = 0; i < sorted.length; i++) {
      if (sorted[i].group === app && sorted[i].priority < 0 === behind) this.#draw(sorted[i], surface);
    }
  }

  /**
   * Draws the scenes below `end`: worlds, then interfaces. A scene with effects on itself or below it splits the stack, since
   * what an effect takes in has to be finished first.
   */
  drawScenes(scenes: readonly SceneLayers[], surface: Surface, end = scenes.length): void {
    if (!end) return;
    const pool = this.#pool;
    let start = end - 1;
    while (start && !scenes[start].effects.isActive && !scenes[start].effectsBelow.isActive) start--;
    const { effects, effectsBelow } = scenes[start];
    if (start) {
      const beneath = effectsBelow.open(surface, pool);
      this.drawScenes(scenes, beneath, start);
      effectsBelow.close(beneath, surface, pool);
    }
    const alone = effects.open(surface, pool);
    if (alone !== surface) this.#drawRun(scenes, start, ++start, alone);
    effects.close(alone, surface, pool);
    this.#drawRun(scenes, start, end, surface);
  }

  #drawRun(scenes: readonly SceneLayers[], start: number, end: number, surface: Surface): void {
    for (let i = start; i < end; i++) this.#drawLayer(scenes[i], "world", surface);
    for (let i = start; i < end; i++) this.#drawLayer(scenes[i], "ui", surface);
  }

  #drawLayer(scene: SceneLayers, layer: Layer, surface: Surface): void {
    const { sorted } = this.#list;
    for (let i = 0; i < sorted.length; i++) {
      if (sorted[i].group === scene && sorted[i].layer === layer) this.#draw(sorted[i], surface);
    }
  }

  #draw(pipeline: Pipeline, surface: Surface): void {
    if (pipeline.enabled && !pipeline.disposed && !pipeline.target) this.#renderer.draw(pipeline, surface);
  }

  #isShown({ enabled, disposed, group }: Pipeline, from: readonly SceneLayers[], to: readonly SceneLayers[]): boolean {
    const scene = group as SceneLayers;
    return enabled && !disposed && (group === this.#list.app || to.includes(scene) || from.includes(scene));
  }
}
