import { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { Random } from "../core/random.js";
import type { Ownable } from "../core/scope.js";
import type { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Input } from "../input/input.js";
import type { Pipeline } from "../render/pipeline.js";
import type { PipelineOptions } from "../render/pipeline-options.js";
import type { SceneManager } from "../scenes/scene-manager.js";
import type { Coroutines } from "../time/coroutines.js";
import type { Timeline } from "../time/timeline.js";
import type { Timers } from "../time/timers.js";
import type { Tweens } from "../time/tweens.js";
import type { GameAssets } from "./assets/game-assets.js";
import type { AnyTransition } from "./drawing-types.js";
import type { Handles } from "./handles.js";
import type { ServiceClass } from "./service.js";

/** The `Game` of a program that declares none: any name, args and result will do. */
// biome-ignore lint/suspicious/noExplicitAny: opting out of the checks is what this type is for
export type Untyped = any;

/** What a scene and the application both are: the owner of whatever is made through its handles. */
export abstract class Host<Game = Untyped> extends Opaque {
  #handles: Handles | undefined;

  /** @internal */
  static attach(host: Host, handles: Handles): void {
    host.#handles = handles;
  }

  /** @internal Whether it has handles. */
  static isAttached(host: Host): boolean {
    return host.#handles !== undefined;
  }

  /** @internal For the engine's own parts that a game makes with a host, as in `new Stage(scene)`. */
  static ownerOf(host: Host): Owner {
    return Host.handlesOf(host).owner;
  }

  /** @internal */
  static timelineOf(host: Host): Timeline {
    return Host.handlesOf(host).timeline;
  }

  /** @internal */
  protected static handlesOf(host: Host): Handles {
    if (host.#handles) return host.#handles;
    const message = `${host.constructor.name || "A scene"} used the engine in a constructor or field, before it was loaded. Do that in load().`;
    throw new GreenroomError("NOT_LOADED", message);
  }

  /** Registers, preloads and changes scenes. It is the application's one scene manager. */
  get scenes(): SceneManager<Game, AnyTransition> {
    return Host.handlesOf(this).scenes as SceneManager<Game, AnyTransition>;
  }

  /** Loads files, and holds them for as long as its host lives. */
  get assets(): GameAssets {
    return Host.handlesOf(this).assets;
  }

  /** Makes textures, buffers, programs and targets, which are freed with its host. */
  get gpu(): Gpu {
    return Host.handlesOf(this).gpu;
  }

  /** The actions, keys and pointers that reach it. */
  get input(): Input {
    return Host.handlesOf(this).input;
  }

  /** Calls that come after a time, or again and again, on its host's clock. */
  get timers(): Timers {
    return Host.handlesOf(this).timeline.timers;
  }

  /** Generators that are stepped on its host's clock. */
  get coroutines(): Coroutines {
    return Host.handlesOf(this).timeline.coroutines;
  }

  /** Changes of numbers over time, on its host's clock. */
  get tweens(): Tweens {
    return Host.handlesOf(this).timeline.tweens;
  }

  /** Seeded. Each load of a scene has a stream of its own, so the timing of other loads cannot disturb it. */
  get random(): Random {
    return Host.handlesOf(this).random;
  }

  /** Seconds since it was activated, less pauses. */
  get age(): number {
    return Host.handlesOf(this).timeline.age;
  }

  /** Aborts when the load is cancelled, the scene unloaded or the application disposed. */
  get signal(): AbortSignal {
    return Host.handlesOf(this).owner.signal;
  }

  /** Adopts a clean-up function or a disposable object, and releases it on unload. */
  own<T extends Ownable>(item: T): T {
    const { owner } = Host.handlesOf(this);
    owner.scope.own(item);
    owner.onAdded?.(item);
    return item;
  }

  /** Listens to a DOM event for as long as a timer would last. Returns the function that stops sooner. */
  listen<E extends Event = Event>(
    target: EventTarget,
    type: string,
    listener: (event: E) => void,
    options?: AddEventListenerOptions,
  ): () => void {
    const { owner } = Host.handlesOf(this);
    const { activity } = owner;
    const hear = (event: Event): void => owner.guard(`A "${type}" listener`, () => listener(event as E), listener);
    const stop = (): void => {
      activity.disown(stop);
      target.removeEventListener(type, hear, options);
    };
    target.addEventListener(type, hear, options);
    owner.onAdded?.(stop);
    return activity.own(stop);
  }

  /** The one instance of a service, made on first use, stepped with its host and released with it. */
  use<T extends object>(service: ServiceClass<T, this>): T {
    const handles = Host.handlesOf(this);
    return handles.services.use(service, this, handles.isDrawing());
  }

  /** Adds something to draw: with `Graphics`, with raw WebGL2, or from a `source`. */
  createPipeline(options: PipelineOptions<Graphics>): Pipeline {
    return Host.handlesOf(this).pipelines.createPipeline(options);
  }
}
