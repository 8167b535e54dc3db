import { MultiMap } from "../core/multi-map.js";
import { mayReject } from "../core/rejection.js";
import type { Writable } from "../core/writable.js";
import type { Device } from "../gl/device.js";
import type { Display } from "./display.js";
import { NOW, Pipeline, type PipelineHome, type PipelineKeeper } from "./pipeline.js";
import type { PipelineOptions, PipelineTick } from "./pipeline-options.js";

/** Sums of frame times fall a rounding error short of the time that they stand for. */
const TIME_SLACK = 1e-9;

/** `arrival` holds `sinceArrival`, negative for none. */
function createTick(arrival: Float64Array): Writable<PipelineTick> {
  return {
    dt: 0,
    sinceDeactivate: 0,
    // A field that may be undefined would box each new fraction.
    get sinceArrival(): number | undefined {
      return arrival[0] < 0 ? undefined : arrival[0];
    },
  };
}

function byPriority(a: Pipeline, b: Pipeline): number {
  return a.priority - b.priority;
}

/** Every pipeline of an application, and the rules by which they pass between scenes. It draws nothing. */
export class PipelineList implements PipelineKeeper {
  readonly device: Device;
  /** The group of the application's own pipelines. */
  readonly app: PipelineHome;
  /** Seconds since the application began. */
  time = 0;
  /** Counts calls of `update`. */
  frame = 0;
  /** Puts the comings and goings of scenes, and snapshots, in order: each adds one. */
  clock = 0;
  /** When a scene was last activated. */
  enteredAt = 0;
  /** Set by the compositor, and cleared by `endDraw`. */
  isDrawing = false;

  readonly #display: Display;
  readonly #all = new Set<Pipeline>();
  readonly #byHome = new MultiMap<PipelineHome, Pipeline>();
  readonly #byName = new MultiMap<string | undefined, Pipeline>();
  /** Made when first read after a change, so that making or disposing of many pipelines sorts them once. */
  #made: readonly Pipeline[] | undefined;
  #sorted: readonly Pipeline[] | undefined;
  readonly #arrival = new Float64Array(1);
  readonly #tick = createTick(this.#arrival);
  /** Disposed during a draw, and freed at its end. */
  readonly #retired: Pipeline[] = [];

  constructor(device: Device, display: Display, app: PipelineHome) {
    this.device = device;
    this.#display = display;
    this.app = app;
  }

  /** In the order made. Replaced on change, so that pipelines may come and go while it is walked. */
  get made(): readonly Pipeline[] {
    this.#made ??= [...this.#all];
    return this.#made;
  }

  /** In drawing order. Replaced likewise. */
  get sorted(): readonly Pipeline[] {
    this.#sorted ??= [...this.#all].sort(byPriority);
    return this.#sorted;
  }

  /** Those that a scene or the application made, in that order. */
  madeBy(home: PipelineHome): Pipeline[] {
    return this.#byHome.get(home);
  }

  create(options: PipelineOptions, home: PipelineHome): Pipeline {
    const pipeline = new Pipeline(options, home, this);
    this.#all.add(pipeline);
    this.#byHome.add(home, pipeline);
    this.#byName.add(pipeline.name, pipeline);
    this.#made = this.#sorted = undefined;
    // The newest on screen has the last word on its camera.
    if (pipeline.target) this.aimAll();
    else this.#aim(pipeline);
    if (home.owner.scope.disposed) pipeline.dispose();
    return pipeline;
  }

  sort(): void {
    this.#sorted = undefined;
  }

  remove(pipeline: Pipeline): void {
    this.#all.delete(pipeline);
    this.#byHome.delete(pipeline.home, pipeline);
    this.#byName.delete(pipeline.name, pipeline);
    this.#made = this.#sorted = undefined;
    if (this.isDrawing) this.#retired.push(pipeline);
    else pipeline.free();
  }

  /** Puts a pipeline to work in its own home, in place of those that have its name. */
  enter(pipeline: Pipeline): void {
    const { app } = this;
    if (pipeline.disposed) return;
    if (pipeline.isLeftBehind) pipeline.backAt = this.clock;
    pipeline.isLive = true;
    pipeline.isLeftBehind = false;
    pipeline.sinceDeactivate = 0;
    pipeline.sinceArrival = -1;
    for (const other of pipeline.name === undefined ? [] : this.#byName.get(pipeline.name)) {
      const isRival = other.outlives || other.group === app || other.home === pipeline.home;
      if (other === pipeline || other.name !== pipeline.name || !other.isLive || !isRival) continue;
      if (pipeline.home !== app) this.#bequeath(other, pipeline);
      other.dispose();
    }
  }

  /** The pipeline's scene was deactivated at `moment`. */
  leave(pipeline: Pipeline, moment: number): void {
    const { scope } = pipeline.home.owner;
    const { source } = pipeline.options;
    pipeline.isLive = pipeline.outlives;
    if (!pipeline.outlives || pipeline.disposed) return;
    pipeline.isLeftBehind = true;
    pipeline.leftAt = moment;
    pipeline.backAt = NOW;
    pipeline.release ??= scope.hold();
    if (scope.owns(source)) scope.keep(source);
  }

  /** A scene takes the place of those that have left. */
  arrive(): void {
    for (const pipeline of this.made) if (pipeline.isLeftBehind && pipeline.sinceArrival < 0) pipeline.sinceArrival = 0;
  }

  update(dt: number): void {
    const { sorted } = this;
    const tick = this.#tick;
    this.time += dt;
    this.frame++;
    for (let i = 0; i < sorted.length; i++) {
      const pipeline = sorted[i];
      const { options } = pipeline;
      if (!pipeline.isLive || pipeline.disposed) continue;
      if (pipeline.isLeftBehind) pipeline.sinceDeactivate += dt;
      if (pipeline.sinceArrival >= 0) pipeline.sinceArrival += dt;
      if (options.update && pipeline.enabled) {
        tick.dt = dt;
        tick.sinceDeactivate = pipeline.sinceDeactivate;
        this.#arrival[0] = pipeline.sinceArrival;
        try {
          const result = options.update(tick);
          if (mayReject(result)) pipeline.home.owner.watch(`${pipeline.what}'s update()`, result, pipeline);
        } catch (thrown) {
          pipeline.home.owner.reportOnce(`${pipeline.what}'s update()`, thrown, undefined, pipeline);
        }
      }
      if (!pipeline.isLeftBehind || options.linger === undefined) continue;
      if (pipeline.sinceDeactivate + TIME_SLACK >= options.linger) pipeline.dispose();
    }
    this.aimAll();
  }

  endDraw(): void {
    this.isDrawing = false;
    while (this.#retired.length) this.#retired.pop()?.free();
    this.aimAll();
  }

  /** The outgoing pictures that showed `old` show its heir instead, so that a transition never has both or neither. */
  #bequeath(old: Pipeline, heir: Pipeline): void {
    const isSibling = old.home === heir.home && !old.isLeftBehind;
    old.heir = heir;
    heir.leftAt = isSibling || old.isLeftBehind ? old.leftAt : 0;
    heir.backAt = isSibling ? old.backAt : this.clock;
  }

  /**
   * Drawing sizes a camera to each viewport in turn, and game code must not see whether there was any drawing. So in
   * between, a camera has the size of the newest pipeline that shows it on screen, else of the newest with a target.
   */
  aimAll(): void {
    const { made } = this;
    for (let i = 0; i < made.length; i++) if (made[i].target) this.#aim(made[i]);
    for (let i = 0; i < made.length; i++) if (!made[i].target) this.#aim(made[i]);
  }

  #aim({ viewport, target, camera, enabled }: Pipeline): void {
    const size = viewport ?? target;
    if (!enabled) return;
    if (!size) this.#display.aim(camera);
    else if (size.width > 0 && size.height > 0) camera.resize(size.width, size.height, viewport?.x, viewport?.y);
  }
}
