import type { Application, Internals } from "../../app/application.js";
import type { AppOptions } from "../../app/options.js";
import { messageOf } from "../../core/error.js";
import { type Ownable, Scope } from "../../core/scope.js";
import type { SceneSeams } from "../../scenes/context.js";
import type { AddedElements } from "./added-elements.js";
import { AddedNodes } from "./added-nodes.js";
import { LastingServices, type Surroundings } from "./lasting-services.js";

/**
 * The one application of a development page, made fit to have `createGame` run on it again and again. A scene's name
 * may be registered anew, a service stays, and what one run added to the application ends when the next has succeeded.
 */
export class LiveApp {
  readonly app: Application;
  hasStarted = false;
  readonly #scope: Scope;
  readonly #seams: SceneSeams;
  readonly #options: string;
  readonly #warn: (message: string) => void;
  readonly #services: LastingServices;
  readonly #nodes: AddedNodes;
  readonly #elements: AddedElements;
  readonly #canvas: AppOptions["canvas"];
  /** The canvas that the run under way asked for. */
  #asked: AppOptions["canvas"];
  /** Undoes the last good run. */
  #undo: Ownable[] = [];
  /** Collects for the run under way, if there is one. */
  #added: Ownable[] | undefined = [];

  constructor(internals: Internals, options: AppOptions, surroundings: Surroundings, elements: AddedElements) {
    const { app, handles, director } = internals;
    this.app = app;
    this.#scope = handles.owner.scope;
    this.#seams = director.context.seams;
    this.#options = fixedPart(options);
    this.#warn = surroundings.warn;
    this.#canvas = options.canvas;
    this.#services = new LastingServices(surroundings);
    this.#elements = elements;
    this.#nodes = new AddedNodes(handles.services.all);

    handles.owner.onAdded = (undo) => this.#note(undo);
    handles.services.provider = (type, make) => {
      // What a service's constructor makes lasts as long as the service.
      const added = this.#added;
      this.#added = undefined;
      try {
        const provide = (): object => this.#services.provide(type, make);
        return added ? this.#nodes.spare(provide) : provide();
      } finally {
        this.#added = added;
      }
    };
    internals.mayStart = () => {
      // A rerun finds the game started.
      if (this.#seams.replacesScenes) return false;
      // What the first scene adds to the application is not createGame's.
      this.endRun(true);
      this.hasStarted = true;
      return true;
    };
  }

  /** `createGame` has asked for an application again, with these options. */
  beginRerun(options: AppOptions): Application {
    this.#seams.replacesScenes = true;
    this.#added = [];
    this.#asked = options.canvas;
    this.#services.beginBuild();
    this.#nodes.beginRerun();
    if (fixedPart(options) !== this.#options) this.#warn("The application's options have changed. Reload the page.");
    return this.app;
  }

  /** The run is over, or has reached `start()`. Either it or the one before it is undone. */
  endRun(succeeded: boolean): void {
    const added = this.#added;
    if (!added) return;
    this.#added = undefined;
    this.#seams.replacesScenes = false;
    // A script that makes its own canvas has made another.
    if (this.#canvas && this.#asked !== this.#canvas) this.#asked?.replaceWith(this.#canvas);
    this.#nodes.endRun(succeeded);
    this.#elements.endRun(succeeded);
    this.#end(succeeded ? this.#undo : added);
    if (succeeded) this.#undo = added;
  }

  #note(undo: Ownable): void {
    if (!this.#added) return;
    // Two widgets cannot have one id, so the old one goes first.
    const id = widgetIdOf(undo);
    if (id) this.#end(this.#undo.filter((old) => widgetIdOf(old) === id));
    this.#added.push(undo);
  }

  #end(undo: Ownable[]): void {
    const ending = new Scope((thrown) => this.#warn(`A clean-up of createGame failed: ${messageOf(thrown)}`));
    for (const item of undo) this.#scope.disown(ending.own(item));
    ending.dispose();
  }
}

function widgetIdOf(undo: Ownable): unknown {
  return "widgetId" in undo && undo.widgetId;
}

/** A seed may be drawn anew on each run, and means nothing after the first. Storage changes as the game is played. */
function fixedPart(options: AppOptions): string {
  return JSON.stringify({ ...options, canvas: undefined, seed: undefined, storage: undefined });
}
