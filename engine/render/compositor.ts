import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { Color } from "../gl/color.js";
import type { Device } from "../gl/device.js";
import { Gpu } from "../gl/gpu.js";
import { type Msaa, targetClass } from "../gl/target.js";
import type { PreparedTransition, Shot, Snapshot } from "../scenes/picture.js";
import type { Camera } from "./camera.js";
import type { Display } from "./display.js";
import { EffectChain } from "./effect-chain.js";
import type { Pipeline } from "./pipeline.js";
import { PipelineList } from "./pipeline-list.js";
import { type PipelineOptions, REHEARSE } from "./pipeline-options.js";
import { Prepared } from "./prepared.js";
import { SceneLayers } from "./scene-layers.js";
import { ShotRenderer } from "./shot-renderer.js";
import type { AnyTransition } from "./transition.js";
import type { Painter } from "./view.js";

/** The application's options for whole frames. */
export interface CompositorOptions {
  /** What shows where nothing is drawn. Black by default, or nothing on a transparent canvas. */
  background?: Color;
  /** `msaa(4)` for multisampling, in transitions and effects too. Off by default. */
  samples?: Msaa;
}

/** Turns the pipelines of the visible scenes and of the application into one frame. */
export class Compositor<G extends Painter = Painter> extends Opaque {
  /** Applied to the whole frame. */
  readonly effects: EffectChain;
  /** @internal The application's. */
  readonly owner: Owner;
  /** @internal The blend between fixed steps that the application's own pipelines are given. */
  blend = 1;

  readonly #device: Device;
  readonly #display: Display;
  readonly #list: PipelineList;
  /** Undefined when headless or disposed. */
  #renderer: ShotRenderer | undefined;
  #background: Color = 0;

  /** @internal It ends with `owner`. Headless there need be no painter. */
  constructor(
    device: Device,
    display: Display,
    owner: Owner,
    painter: G | undefined,
    { background = 0, samples }: CompositorOptions = {},
  ) {
    super();
    // Refuses a bad option now, not in the first frame.
    targetClass(samples);
    this.owner = owner;
    this.#device = device;
    this.#display = display;
    device.setScreen(display.buffer);
    this.background = background;
    this.#list = new PipelineList(device, display, this);
    this.effects = new EffectChain(device, owner);
    const gpu = new Gpu(device, owner);
    if (device.gl && painter) this.#renderer = new ShotRenderer(gpu, display, painter, this.#list, samples);
    gpu.onRestore(() => {
      for (const pipeline of this.pipelines) pipeline.needsRestore = true;
    });
    owner.scope.own(this);
  }

  /** What shows where nothing is drawn. */
  get background(): Color {
    return this.#background;
  }

  set background(color: Color) {
    this.#device.colors.read(color);
    this.#background = color;
  }

  /** Every pipeline, of loaded scenes too, by priority. */
  get pipelines(): readonly Pipeline[] {
    return this.#list.sorted;
  }

  /** Makes a pipeline that belongs to no scene. It draws over transitions, or behind scenes if its priority is negative. */
  createPipeline(options: PipelineOptions<G>): Pipeline {
    const pipeline = this.#list.create(options, this);
    this.#list.enter(pipeline);
    this.owner.onAdded?.(pipeline);
    return pipeline;
  }

  /** The newest pipeline of that name, preferring one that is at work to one whose scene is only loaded. */
  find(name: string): Pipeline | undefined {
    const { made } = this.#list;
    let found: Pipeline | undefined;
    for (let i = 0; i < made.length; i++) {
      if (made[i].name === name && (made[i].isLive || !found?.isLive)) found = made[i];
    }
    return found;
  }

  /** @internal For one load of one scene. */
  layersFor(owner: Owner, camera: Camera): SceneLayers<G> {
    this.#display.aim(camera);
    return new SceneLayers(this.#list, owner, camera);
  }

  /** @internal Before each frame. */
  reshape(): void {
    if (this.#display.reshape()) this.#list.aimAll();
  }

  /** @internal Once a frame, headless too, with unscaled time. */
  update(dt: number): void {
    this.#list.update(dt);
  }

  /** @internal Once a frame, headless too. Does not throw. A picture that is not wanted is only accounted for. */
  draw(shot: Shot<SceneLayers<G>>, isWanted = true, worksAhead = false): void {
    const renderer = this.#begin();
    try {
      if (renderer && isWanted && !this.#display.isEmpty) {
        // First, so that the frame covers whatever that draws.
        if (worksAhead && !this.#device.backlog.isEmpty) this.#workAhead();
        renderer.draw(shot, this.#background, this.effects);
      }
    } catch (thrown) {
      this.#fail(thrown);
    }
    this.#end();
  }

  /** @internal Does not throw: a picture that cannot be taken is a lost one. */
  capture(shot: Shot<SceneLayers<G>>): Snapshot {
    let snapshot: Snapshot | undefined;
    try {
      snapshot = this.#begin()?.capture(shot, this.#background, this.effects);
    } catch (thrown) {
      this.#fail(thrown);
    }
    this.#end();
    return snapshot ?? { dispose(): void {} };
  }

  /** @internal */
  prepare(transition: AnyTransition<G> | undefined): PreparedTransition {
    return transition ? new Prepared("A transition", transition, this.#device, this.owner) : { dispose(): void {} };
  }

  /** @internal Has coming frames do what they can of the first draws of a scene that has loaded, until it is entered. */
  rehearse(layers: SceneLayers<G>): void {
    if (!this.#renderer) return;
    const { backlog } = this.#device;
    for (const pipeline of this.#list.madeBy(layers)) {
      if (!pipeline.options.source?.[REHEARSE]) continue;
      const chore = (): boolean => !!this.#renderer?.rehearse(pipeline);
      backlog.add(layers.owner, chore);
      layers.owner.scope.own(() => backlog.delete(chore));
    }
  }

  /** @internal A scene is about to take the place of others. */
  arrive(): void {
    this.#list.arrive();
  }

  /** @internal */
  dispose(): void {
    this.#renderer = undefined;
    this.effects.dispose();
    for (const pipeline of this.pipelines) pipeline.dispose();
  }

  /** Returns the renderer if there is anything to draw with. */
  #begin(): ShotRenderer | undefined {
    this.#list.isDrawing = true;
    if (!this.#renderer || !this.#device.liveGl) return undefined;
    this.#display.update();
    this.#device.setScreen(this.#display.buffer);
    this.#device.beginFrame();
    return this.#renderer;
  }

  /** Its draw calls are no part of the frame. */
  #workAhead(): void {
    const { drawCalls } = this.#device;
    this.#device.backlog.advance();
    this.#device.drawCalls = drawCalls;
  }

  #end(): void {
    this.#device.endFrame();
    this.#renderer?.end();
    this.#list.endDraw();
  }

  #fail(thrown: unknown): void {
    // A pipeline may have disposed the application under the frame.
    if (this.#renderer) this.owner.reportOnce("Drawing a frame", thrown, "DRAW_FAILED");
  }
}
