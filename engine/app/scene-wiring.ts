import { Emitter } from "../core/emitter.js";
import { GreenroomError, type ReportError, textOf } from "../core/error.js";
import { Random } from "../core/random.js";
import type { Graphics } from "../graphics/graphics.js";
import type { SceneLayers } from "../render/scene-layers.js";
import type { Speaker } from "../scenes/actor.js";
import type { SceneEvents } from "../scenes/context.js";
import { Director } from "../scenes/director.js";
import { HookGuard } from "../scenes/hook-guard.js";
import type { Shot, Snapshot } from "../scenes/picture.js";
import { Preloader } from "../scenes/preloader.js";
import { SceneManager } from "../scenes/scene-manager.js";
import type { AnyTransition } from "./drawing-types.js";
import type { Handles } from "./handles.js";
import { Host } from "./host.js";
import { type AppOptions, FIXED_RATE } from "./options.js";
import { type Company, SceneActor, type SceneHooks } from "./scene-actor.js";
import { BEFORE_CAPTURE } from "./service.js";
import type { Systems } from "./systems.js";

/** Connects the scene manager, which knows only actors and pictures, to real scenes and the compositor. */
export class SceneWiring implements Company {
  readonly app: unknown;
  readonly systems: Systems;
  readonly director: Director;
  readonly #preloader: Preloader;
  /** How often each name has been loaded. */
  readonly #loadCounts = new Map<string, number>();

  constructor(app: unknown, systems: Systems, options: AppOptions, report: ReportError, onStarted: () => void) {
    const { owner, compositor } = systems;
    const hooks = ["load", "activate", "deactivate", "cover", "resume", "unload", "destroy", "progress"] as const;
    this.app = app;
    this.systems = systems;
    this.director = new Director({
      owner,
      report,
      onStarted,
      step: 1 / (options.fixedRate ?? FIXED_RATE),
      loading: options.loading,
      fallback: options.fallback,
      guard: new HookGuard(),
      seams: {},
      events: new Emitter<SceneEvents>(hooks),
      pictures: {
        capture: (shot) => this.#capture(shot as Shot<SceneLayers<Graphics>>),
        prepare: (transition) => compositor.prepare(transition as AnyTransition | undefined),
        arrive: () => compositor.arrive(),
      },
      import: (lazy) => systems.assets.importer.import(lazy, owner),
      adopt: (name, scene) => this.#adopt(name, scene),
    });
    this.#preloader = new Preloader(this.director);
  }

  /** The application's own handle, or with `speaker`, a scene's. */
  scenesFor(speaker?: Speaker): Handles["scenes"] {
    return new SceneManager(this.director, this.#preloader, speaker);
  }

  randomFor(name: string): Random {
    const count = this.#loadCounts.get(name) ?? 0;
    this.#loadCounts.set(name, count + 1);
    return new Random(`${this.systems.random.seed}/${name}/${count}`);
  }

  #capture(shot: Shot<SceneLayers<Graphics>>): Snapshot {
    for (const actor of this.director.stack.actors as readonly SceneActor[]) actor.services.call(BEFORE_CAPTURE);
    this.systems.isDrawing = true;
    const snapshot = this.systems.compositor.capture(shot);
    this.systems.isDrawing = false;
    return snapshot;
  }

  #adopt(name: string, scene: unknown): SceneActor {
    if (!(scene instanceof Host && "fixedUpdate" in scene)) {
      throw new GreenroomError("NOT_A_SCENE", `it made ${textOf(scene)}. Its class must extend Scene.`);
    }
    if (Host.isAttached(scene) && !Host.ownerOf(scene).scope.disposed) {
      throw new GreenroomError(
        "NOT_A_SCENE",
        "its factory gave an instance that is in use. Make a new one on each call.",
      );
    }
    const actor = new SceneActor(name, scene as unknown as SceneHooks, this);
    Host.attach(scene, actor);
    return actor;
  }
}
