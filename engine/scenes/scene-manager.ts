import { copyArgs } from "../core/args.js";
import type { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import { checkChoice, checkSeconds, refuse } from "../core/validate.js";
import type { Speaker } from "./actor.js";
import type { SceneEvents } from "./context.js";
import type { Director } from "./director.js";
import type { TransitionTiming } from "./picture.js";
import type { Preloader } from "./preloader.js";
import { type RegisterOptions, Registration, type SceneSource } from "./registration.js";
import type { Change } from "./request.js";
import { optional, type WaitOptions } from "./shared-result.js";
import type {
  ArgsOf,
  ChangeResult,
  EnterOptions,
  KnownName,
  LeaveOptions,
  RestartOptions,
  ResultOf,
  SceneAt,
  SceneName,
  SwitchOptions,
  WithArgs,
} from "./types.js";

type AnyOptions = Omit<SwitchOptions<unknown, TransitionTiming>, "loading"> & {
  loading?: string;
  args?: unknown;
  mode?: string;
};
/** A union over the names, so that a test of `name` narrows `scene`. */
type Events<Game> = { [Name in SceneName<Game>]: SceneEvents<Game[Name], Name> }[SceneName<Game>];

/**
 * Registers, preloads and changes scenes. No hook runs inside a call that asks for a change: changes happen at the
 * start of a frame. A failure rejects and is also an `error` event, so the promises need not be awaited. For a request
 * that is made on every frame, the same failure is no event from the tenth frame on.
 */
export class SceneManager<Game, Transition extends TransitionTiming = TransitionTiming> extends Opaque {
  /** @internal */
  readonly director: Director;
  readonly #preloader: Preloader;
  /** The scene whose handle this is, or none for the application's. */
  readonly #speaker: Speaker | undefined;

  /** @internal */
  constructor(director: Director, preloader: Preloader, speaker?: Speaker) {
    super();
    this.director = director;
    this.#preloader = preloader;
    this.#speaker = speaker;
  }

  /** The top scene. */
  get active(): Game[SceneName<Game>] | undefined {
    return this.director.stack.actors.at(-1)?.scene as Game[SceneName<Game>] | undefined;
  }

  /** The active scenes, bottom to top. */
  get stack(): readonly Game[SceneName<Game>][] {
    return this.director.stack.scenes as readonly Game[SceneName<Game>][];
  }

  /** How far the pending change has loaded, from 0 to 1. With none pending, 1. */
  get progress(): number {
    return this.director.queue.first?.progress ?? 1;
  }

  /** True from the call that asks for a change until its transition is over. */
  get isChanging(): boolean {
    return this.director.queue.first !== undefined || this.director.player.playback !== undefined;
  }

  /** The running transition, if there is one. Its `progress` goes from 0 to 1 with time, before easing. */
  get transition(): { readonly progress: number } | undefined {
    return this.director.player.playback?.timeline;
  }

  /** Why the latest failed load failed, for the fallback scene to show. */
  get lastError(): GreenroomError | undefined {
    return this.director.lastError;
  }

  /** Gives a name to a scene's class, to `{ create }` or to `{ import }`. */
  register<Name extends SceneName<Game>>(
    name: Name,
    source: SceneSource<Game[Name]>,
    options: RegisterOptions<ArgsOf<Game[Name]>> = {},
  ): this {
    const { registry, context } = this.director;
    const registration = new Registration(name, source, options as RegisterOptions<unknown>, context);
    if (context.seams.replacesScenes && registry.find(name)) this.unregister(name);
    registry.add(registration);
    if (registration.preload && this.#preloader.isStarted) this.#preloader.preload(registration, [undefined], {});
    return this;
  }

  /** Forgets a name and cancels requests for it. An instance on the stack runs on, and is dropped when it leaves. */
  unregister(name: SceneName<Game>): void {
    const { registry, pool, queue, context } = this.director;
    const registration = registry.lookUp(name);
    queue.cancel(({ change }) => change.registration === registration);
    registry.remove(registration);
    context.guard.pass(() => pool.forget(registration));
  }

  /**
   * Loads a scene in the background. It stays loaded until it is used, replaced by a later preload, or unloaded. Through
   * a scene's own `this.scenes` the promise is abandoned if that scene leaves first; the load goes on.
   */
  preload<Name extends string>(
    name: KnownName<Game, Name>,
    ...options: WithArgs<ArgsOf<SceneAt<Game, Name>>, WaitOptions>
  ): Promise<"loaded" | "cancelled">;
  preload(name: string, options: AnyOptions = {}): Promise<unknown> {
    return this.#preload(name, [options.args], options);
  }

  /** Like `preload`, but keeps one idle instance for each of several args, as for a room with four doors. */
  preloadAll<Name extends string>(
    name: KnownName<Game, Name>,
    argsList: readonly ArgsOf<SceneAt<Game, Name>>[],
    options?: WaitOptions,
  ): Promise<"loaded" | "cancelled">;
  preloadAll(name: string, argsList: readonly unknown[], options: WaitOptions = {}): Promise<unknown> {
    if (!Array.isArray(argsList)) refuse("The second argument of preloadAll()", argsList, "an array of args");
    return this.#preload(name, argsList, options);
  }

  /**
   * Replaces the whole stack. Resolves when the scene is active and its transition over. It ends a running transition,
   * whose mixed picture starts the new one, or melts into the live scene while a slow load goes on.
   */
  loadAndActivate<Name extends string>(
    name: KnownName<Game, Name>,
    ...options: WithArgs<ArgsOf<SceneAt<Game, Name>>, SwitchOptions<Game, Transition>>
  ): Promise<ChangeResult>;
  loadAndActivate(name: string, options: AnyOptions = {}): Promise<unknown> {
    const behaviour = checkChoice("behaviour", options.behaviour ?? "unload-after", ["unload-after", "unload-first"]);
    return this.#enter({ kind: "switch", unloadFirst: behaviour === "unload-first" }, name, options);
  }

  /**
   * Puts a scene on top. Resolves to what it gives `close`, or to undefined if it leaves any other way. Through a
   * scene's own `this.scenes` the promise is abandoned if that scene leaves first.
   */
  push<Name extends string>(
    name: KnownName<Game, Name>,
    ...options: WithArgs<ArgsOf<SceneAt<Game, Name>>, EnterOptions<Game, Transition>>
  ): Promise<ResultOf<SceneAt<Game, Name>> | undefined>;
  push(name: string, options: AnyOptions = {}): Promise<unknown> {
    return this.#wait(this.#enter({ kind: "push" }, name, options));
  }

  /** Removes the top scene and resumes the one below. */
  pop(options: LeaveOptions<Transition> = {}): Promise<ChangeResult> {
    return this.ask({ kind: "pop" }, options);
  }

  /** Exchanges the top scene for another. Those below stay covered. */
  replace<Name extends string>(
    name: KnownName<Game, Name>,
    ...options: WithArgs<ArgsOf<SceneAt<Game, Name>>, EnterOptions<Game, Transition>>
  ): Promise<ChangeResult>;
  replace(name: string, options: AnyOptions = {}): Promise<unknown> {
    return this.#enter({ kind: "replace" }, name, options);
  }

  /**
   * Exchanges the top scene for a fresh instance with the same args, whatever `unloadOnDeactivate` and
   * `destroyOnUnload` say. `scene.restart` can change the args.
   */
  restart(options: RestartOptions<Game, Transition> = {}): Promise<ChangeResult> {
    return this.ask({ kind: "restart" }, options);
  }

  /**
   * Unloads the name's idle instances now, and cancels its preloads. Returns whether there were any. An instance is
   * idle when it is not on the stack, in a transition or wanted by a request. A name keeps idle what its latest preload
   * asked for, else the latest instance that stayed loaded.
   */
  unload(name: SceneName<Game>): boolean {
    const { registry, pool, context, authority } = this.director;
    const registration = registry.lookUp(name);
    if (!authority.admits(this.#speaker?.stay)) return false;
    const hasIdle = pool.idle(registration).length > 0;
    context.guard.pass(() => pool.unloadIdle(registration));
    return hasIdle;
  }

  /** Whether the name is registered. */
  has(name: string): name is SceneName<Game> {
    return this.director.registry.find(name) !== undefined;
  }

  /** Whether any instance of the name is loaded: active, leaving or idle. */
  isLoaded(name: SceneName<Game>): boolean;
  /** Whether a request with these args would need no load. */
  isLoaded<Name extends string>(name: KnownName<Game, Name>, args: ArgsOf<SceneAt<Game, Name>>): boolean;
  isLoaded(name: string, ...args: unknown[]): boolean {
    const { pool, registry } = this.director;
    if (args.length === 0) return pool.loaded(name).length > 0;
    const registration = registry.find(name);
    return registration !== undefined && pool.find(registration, args[0])?.state === "loaded";
  }

  /** The topmost instance of the name, else the idle one. */
  get<Name extends SceneName<Game>>(name: Name): Game[Name] | undefined {
    const { stack, registry, pool } = this.director;
    const registration = registry.find(name);
    return (stack.find(name) ?? (registration && pool.idleActor(registration)))?.scene as Game[Name] | undefined;
  }

  /** Returns the function that stops listening. Through a scene's own `this.scenes` that also happens by itself. */
  on<Event extends keyof SceneEvents>(event: Event, listener: (event: Events<Game>[Event]) => void): () => void {
    const { events, owner } = this.director.context;
    const stop = events.on(event, (payload) =>
      (this.#speaker?.owner ?? owner).guard(`A "${event}" listener`, () => listener(payload as Events<Game>[Event])),
    );
    const activity = this.#speaker?.owner.activity;
    activity?.own(stop);
    (this.#speaker?.owner ?? owner).onAdded?.(stop);
    return () => {
      activity?.disown(stop);
      stop();
    };
  }

  /**
   * @internal Enters the first scenes, bottom to top, without waiting for a frame. With none named it enters "main",
   * unless there is a scene already.
   */
  start(scenes?: readonly { scene?: string; args?: unknown }[]): Promise<ChangeResult> {
    const { registry, context, stack, queue } = this.director;
    if (!scenes) {
      if (stack.top) return Promise.resolve("activated");
      // Resumed while the stack is empty and the next scene is loading.
      const pending = this.#preloader.isStarted && queue.requests.find(({ change }) => change.kind === "switch");
      if (pending) return pending.result.promise as Promise<ChangeResult>;
    }
    const [{ scene = "main", args } = {}, ...upper] = scenes ?? [];
    const registration = registry.lookUp(scene);
    const above = upper.map((entry) => ({
      registration: registry.lookUp(entry.scene as string),
      args: copyArgs(entry.args),
    }));
    for (const named of [context.loading, context.fallback]) if (named !== undefined) registry.lookUp(named);
    return this.ask({ kind: "switch", registration, above, isEager: true, awaited: this.#preloader.start() }, { args });
  }

  /** @internal Checks the options that all changes share, and queues the change. */
  ask(change: Change, options: AnyOptions): Promise<ChangeResult> {
    const { registry, context } = this.director;
    const { transition, mode } = options;
    if (transition) checkSeconds("A transition's duration", transition.duration);
    const loading = options.loading === undefined ? registry.find(context.loading) : registry.lookUp(options.loading);
    return this.director.ask(
      {
        ...change,
        args: copyArgs(options.args),
        transition,
        loading,
        mode: mode && checkChoice("mode", mode, ["hot-reload"]),
      },
      options,
      this.#speaker?.stay,
    ) as Promise<ChangeResult>;
  }

  #preload(name: string, argsList: readonly unknown[], options: WaitOptions): Promise<unknown> {
    const { registry, authority } = this.director;
    const registration = registry.lookUp(name);
    if (!authority.admits(this.#speaker?.stay)) return this.#wait(Promise.resolve("cancelled"));
    return this.#wait(this.#preloader.preload(registration, argsList.map(copyArgs), options));
  }

  #wait(result: Promise<unknown>): Promise<unknown> {
    return this.#speaker ? optional(this.#speaker.owner.wait(result)) : result;
  }

  #enter(change: Change, name: string, options: AnyOptions): Promise<unknown> {
    return this.ask({ ...change, registration: this.director.registry.lookUp(name) }, options);
  }
}
