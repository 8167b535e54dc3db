import type { Point } from "../core/geometry.js";
import type { Owner } from "../core/owner.js";
import type { Random } from "../core/random.js";
import { mayReject } from "../core/rejection.js";
import { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Input } from "../input/input.js";
import { Camera2D } from "../render/camera-2d.js";
import type { Pipeline } from "../render/pipeline.js";
import type { SceneLayers } from "../render/scene-layers.js";
import type { Actor, Hook, Speaker } from "../scenes/actor.js";
import { Timeline } from "../time/timeline.js";
import { GameAssets } from "./assets/game-assets.js";
import type { Handles } from "./handles.js";
import type { ServiceContext } from "./service.js";
import { Services } from "./services.js";
import type { Systems } from "./systems.js";

type Phase = "fixedUpdate" | "update" | "lateUpdate";

/** What the engine calls on a scene. */
export type SceneHooks = Actor["scene"] &
  Record<Hook, () => unknown> &
  Record<Phase, (seconds: number) => unknown> &
  Record<"draw" | "drawUi", (g: Graphics, blend: number) => void> & { uiContains(point: Point): boolean };

/** What an actor needs from its application. */
export interface Company {
  readonly app: unknown;
  readonly systems: Systems;
  scenesFor(speaker: Speaker): Handles["scenes"];
  randomFor(name: string): Random;
}

/** The engine's side of one scene instance: its handles, and the work that goes with each hook. */
export class SceneActor implements Actor, Handles, ServiceContext {
  readonly name: string;
  readonly scene: SceneHooks;
  readonly company: Company;
  args: unknown;
  isActive = false;
  isVisible = false;
  isPaused = false;

  // Made anew by `attach`, for each load.
  declare owner: Owner;
  declare scenes: Handles["scenes"];
  declare assets: GameAssets;
  declare gpu: Gpu;
  declare input: Input;
  declare timeline: Timeline;
  declare random: Random;
  declare services: Services;
  declare layers: SceneLayers<Graphics>;
  declare worldPipeline: Pipeline;
  declare uiPipeline: Pipeline;
  declare reportProgress: (fraction: number) => void;

  readonly #declaredCamera: Camera2D | undefined;
  #hasLeft = false;
  #hasUpdated = false;
  /** True from a frame in which it stood still until a fixed step has moved it. */
  #isAtRest = false;
  /** Starts undefined, as in `Frames`. */
  #dt!: number;

  constructor(name: string, scene: SceneHooks, company: Company) {
    this.name = name;
    this.scene = scene;
    this.company = company;
    // In plain JavaScript a `camera = new Camera2D()` field hides the accessor, and nothing would look through it.
    const field: unknown = Object.getOwnPropertyDescriptor(scene, "camera")?.value;
    if (field instanceof Camera2D && Reflect.deleteProperty(scene, "camera")) this.#declaredCamera = field;
  }

  get pipelines(): Handles["pipelines"] {
    return this.layers;
  }

  isDrawing(): boolean {
    return this.company.systems.isDrawing;
  }

  attach(speaker: Speaker, onProgress: (fraction: number) => void): void {
    const { owner } = speaker;
    const { scene, name, company } = this;
    const { systems } = company;
    // Files and reported work weigh the same when a load has both.
    let files: number | undefined;
    let work: number | undefined;
    const tell = (): void => onProgress(((files ?? work ?? 0) + (work ?? files ?? 0)) / 2);
    this.reportProgress = (fraction): void => {
      work = Math.min(fraction, 1);
      tell();
    };
    this.assets = new GameAssets(systems.assets, owner, (fraction) => {
      files = fraction;
      tell();
    });

    this.#hasLeft = false;
    this.owner = owner;
    this.scenes = company.scenesFor(speaker);
    this.random = company.randomFor(name);
    this.gpu = new Gpu(systems.device, owner);
    this.input = systems.input.handle(owner, (point) => owner.watch("uiContains()", scene.uiContains(point), true));
    this.timeline = new Timeline(owner, systems.timeline);
    this.services = new Services(this);
    this.layers = systems.compositor.layersFor(owner, this.#declaredCamera ?? new Camera2D());
    this.worldPipeline = this.layers.createPipeline({
      name: `${name}.draw`,
      draw: ({ g, blend }) => scene.draw(g, blend),
    });
    this.uiPipeline = this.layers.createPipeline({
      name: `${name}.drawUi`,
      layer: "ui",
      draw: ({ g, blend }) => scene.drawUi(g, blend),
    });
  }

  run(hook: Hook): unknown {
    if (hook === "activate") {
      // The first visit keeps what `load` did to the clock.
      if (this.#hasLeft) this.timeline.reset();
      this.layers.activated();
      this.isActive = this.isVisible = true;
      this.#hasUpdated = this.#isAtRest = false;
    }
    // Before the hook, which may play a sound.
    if (hook === "resume") this.setVisible(true);
    if (hook === "activate" || hook === "resume") this.company.systems.input.enter(this.input);
    if (hook === "activate" || hook === "cover" || hook === "resume") this.services.call(hook);
    try {
      return this.scene[hook]();
    } finally {
      if (hook === "deactivate") this.#leave();
    }
  }

  onLoaded(): void {
    this.company.systems.compositor.rehearse(this.layers);
  }

  setVisible(isVisible: boolean): void {
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    this.services.call("visibilityChanged", isVisible);
  }

  fixedStep(step: number): void {
    const scaled = this.timeline.fixedStep(step, this.isPaused);
    if (scaled > 0 && !this.isPaused) this.#isAtRest = false;
    this.services.call("fixedUpdate", scaled);
    this.#call("fixedUpdate", scaled);
    this.services.call("afterFixedUpdate");
  }

  /** `remainder` is the seconds that the fixed steps have not yet spent. */
  update(dt: number, remainder: number): void {
    this.#hasUpdated = true;
    this.#dt = this.timeline.frame(dt, remainder, this.isPaused);
    this.services.call("update", this.#dt);
    this.#call("update", this.#dt);
  }

  lateUpdate(): void {
    this.#call("lateUpdate", this.#dt);
    this.services.call("lateUpdate", this.#dt);
  }

  updateIfNew(): boolean {
    if (this.#hasUpdated) return false;
    // In the middle of a frame's changes, input is still routed as it was before them.
    this.company.systems.input.enter(this.input);
    this.update(0, 0);
    this.lateUpdate();
    return true;
  }

  /** A scene that stands still is drawn at its latest step, and stays there until it takes another: less would go back. */
  setBlend(blend: number, isBlocked: boolean): void {
    const { clock } = this.timeline;
    this.#isAtRest ||= isBlocked || this.isPaused || clock.isFrozen || clock.scale === 0;
    this.layers.blend = this.#isAtRest ? 1 : blend;
  }

  #leave(): void {
    this.#hasLeft = true;
    this.isActive = this.isVisible = this.isPaused = false;
    this.services.call("deactivate");
    this.company.systems.input.leave(this.input);
    this.layers.blend = 1;
    this.layers.deactivated();
  }

  #call(phase: Phase, seconds: number): void {
    try {
      const result = this.scene[phase](seconds);
      if (mayReject(result)) this.owner.watch(`${phase}()`, result, true);
    } catch (thrown) {
      this.owner.reportOnce(`${phase}()`, thrown);
    }
  }
}
