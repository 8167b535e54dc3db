import type { Application, InstrumentedOptions, Internals } from "../../app/application.js";
import type { AppOptions } from "../../app/options.js";
import type { SceneActor } from "../../app/scene-actor.js";
import { GreenroomError } from "../../core/error.js";
import type { RawInput } from "../../input/events.js";
import { SaveStore } from "../../saves/save-store.js";
import { WidgetChannel } from "../../widgets/events.js";
import type { CreateGame } from "../types.js";
import { isCutLoad } from "./cut-load.js";
import { hashGame } from "./hash-game.js";
import { holdAssets, holdScenes } from "./hold-loads.js";
import { StateHasher } from "./state-hasher.js";
import { Wakes } from "./wakes.js";

/** A recorder or a player: whatever stands between the game and the outside. */
export interface Tape {
  attach(widgets: WidgetChannel, saves: SaveStore): void;
  /** A frame that `isPaced` has a task of its own. */
  beforeFrame(seconds: number, isPaced?: boolean): void;
  onInput(queue: RawInput[], isInFrame: boolean): void;
  afterStep(): void;
  afterFrame?(): void;
  onError(error: GreenroomError, frame: number, whileDrawing: boolean): void;
}

/** A service of the application, whose hook runs when all scenes have had their fixed step. */
class StateHash {
  afterFixedUpdate: (() => void) | undefined;
}

/** For a `createGame` through which no application could be reached. */
export function invalidGame(): GreenroomError {
  const fix = "The entry must default-export createGame(options), which passes the options on";
  return new GreenroomError("GAME_INVALID", `${fix}, as in new Application({ ...options }), and returns that.`);
}

/** Makes one application with its loads held back and its frames, input, widgets and storage tapped. */
export class Rig {
  readonly wakes = new Wakes();
  /** The scenes that are loading or loaded. */
  readonly actors = new Set<SceneActor>();
  tape: Tape | undefined;
  onParts: ((parts: Internals) => void) | undefined;
  onError: ((error: GreenroomError) => void) | undefined;
  /** Undefined until the game has made its application. */
  made: Internals | undefined;
  /** Resolves once `createGame` has returned. */
  created: Promise<void> | undefined;
  /** False where nobody is testing, so that a `hashState` which throws is no news to the game. */
  reportsHashFailure = true;

  readonly #hasher = new StateHasher();
  #stateHash: StateHash | undefined;
  #isInFrame = false;

  get parts(): Internals {
    if (this.made) return this.made;
    throw invalidGame();
  }

  get app(): Application {
    return this.parts.app;
  }

  create(createGame: CreateGame, options: AppOptions): Promise<void> {
    this.created = this.#create(createGame, { ...options, instrument: (parts) => this.instrument(parts) });
    return this.created;
  }

  /** An error may leave a scene half made, and its `hashState` throwing. That too is state that a replay must reach. */
  hash(): StateHasher {
    try {
      hashGame(this.parts, this.#hasher);
    } catch (thrown) {
      this.#hasher.scope("app").section("unhashed").number(1);
      if (this.reportsHashFailure) this.parts.handles.owner.reportOnce("hashState()", thrown);
    }
    return this.#hasher;
  }

  /** The present hash of each section, as eight hex digits. */
  hashes(): Record<string, string> {
    const { sections, pass } = this.hash();
    const present = sections.filter((section) => section.pass === pass);
    return Object.fromEntries(present.map(({ name, hash }) => [name, (hash >>> 0).toString(16).padStart(8, "0")]));
  }

  /** Takes hold of an application that no game code has reached yet. */
  instrument(parts: Internals): void {
    const { app, systems, director, frames } = parts;
    const { wakes, tape, onError } = this;
    this.made = parts;
    if (onError) app.on("error", (error) => isCutLoad(error) || onError(error));
    app.own(() => wakes.open());
    holdAssets(systems.assets, wakes, director.context.report);
    holdScenes(director, wakes, (loading) => {
      const actor = loading as SceneActor;
      this.actors.add(actor);
      actor.owner.scope.own(() => this.actors.delete(actor));
    });

    frames.observer = {
      beforeFrame: (seconds, isPaced) => {
        this.#isInFrame = true;
        tape?.beforeFrame(seconds, isPaced);
      },
      afterFrame: () => {
        this.#isInFrame = false;
        wakes.countFrame();
        tape?.afterFrame?.();
      },
    };
    this.onParts?.(parts);
    if (!tape) return;
    tape.attach(app.use(WidgetChannel), app.use(SaveStore));
    systems.input.tap = (queue): void => tape.onInput(queue, this.#isInFrame);
    this.#stateHash = app.use(StateHash);
    this.#stateHash.afterFixedUpdate = (): void => tape.afterStep();
    parts.onError = (error): void => {
      // A picture that is drawn between frames is that of the frame before.
      const frame = wakes.frame - Number(systems.isDrawing && !this.#isInFrame);
      if (!isCutLoad(error)) tape.onError(error, frame, systems.isDrawing);
    };
  }

  /** Lets the game go on as if it had never been held. */
  letGo(): void {
    const { parts, wakes } = this;
    const { systems, director, frames } = parts;
    frames.observer = systems.input.tap = undefined;
    systems.assets.front = director.context.seams.hold = undefined;
    if (this.#stateHash) this.#stateHash.afterFixedUpdate = undefined;
    wakes.open();
  }

  async #create(createGame: CreateGame, options: InstrumentedOptions): Promise<void> {
    const app = typeof createGame === "function" ? await createGame(options) : undefined;
    if (app === this.app) return;
    throw new GreenroomError("GAME_INVALID", "createGame(options) must return the Application that it made.");
  }
}
