// Hot reload in the page, whichever server tells of the saves: it runs each build of the game on the same application.
import { Application, type Internals } from "../../app/application.js";
import type { AppOptions } from "../../app/options.js";
import { messageOf } from "../../core/error.js";
import { Flight } from "../../testing/flight/flight.js";
import { AddedElements } from "./added-elements.js";
import { GlueGuard } from "./glue-guard.js";
import { forgetFiles, repaint } from "./lasting-files.js";
import type { Surroundings } from "./lasting-services.js";
import { LastingShaders } from "./lasting-shaders.js";
import { LiveApp } from "./live-app.js";
import { Overlay } from "./overlay.js";
import { StackRebuilder, until } from "./rebuild-stack.js";

/** A game that is forever changing scenes is reloaded all the same after this long. */
const PATIENCE_MS = 3000;

interface Running {
  live: LiveApp;
  rebuilder: StackRebuilder;
  shaders: LastingShaders;
  flight: Flight;
}

/** A build of the game that is ready to run. */
export interface Save {
  /** The decoded paths, from the top of the site, of the files that have changed since the one before. */
  readonly changed: readonly string[];
  /** Makes the game. Its first `new Application` with a canvas gives the running one, if there is one. */
  run(): Promise<unknown>;
}

export class Client {
  readonly overlay = new Overlay();
  readonly #surroundings: Surroundings;
  readonly #elements = new AddedElements();
  readonly #glueGuard = new GlueGuard();
  #running: Running | undefined;
  #shaders: Record<string, string> = {};
  #saves = 0;
  #work = Promise.resolve();
  /** True from the start of a save's run until that has asked for an application. */
  #offersApp = false;

  /** From now on, an application that has a canvas becomes the page's game, unless it has one. */
  constructor(engine: Surroundings["engine"], scopeOf: Surroundings["scopeOf"]) {
    this.#surroundings = { engine, scopeOf, warn: (message) => this.overlay.show(message) };
    Application.development = {
      reuse: (options) => {
        if (!options.canvas || !this.#offersApp || !this.app) return undefined;
        this.#offersApp = false;
        return this.#running?.live.beginRerun(options);
      },
      instrument: (internals, options) => options.canvas && !this.app && this.#adopt(internals, options),
    };
  }

  /** The page's game, until it is disposed. */
  get app(): Application | undefined {
    const app = this.#running?.live.app;
    return app?.disposed ? undefined : app;
  }

  get hasStarted(): boolean {
    return !!this.#running?.live.hasStarted;
  }

  /** What is added to the page from here on may be the game's doing. A save's run needs no such word. */
  beginFirstRun(): void {
    if (!this.app) this.#elements.beginRun();
  }

  /** What is added to the application from here on is the page's doing, which no save repeats. */
  endFirstRun(): void {
    this.#running?.live.endRun(true);
  }

  /** Call before the scenes of a save load, with the text of each imported shader. */
  learnShaders(shaders: Record<string, string>): void {
    this.#shaders = shaders;
    this.#running?.shaders.learn(shaders);
  }

  /** Takes a save in its turn, unless a later one has come by then. `prepare` gives nothing if there is none to run. */
  follow(prepare: (isStale: () => boolean) => Promise<Save | undefined>): Promise<void> {
    const number = ++this.#saves;
    const isStale = (): boolean => this.#saves !== number;
    const take = async (): Promise<void> => {
      if (isStale()) return;
      this.overlay.clear();
      const save = await prepare(isStale);
      if (save) await this.#apply(save, isStale);
    };
    this.#work = this.#work.then(take).catch((thrown) => this.#fail(thrown));
    return this.#work;
  }

  async #apply(save: Save, isStale: () => boolean): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    await until(() => !this.app?.scenes.isChanging || performance.now() > deadline);
    // A game that never started has nothing to keep.
    if (!this.#running || !this.app?.scenes.active) {
      this.app?.dispose();
      this.#running = undefined;
      return this.#run(save, isStale);
    }

    const { live, rebuilder, shaders, flight } = this.#running;
    flight.endForHotReload();
    const stale = forgetFiles(live.app, save.changed);
    await this.#glueGuard.watch(async () => {
      await this.#run(save, isStale);
      return rebuilder.rebuild(isStale);
    });
    shaders.rebuild();
    await Promise.all(stale.map(repaint));
  }

  async #run(save: Save, isStale: () => boolean): Promise<void> {
    const isRerun = this.#running !== undefined;
    this.#offersApp = isRerun;
    this.#elements.beginRun();
    const ran = save.run();
    if (isRerun) this.#glueGuard.distrust(ran);
    let isOver = false;
    let succeeded = false;
    try {
      // The first scene's load may never end, and the next save may be the cure.
      await Promise.race([ran, until(() => isOver || isStale())]);
      succeeded = true;
    } finally {
      isOver = true;
      this.#running?.live.endRun(succeeded);
    }
  }

  #adopt(internals: Internals, options: AppOptions): void {
    const { app } = internals;
    app.on("error", (error) => {
      this.#fail(error);
      this.overlay.offer(flight);
    });
    const shaders = new LastingShaders(app.gpu.device);
    shaders.learn(this.#shaders);
    const rebuilder = new StackRebuilder(app);
    const live = new LiveApp(internals, options, this.#surroundings, this.#elements);
    const flight = Flight.begin(internals);
    this.#running = { live, rebuilder, shaders, flight };
    this.#offersApp = false;
    Object.assign(globalThis, { app });
  }

  #fail(thrown: unknown): void {
    console.error(thrown);
    this.overlay.show(messageOf(thrown));
  }
}
