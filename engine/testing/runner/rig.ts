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
  /** Returns the time that the frame is to take. */
  beforeFrame(seconds: number): number;
  onInput(queue: RawInput[], isInFrame: boolean): void;
  afterStep(): void;
}

/** A service of the application, whose hook runs when all scenes have had their fixed step. */
class StateHash {
  afterFixedUpdate: (() => void) | undefined;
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

  readonly #hasher = new StateHasher();
  #isInFrame = false;

  get parts(): Internals {
    if (this.made) return this.made;
    const fix = "The entry must default-export createGame(options), which passes the options on";
    throw new GreenroomError("GAME_INVALID", `${fix}, as in new Application({ ...options }), and returns that.`);
  }

  get app(): Application {
    return this.parts.app;
  }

  async create(createGame: CreateGame, options: AppOptions): Promise<void> {
    const instrumented: InstrumentedOptions = { ...options, instrument: (parts) => this.#instrument(parts) };
    const app = typeof createGame === "function" ? await createGame(instrumented) : undefined;
    if (app === this.app) return;
    throw new GreenroomError("GAME_INVALID", "createGame(options) must return the Application that it made.");
  }

  hash(): StateHasher {
    hashGame(this.parts, this.#hasher);
    return this.#hasher;
  }

  /** The present hash of each section, as eight hex digits. */
  hashes(): Record<string, string> {
    const { sections, pass } = this.hash();
    const present = sections.filter((section) => section.pass === pass);
    return Object.fromEntries(present.map(({ name, hash }) => [name, (hash >>> 0).toString(16).padStart(8, "0")]));
  }

  #instrument(parts: Internals): void {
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
      beforeFrame: (seconds) => {
        this.#isInFrame = true;
        return tape ? tape.beforeFrame(seconds) : seconds;
      },
      afterFrame: () => {
        this.#isInFrame = false;
        wakes.countFrame();
      },
    };
    this.onParts?.(parts);
    if (!tape) return;
    tape.attach(app.use(WidgetChannel), app.use(SaveStore));
    systems.input.tap = (queue): void => tape.onInput(queue, this.#isInFrame);
    app.use(StateHash).afterFixedUpdate = (): void => tape.afterStep();
  }
}
