import type { Blender } from "./blender.js";
import type { Pipeline } from "./pipeline.js";
import type { PipelineList } from "./pipeline-list.js";
import type { Layer } from "./pipeline-options.js";
import type { PipelineRenderer } from "./pipeline-renderer.js";
import type { SceneLayers } from "./scene-layers.js";
import { type Surface, TRANSPARENT } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";

/** Decides which pipelines draw, and in what order. */
export class StackRenderer {
  readonly #list: PipelineList;
  readonly #renderer: PipelineRenderer;
  readonly #pool: SurfacePool;
  readonly #blender: Blender;

  constructor(list: PipelineList, renderer: PipelineRenderer, pool: SurfacePool, blender: Blender) {
    this.#list = list;
    this.#renderer = renderer;
    this.#pool = pool;
    this.#blender = blender;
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
   * Draws the scenes below `end`: worlds, then interfaces. A scene with effects or a backdrop splits the stack, since
   * what an effect takes in has to be finished first.
   */
  drawScenes(scenes: readonly SceneLayers[], surface: Surface, end = scenes.length): void {
    if (!end) return;
    let start = end - 1;
    while (start && scenes[start].effects.last < 0 && scenes[start].backdrop.last < 0) start--;
    const { effects, backdrop } = scenes[start];
    if (start && backdrop.last >= 0) {
      const beneath = this.#pool.standIn(surface, true).clear(TRANSPARENT, true);
      this.drawScenes(scenes, beneath, start);
      this.#blender.filter(beneath, backdrop, surface);
    } else this.drawScenes(scenes, surface, start);
    if (effects.last >= 0) {
      const alone = this.#pool.standIn(surface, true).clear(TRANSPARENT, true);
      this.#drawLayer(scenes[start], "world", alone);
      this.#drawLayer(scenes[start++], "ui", alone);
      this.#blender.filter(alone, effects, surface);
    }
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
