import type { Application } from "../../app/application.js";
import { Host } from "../../app/host.js";
import type { AppOptions } from "../../app/options.js";
import { messageOf } from "../../core/error.js";
import { type Ownable, Scope } from "../../core/scope.js";
import { LastingServices } from "./lasting-services.js";

type Method = (...parameters: never[]) => unknown;

/**
 * The one application of a development page, made fit to have `createGame` run on it again and again. A scene's name
 * may be registered anew, a service stays, and what one run added to the application ends when the next has succeeded.
 */
export class LiveApp {
  readonly app: Application;
  readonly #options: string;
  readonly #warn: (message: string) => void;
  readonly #services: LastingServices;
  /** Undoes the last good run. */
  #undo: Ownable[] = [];
  /** Collects for the run under way, if there is one. */
  #added: Ownable[] | undefined = [];
  #isRerun = false;

  constructor(app: Application, options: AppOptions, engine: ReadonlySet<unknown>, warn: (message: string) => void) {
    this.app = app;
    this.#options = fixedPart(options);
    this.#warn = warn;
    this.#services = new LastingServices(engine, warn);
    const { scenes, timers, coroutines, compositor } = app;

    const use = app.use.bind(app) as (type: unknown) => object;
    app.use = ((type: never) => {
      // What a service's constructor makes lasts as long as the service.
      const added = this.#added;
      this.#added = undefined;
      try {
        return this.#services.find(type, use);
      } finally {
        this.#added = added;
      }
    }) as Application["use"];

    const register = scenes.register.bind(scenes);
    scenes.register = (name, source, registerOptions) => {
      if (this.#isRerun && scenes.has(name)) scenes.unregister(name);
      return register(name, source, registerOptions);
    };

    const start = app.start.bind(app) as (...parameters: unknown[]) => Promise<"activated">;
    app.start = (...parameters: unknown[]) => {
      if (this.#isRerun) return Promise.resolve("activated" as const);
      // What the first scene adds to the application is not createGame's.
      this.endRun(true);
      return start(...parameters);
    };

    app.on = this.#undoable(app, app.on);
    app.own = this.#undoable(app, app.own);
    app.listen = this.#undoable(app, app.listen);
    scenes.on = this.#undoable(scenes, scenes.on);
    timers.after = this.#undoable(timers, timers.after);
    timers.every = this.#undoable(timers, timers.every);
    coroutines.start = this.#undoable(coroutines, coroutines.start);
    compositor.createPipeline = this.#undoable(compositor, compositor.createPipeline);
    const { effects } = compositor;
    const add = effects.add.bind(effects);
    effects.add = (effect) => {
      this.#added?.push(() => effects.remove(effect));
      return add(effect);
    };
  }

  /** `createGame` has asked for an application again, with these options. */
  beginRerun(options: AppOptions): void {
    this.#isRerun = true;
    this.#added = [];
    this.#services.beginBuild();
    if (fixedPart(options) !== this.#options) this.#warn("The application's options have changed. Reload the page.");
  }

  /** The run is over, or has reached `start()`. Either it or the one before it is undone. */
  endRun(succeeded: boolean): void {
    const added = this.#added;
    if (!added) return;
    this.#added = undefined;
    this.#isRerun = false;
    const undo = succeeded ? this.#undo : added;
    if (succeeded) this.#undo = added;
    const ending = new Scope((thrown) => this.#warn(`A clean-up of createGame failed: ${messageOf(thrown)}`));
    for (const item of undo) Host.handlesOf(this.app).owner.scope.disown(ending.own(item));
    ending.dispose();
  }

  #undoable<M extends Method>(self: object, method: M): M {
    const noted = (...parameters: never[]): unknown => {
      const made = method.apply(self, parameters) as Ownable;
      this.#added?.push(made);
      return made;
    };
    return noted as M;
  }
}

/** A seed may be drawn anew on each run, and means nothing after the first. */
function fixedPart(options: AppOptions): string {
  return JSON.stringify({ ...options, canvas: undefined, seed: undefined });
}
