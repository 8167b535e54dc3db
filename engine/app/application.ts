import { Emitter } from "../core/emitter.js";
import { GreenroomError, type ReportError } from "../core/error.js";
import { onRejection } from "../core/rejection.js";
import { checkChoice, checkSeconds } from "../core/validate.js";
import { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import type { AppInput } from "../input/app-input.js";
import type { Compositor } from "../render/compositor.js";
import type { Display } from "../render/display.js";
import type { Director } from "../scenes/director.js";
import { optional } from "../scenes/shared-result.js";
import type { ArgsOf, ChangeResult, SceneName, WithArgs } from "../scenes/types.js";
import { GameAssets } from "./assets/game-assets.js";
import { type Beginning, type FirstStack, scenesOf } from "./beginning.js";
import { Frames } from "./frames.js";
import type { Handles } from "./handles.js";
import { Host, type Untyped } from "./host.js";
import type { AppOptions } from "./options.js";
import { SceneWiring } from "./scene-wiring.js";
import { Services } from "./services.js";
import type { Stats } from "./stats.js";
import { Systems } from "./systems.js";
import { Ticker } from "./ticker.js";

/** What `app.on` can listen for. */
export interface AppEvents {
  /** Every failure, once. With no listener it goes to `console.error`. */
  error: GreenroomError;
}

/** @internal What a tool is given of an application. Each part has its own seams, which a shipped game leaves unset. */
export interface Internals {
  readonly app: Application;
  readonly handles: Handles;
  readonly systems: Systems;
  readonly director: Director;
  readonly frames: Frames;
  /** Seam: hears the options of `start()`. With false, that only resolves. */
  mayStart?(options: Beginning): boolean;
  /** Seam: hears every failure. Unlike a listener, it does not keep one from the console. */
  onError?(error: GreenroomError): void;
}

/** @internal The drivers' way in. It is called before any game code can reach the application. */
export interface InstrumentedOptions extends AppOptions {
  instrument?(internals: Internals): void;
}

/** @internal Hot reload's way in, for the whole page, since a page's script need not pass any options on. */
export interface Development {
  /** The application that `new Application(options)` gives in the place of a new one. */
  reuse(options: AppOptions): Application | undefined;
  instrument(internals: Internals, options: AppOptions): void;
}

/** The args of the scene called "main". */
type MainArgs<Game> = "main" extends keyof Game ? ArgsOf<Game["main"]> : never;

/** A game: its scenes, its canvas and its loop. Without a canvas it is headless, and skips only the drawing. */
export class Application<Game = Untyped> extends Host<Game> {
  /** @internal Seam: set by a development page. */
  static development: Development | undefined;

  readonly #events = new Emitter<AppEvents>(["error"]);
  readonly #reported = new WeakSet<object>();
  readonly #systems!: Systems;
  readonly #wiring!: SceneWiring;
  readonly #frames!: Frames;
  readonly #internals!: Internals;
  readonly #ticker: Ticker | undefined;
  /** Set while the loop is stopped. */
  #resumeInput: (() => void) | undefined;

  constructor(options: AppOptions = {}) {
    super();
    const running = Application.development?.reuse(options);
    // biome-ignore lint/correctness/noConstructorReturn: a subclass of this build then initialises the running one
    if (running) return Object.setPrototypeOf(running, new.target.prototype);
    const loop = checkChoice("The loop", options.loop ?? "auto", ["auto", "manual"]);
    const report = this.#report;
    const systems = new Systems(options, report);
    const { owner } = systems;
    const services = new Services({
      owner,
      storage: options.storage,
      isActive: true,
      isVisible: true,
      isPaused: false,
    });
    this.#systems = systems;
    this.#wiring = new SceneWiring(this, systems, options, report, () => this.#frames.routeInput());
    try {
      this.#frames = new Frames(systems, this.#wiring.director, services, options);
    } catch (thrown) {
      owner.dispose();
      throw thrown;
    }
    this.#ticker =
      loop === "auto"
        ? new Ticker(this.#frames.step, (seconds) => this.#frames.runPaced(seconds), options.canvas)
        : undefined;
    if (this.#ticker) this.stop();
    const handles: Handles = {
      owner,
      services,
      scenes: this.#wiring.scenesFor(),
      assets: new GameAssets(systems.assets, owner),
      gpu: new Gpu(systems.device, owner),
      input: systems.input.app,
      timeline: systems.timeline,
      random: systems.random,
      pipelines: systems.compositor,
      isDrawing: () => systems.isDrawing,
    };
    Host.attach(this, handles);
    this.#internals = { app: this, handles, systems, director: this.#wiring.director, frames: this.#frames };
    Application.development?.instrument(this.#internals, options);
    (options as InstrumentedOptions).instrument?.(this.#internals);
  }

  /** Itself, so that a service can reach the application from either kind of host. */
  get app(): this {
    return this;
  }

  /** The logical size. */
  get width(): number {
    return this.display.width;
  }

  get height(): number {
    return this.display.height;
  }

  /** The canvas, and how the logical picture is fitted to it. */
  get display(): Display {
    return this.#systems.display;
  }

  /** Turns the pipelines of all scenes into one frame, and makes those that belong to none. */
  get compositor(): Compositor<Graphics> {
    return this.#systems.compositor;
  }

  /** The `g` of every pipeline. Outside a draw it can only measure text. */
  get graphics(): Graphics {
    return this.#systems.graphics;
  }

  /** Hears all input, whichever scene it goes to, and injects events for tests. */
  override get input(): AppInput {
    return this.#systems.input.app;
  }

  /** What it has done and what it holds, for tests and the debug overlay. */
  get stats(): Stats {
    return this.#frames.stats;
  }

  /** Whether it has been disposed. */
  get disposed(): boolean {
    return this.#wiring.director.context.guard.isClosed;
  }

  /** Returns the function that stops listening. */
  on<Event extends keyof AppEvents>(event: Event, listener: (payload: AppEvents[Event]) => void): () => void {
    const stop = this.#events.on(event, (payload) => {
      try {
        onRejection(listener(payload), (thrown) => console.error(thrown));
      } catch (thrown) {
        console.error(thrown);
      }
    });
    this.#systems.owner.onAdded?.(stop);
    return stop;
  }

  /**
   * Starts the loop and enters the first scene, "main" by default. Resolves once that scene is active and every
   * `{ preload: true }` scene is loaded, which needs no frame. After `stop()`, with no options, it only resumes.
   */
  start(...options: WithArgs<MainArgs<Game>, { scene?: "main" }>): Promise<ChangeResult>;
  /** Enters several scenes, bottom to top, as to continue a saved game. All are loaded before any is entered. */
  start(options: FirstStack<Game>): Promise<ChangeResult>;
  start<Name extends SceneName<Game>>(
    options: { scene: Name } & NonNullable<WithArgs<ArgsOf<Game[Name]>, unknown>[0]>,
  ): Promise<ChangeResult>;
  start(options: Beginning = {}): Promise<ChangeResult> {
    if (this.disposed) return Promise.resolve("cancelled");
    if (this.#internals.mayStart?.(options) === false) return Promise.resolve("activated");
    try {
      const started = this.scenes.start(scenesOf(options));
      this.#ticker?.start();
      this.#resumeInput?.();
      this.#resumeInput = undefined;
      return started;
    } catch (thrown) {
      const error = this.#systems.owner.blame("start()", thrown);
      this.#report(error);
      return optional(Promise.reject(error));
    }
  }

  /** Ends the loop, and leaves all input to the page. `start()` resumes both. */
  stop(): void {
    this.#ticker?.stop();
    this.#resumeInput ??= this.#systems.input.suspend();
  }

  /**
   * Stops time, input and sound, as for an advert, and returns the function that ends this suspension. Suspensions nest,
   * and neither `start()` nor `stop()` touches them. A frame that is under way finishes.
   */
  suspend(): () => void {
    return this.#frames.suspensions.begin();
  }

  /** Whether any `suspend()` is in force. */
  get isSuspended(): boolean {
    return this.#frames.suspensions.any;
  }

  /** Runs one whole frame now, unless suspended. It is capped by `maxFrameTime`, and by default one step long. */
  step(seconds: number = this.#frames.step): void {
    checkSeconds("The time of step()", seconds);
    const { guard } = this.#wiring.director.context;
    if (guard.isClosed) return;
    if (guard.isBusy) throw new GreenroomError("NESTED_STEP", "step() was called from a hook. Call it between frames.");
    this.#frames.run(seconds);
  }

  /** Unloads every scene and frees everything. Called from a hook, it does so as soon as that frame has unwound. */
  dispose(): void {
    if (this.disposed) return;
    const { director } = this.#wiring;
    this.stop();
    director.close(() => this.#systems.owner.dispose());
  }

  readonly #report: ReportError = (error, echoOf) => {
    // A hook that awaits a failed change throws that failure a second time.
    if (this.#reported.has(error) || this.#reported.has(echoOf as object)) return;
    this.#reported.add(error);
    this.#internals?.onError?.(error);
    if (!this.#events.emit("error", error)) console.error(error);
  };
}
