import type { ReadonlyMat4 } from "gl-matrix";
import type { Rect } from "../core/geometry.js";
import type { Owner } from "../core/owner.js";
import { HAS_ENDED, SelfEnding } from "../core/self-ending.js";
import { checkChoice, checkPositive, checkSeconds, refuse } from "../core/validate.js";
import type { Device } from "../gl/device.js";
import type { RenderTarget } from "../gl/target.js";
import type { Camera } from "./camera.js";
import { Camera2D } from "./camera-2d.js";
import { EffectChain } from "./effect-chain.js";
import type { PictureCache } from "./picture-cache.js";
import type { Layer, PipelineOptions } from "./pipeline-options.js";

/** Later than any reading of the list's clock, and still a small integer. */
export const NOW = 0x3fffffff;

/** What a pipeline needs of the scene, or the application, that made it. */
export interface PipelineHome {
  readonly owner: Owner;
  /** The default for the "world" layer. */
  readonly camera?: Camera;
  readonly blend: number;
}

/** What a pipeline needs of the list that it is in. */
export interface PipelineKeeper {
  readonly device: Device;
  readonly app: PipelineHome;
  readonly clock: number;
  sort(): void;
  remove(pipeline: Pipeline): void;
}

/** What to draw, through which camera, where, when and with which effects. Made by `createPipeline`. */
export class Pipeline extends SelfEnding {
  readonly name: string | undefined;
  readonly layer: Layer;
  /** While false it is neither drawn nor updated. */
  enabled: boolean;
  target: RenderTarget | undefined;
  /** In logical pixels from the top left. It may be replaced or changed in place. */
  viewport: Rect | undefined;
  /** Applied to what it draws, before that is laid over what is beneath. */
  readonly effects: EffectChain;

  /** @internal */
  readonly options: PipelineOptions;
  /** @internal */
  readonly home: PipelineHome;
  /** @internal Its name in errors. */
  readonly what: string;
  /** @internal Whether it passes to the application when its scene leaves. */
  readonly outlives: boolean;
  /** @internal Whether its scene is active, or it is the application's. */
  isLive = false;
  /** @internal Whether its scene has left it to the application. */
  isLeftBehind = false;
  /** @internal */
  sinceDeactivate = 0;
  /** @internal Negative until a scene has taken its scene's place. */
  sinceArrival = -1;
  /** @internal By the list's clock, as are the next two. */
  readonly madeAt: number;
  /** @internal Pictures that date from after `leftAt` and up to `backAt` show it, even without its scene. */
  leftAt = NOW;
  /** @internal */
  backAt = NOW;
  /** @internal The pipeline of its name that replaced it. */
  heir: Pipeline | undefined;
  /** @internal The latest frame for which it has drawn to its target. */
  paintedIn = -1;
  /** @internal Lets go of the scene's assets. */
  release: (() => void) | undefined;
  /** @internal Whether the context has been restored since it last drew. */
  needsRestore = false;
  /** @internal */
  readonly cache: PictureCache | undefined;

  readonly #keeper: PipelineKeeper;
  readonly #screenCamera = new Camera2D();
  #camera: Camera | undefined;
  #priority = 0;
  #disposed = false;

  /** @internal */
  constructor(options: PipelineOptions, home: PipelineHome, keeper: PipelineKeeper) {
    super();
    const { name, layer = "world", viewport, linger, clear, cache } = options;
    const { device } = keeper;
    this.what = name === undefined ? "A pipeline" : `Pipeline "${name}"`;
    const of = `${this.what} of ${home.owner.label}: its`;
    const draw = options.draw ?? options.source?.draw;
    if (typeof draw !== "function" && (options.source || draw || !(clear || clear === 0 || options.update))) {
      refuse(`${of} draw`, draw, "a function, or there must be a source with a draw() method");
    }
    if (linger !== undefined) checkSeconds(`${of} linger`, linger);
    if (viewport) checkPositive(`${of} viewport's least side`, Math.min(viewport.width, viewport.height));
    if (cache && typeof cache !== "function") refuse(`${of} cache`, cache, "the class PictureCache");
    this.cache = cache ? new cache() : undefined;
    this.name = name;
    this.layer = checkChoice(`${of} layer`, layer, ["world", "ui"]);
    this.enabled = options.enabled ?? true;
    this.target = options.target;
    this.viewport = viewport;
    this.options = { ...options };
    this.home = home;
    this.madeAt = keeper.clock;
    this.outlives = !!options.persistent || linger !== undefined;
    this.#keeper = keeper;
    this.#camera = options.camera as Camera | undefined;
    this.priority = options.priority ?? 0;
    this.effects = new EffectChain(device, home.owner);
    try {
      for (const effect of options.effects ?? []) this.effects.add(effect);
    } catch (thrown) {
      this.effects.dispose();
      throw thrown;
    }
  }

  /** @internal */
  get [HAS_ENDED](): boolean {
    return this.disposed;
  }

  get camera(): Camera {
    return this.#camera ?? (this.layer === "world" ? this.home.camera : undefined) ?? this.#screenCamera;
  }

  set camera(camera: Camera<ReadonlyMat4>) {
    this.#camera = camera as Camera;
  }

  /** Lower draws first. */
  get priority(): number {
    return this.#priority;
  }

  set priority(value: number) {
    if (typeof value !== "number" || Number.isNaN(value)) refuse(`${this.what}: its priority`, value, "a number");
    if (value === this.#priority) return;
    this.#priority = value;
    this.#keeper.sort();
  }

  /** @internal Whose it is now: its scene's, or the application's. */
  get group(): PipelineHome {
    return this.isLeftBehind ? this.#keeper.app : this.home;
  }

  /** @internal What draws in its place in a snapshot: itself, or its last heir. */
  get latest(): Pipeline {
    let pipeline: Pipeline = this;
    while (pipeline.heir) pipeline = pipeline.heir;
    return pipeline;
  }

  /** @internal */
  get isOnScreen(): boolean {
    return this.enabled && !this.#disposed && !this.target;
  }

  /** Who draws it now: `scene "level"` or `the application`. */
  get ownerLabel(): string {
    return this.group.owner.label;
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  /** Has a cached pipeline drawn again: all of it, or a rectangle in logical pixels from its viewport's top left. */
  invalidate(rect?: Readonly<Rect>): void {
    this.cache?.invalidate(rect);
  }

  /** Safe at any moment, in its own `draw` too, and any number of times. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    this.#keeper.remove(this);
  }

  /** @internal Frees what it holds, once nothing is drawing with it. */
  free(): void {
    this.effects.dispose();
    this.cache?.dispose();
    this.release?.();
  }
}
