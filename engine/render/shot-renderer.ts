import type { Color } from "../gl/color.js";
import type { Gpu } from "../gl/gpu.js";
import type { Msaa } from "../gl/target.js";
import type { Picture, Shot, Snapshot } from "../scenes/picture.js";
import { type Content, Mix } from "./content.js";
import { ContentRenderer } from "./content-renderer.js";
import type { Display } from "./display.js";
import type { EffectChain } from "./effect-chain.js";
import { LiveScenery } from "./live-scenery.js";
import { Mixer } from "./mixer.js";
import type { Pipeline } from "./pipeline.js";
import type { PipelineList } from "./pipeline-list.js";
import { PipelineRenderer } from "./pipeline-renderer.js";
import { Prepared } from "./prepared.js";
import type { SceneLayers } from "./scene-layers.js";
import { HeldPicture, SnapshotTaker, type Studio } from "./snapshots.js";
import { StackRenderer } from "./stack-renderer.js";
import { Surface, TRANSPARENT } from "./surface.js";
import { SurfacePool } from "./surface-pool.js";
import type { Painter } from "./view.js";

/** Draws what the scene manager shows: as a whole frame on the canvas, or into a snapshot. */
export class ShotRenderer {
  readonly #display: Display;
  readonly #studio: Studio;
  readonly #pipelines: PipelineRenderer;
  readonly #screen: Surface;
  readonly #from: LiveScenery;
  readonly #to: LiveScenery;
  readonly #mix = new Mix();
  /** Undefined until a context that is not lost has said. */
  #isTransparent: boolean | undefined;

  constructor(gpu: Gpu, display: Display, painter: Painter, list: PipelineList, samples: Msaa | undefined) {
    const { device } = gpu;
    const pool = new SurfacePool(gpu, display.buffer, samples, list);
    this.#pipelines = new PipelineRenderer(device, display, painter, pool);
    const stack = new StackRenderer(list, this.#pipelines, pool);
    const renderer = new ContentRenderer(pool, stack, new Mixer(device, display, painter, pool));
    this.#display = display;
    this.#studio = { owner: list.app.owner, list, pool, stack, renderer, visible: display.visible };
    this.#screen = new Surface(device, display.buffer);
    this.#from = new LiveScenery(list);
    this.#to = new LiveScenery(list);
  }

  draw(shot: Shot<SceneLayers>, background: Color, effects: EffectChain): void {
    const { pool, stack, renderer } = this.#studio;
    const { buffer, picture } = this.#display;
    const content = this.#begin(shot, background, false);
    const screen = this.#screen;
    const surface = pool.samples || effects.isActive ? pool.standIn(screen, true, effects.isHdr) : screen;
    if (surface !== screen || !screen.isWhole) {
      screen.scissor.copy(buffer);
      screen.clear(TRANSPARENT).scissor.copy(picture);
    }
    stack.drawFront(renderer.draw(content, surface.clear(background, true)));
    if (surface !== screen) effects.apply(surface, screen, pool);
  }

  /** The frame's `effects` are not part of a snapshot, but it keeps the range of light that they take in. */
  capture(shot: Shot<SceneLayers>, background: Color, effects: EffectChain): Snapshot {
    const content = this.#begin(shot, background, true);
    return new SnapshotTaker(this.#studio, this.#screen, effects.isHdr).take(content);
  }

  /** Draws on the canvas, so a frame must follow. Returns whether there is more to rehearse. */
  rehearse(pipeline: Pipeline): boolean {
    return this.#pipelines.rehearse(pipeline, this.#aimScreen());
  }

  /** Call after each frame and each capture, however it went. */
  end(): void {
    this.#from.clear();
    this.#to.clear();
    this.#mix.from = this.#mix.to = this.#to;
    this.#mix.transition = undefined;
    this.#studio.stack.end();
    this.#studio.pool.sweep();
  }

  #begin(shot: Shot<SceneLayers>, background: Color, isCapture: boolean): Content {
    const { stack, renderer } = this.#studio;
    const content = this.#contentOf(shot);
    renderer.background = background;
    stack.begin(content, this.#aimScreen(), isCapture);
    return content;
  }

  #aimScreen(): Surface {
    const { viewport, picture, pixelScale } = this.#display;
    const screen = this.#screen;
    this.#isTransparent ??= this.#studio.pool.gl.getContextAttributes()?.alpha;
    screen.hasAlpha = !!this.#isTransparent;
    screen.viewport.copy(viewport);
    screen.scissor.copy(picture);
    screen.pixelScale = pixelScale;
    return screen;
  }

  #contentOf(shot: Shot<SceneLayers>): Content {
    const { from, to, transition } = shot;
    const mix = this.#mix;
    mix.to = this.#open(to, this.#to);
    if (!transition) return mix.to;
    mix.from = from === to ? mix.to : this.#open(from, this.#from);
    mix.transition = transition instanceof Prepared ? transition : undefined;
    mix.progress = shot.progress;
    mix.loadProgress = shot.loadProgress ?? 1;
    return mix;
  }

  #open(picture: Picture<SceneLayers>, live: LiveScenery): Content {
    if (picture instanceof HeldPicture) return picture.fit(this.#display.visible);
    return live.show(Array.isArray(picture) ? picture : undefined, live === this.#from);
  }
}
