import { checkPositive } from "../core/validate.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Input } from "../input/input.js";
import type { SceneLayers } from "../render/scene-layers.js";
import type { Director } from "../scenes/director.js";
import type { Shot } from "../scenes/picture.js";
import { FramePacer } from "./frame-pacer.js";
import { type AppOptions, FIXED_RATE } from "./options.js";
import type { SceneActor } from "./scene-actor.js";
import type { Services } from "./services.js";
import { Stats } from "./stats.js";
import { Suspensions } from "./suspensions.js";
import type { Systems } from "./systems.js";

/** The share of a step by which frame times may fall short of it through rounding, and still complete it. */
const SLACK = 1e-6;

/** Stands round each frame, as a recorder or a replay does. */
export interface FrameObserver {
  /** A frame of the automatic loop `isPaced`, and has a task of its own. */
  beforeFrame(seconds: number, isPaced?: boolean): void;
  afterFrame(): void;
}

/** Runs one frame: scene changes, input, fixed steps, update, late update, draw. */
export class Frames {
  /** Seconds. */
  readonly step: number;
  readonly stats: Stats;
  /** While there is any no frame runs, so a recording has no trace of that time. */
  readonly suspensions = new Suspensions((isSuspended) => this.#suspend(isSuspended));
  /** Seam. */
  observer: FrameObserver | undefined;
  /** Seam: with false the frame leaves the canvas as it is, until `drawAgain`. */
  wantsPicture: (() => boolean) | undefined;

  readonly #systems: Systems;
  readonly #director: Director;
  /** The application's own. */
  readonly #services: Services;
  readonly #maxFrameTime: number;
  readonly #pacer = new FramePacer();
  readonly #receivers: Input[] = [];
  /** Starts undefined, so that V8 keeps the caller's boxed number here instead of boxing it anew for every hook. */
  #dt!: number;
  /** Seconds that the fixed steps have not yet spent. */
  #remainder = 0;
  #resumeInput: (() => void) | undefined;

  constructor(
    systems: Systems,
    director: Director,
    services: Services,
    { fixedRate = FIXED_RATE, maxFrameTime = 0.25 }: AppOptions,
  ) {
    this.step = 1 / checkPositive("The fixedRate", fixedRate);
    this.#maxFrameTime = maxFrameTime === Infinity ? Infinity : checkPositive("The maxFrameTime", maxFrameTime);
    this.#systems = systems;
    this.#director = director;
    this.#services = services;
    this.stats = new Stats(systems.device);
  }

  run(seconds: number, isPaced?: boolean): void {
    if (this.suspensions.any) return;
    this.#systems.compositor.reshape();
    this.#dt = seconds;
    this.observer?.beforeFrame(seconds, isPaced);
    if (this.#dt > this.#maxFrameTime) this.#dt = this.#maxFrameTime;
    this.#director.context.guard.pass(this.#frame);
    this.observer?.afterFrame();
  }

  /** For the automatic loop, whose `seconds` are real ones. */
  runPaced(seconds: number): void {
    this.run(this.#pacer.pace(seconds, this.#director.takeSetUp()), true);
  }

  /** Draws the latest frame, between frames. */
  drawAgain(): void {
    this.#systems.compositor.reshape();
    this.#systems.device.drawCalls = 0;
    this.#present(true);
  }

  /** Takes in the events since the last call, and decides which scenes receive from now on. Returns the lowest. */
  routeInput(): number {
    const { input } = this.#systems;
    const actors = this.#actors;
    const first = this.#director.firstReached("blocksInputBelow");
    const count = actors.length - first;
    if (this.#receivers.length !== count) this.#receivers.length = count;
    for (let i = 0; i < count; i++) this.#receivers[i] = actors[actors.length - 1 - i].input;
    input.drain(this.#director.queue.first !== undefined);
    input.route(this.#receivers);
    return first;
  }

  #suspend(isSuspended: boolean): void {
    const { input } = this.#systems;
    this.#resumeInput?.();
    this.#resumeInput = isSuspended ? input.suspend() : undefined;
    if (!isSuspended) input.forget();
    if (this.#goesOn) this.#services.call("suspensionChanged", isSuspended);
  }

  get #actors(): readonly SceneActor[] {
    return this.#director.stack.actors as readonly SceneActor[];
  }

  /** False once a hook has disposed the application: the rest of the frame is then skipped. */
  get #goesOn(): boolean {
    return !this.#director.context.guard.isClosed;
  }

  readonly #frame = (): void => {
    const { stats } = this;
    stats.lap();
    this.#systems.device.drawCalls = 0;
    this.#director.advance(this.#dt);
    const actors = this.#actors;
    const firstVisible = this.#director.stack.reach("isOverlay", false);
    const firstUpdated = this.#director.firstReached("blocksUpdateBelow");
    for (let i = 0; i < actors.length; i++) actors[i].setVisible(i >= firstVisible);
    stats.lap("scenes");

    const firstReceiving = Math.max(this.routeInput(), firstUpdated);
    this.#services.call("readInput");
    for (let i = actors.length - 1; i >= firstReceiving && this.#goesOn; i--) actors[i].services.call("readInput");
    stats.lap("input");

    this.#fixedSteps(actors, firstUpdated);
    stats.lap("fixedUpdate");
    this.#update(actors, firstUpdated);
    stats.lap("update");
    if (this.#goesOn) this.#draw(actors, firstUpdated);
    stats.lap("draw");
    stats.frames++;
  };

  #fixedSteps(actors: readonly SceneActor[], first: number): void {
    const { input, timeline } = this.#systems;
    const { step } = this;
    this.#remainder += this.#dt;
    // A change may stop the scene that asked, so the steps that are left wait for the next frame to tell.
    while (this.#remainder >= step * (1 - SLACK) && !this.#director.hasNewChange && this.#goesOn) {
      this.#remainder = Math.max(this.#remainder - step, 0);
      input.beginFixedStep();
      timeline.fixedStep(step, false);
      this.#services.call("fixedUpdate", step);
      for (let i = first; i < actors.length && this.#goesOn; i++) actors[i].fixedStep(step);
      this.#services.call("afterFixedUpdate");
      this.stats.steps++;
    }
    this.#remainder = Math.min(this.#remainder, this.#maxFrameTime + step);
  }

  #update(actors: readonly SceneActor[], first: number): void {
    const { input, timeline, compositor } = this.#systems;
    const dt = this.#dt;
    if (!this.#goesOn) return;
    input.beginUpdate();
    timeline.frame(dt, this.#remainder, false);
    this.#services.call("update", dt);
    for (let i = first; i < actors.length && this.#goesOn; i++) actors[i].update(dt, this.#remainder);
    for (let i = first; i < actors.length && this.#goesOn; i++) actors[i].lateUpdate();
    this.#director.updateNewScenes();
    if (!this.#goesOn) return;
    this.#services.call("lateUpdate", dt);
    compositor.update(dt);
  }

  #draw(actors: readonly SceneActor[], firstUpdated: number): void {
    const blend = Math.min(this.#remainder / this.step, 1);
    for (let i = 0; i < actors.length; i++) actors[i].setBlend(blend, i < firstUpdated);
    this.#systems.compositor.blend = blend;
    const hasTimeToSpare = this.stats.frames > 0 && !this.#systems.assets.traffic.isCongested;
    this.#present(this.wantsPicture?.() ?? true, hasTimeToSpare);
  }

  #present(isWanted: boolean, worksAhead = false): void {
    const systems = this.#systems;
    systems.isDrawing = true;
    systems.compositor.draw(this.#director.player as Shot<SceneLayers<Graphics>>, isWanted, worksAhead);
    systems.isDrawing = false;
    this.stats.drawCalls = systems.device.drawCalls;
  }
}
