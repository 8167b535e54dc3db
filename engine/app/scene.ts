import type { Point } from "../core/geometry.js";
import type { Hasher } from "../core/hasher.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Camera2D } from "../render/camera-2d.js";
import type { EffectChain } from "../render/effect-chain.js";
import type { Pipeline } from "../render/pipeline.js";
import type { HotReloadState } from "../scenes/hot-reload-state.js";
import type { ChangeResult, LeaveOptions, RestartOptions, SceneTypes } from "../scenes/types.js";
import type { Clock } from "../time/clock.js";
import type { Application } from "./application.js";
import type { AnyTransition } from "./drawing-types.js";
import { Host, type Untyped } from "./host.js";
import type { SceneActor } from "./scene-actor.js";

/** `undefined` in a typed game, and anything in one that declares no `Game`. */
type Unstated<Game> = 0 extends 1 & Game ? Untyped : undefined;

/** What a service that serves either a scene or the application takes in its constructor. */
export type ServiceHost = Scene | Application;

/**
 * One screen of a game. It owns whatever it makes through its handles (`assets`, `gpu`, `timers`, …), and those exist
 * from `load()` on. `Game` maps names to scene classes, `Args` is what it is entered with, `Result` what it closes with.
 */
export class Scene<Game = Untyped, Args = Unstated<Game>, Result = Unstated<Game>> extends Host<Game> {
  /** Carries the types for the scene manager. It does not exist at run time. */
  declare readonly sceneTypes: SceneTypes<Args, Result>;

  /** With false it stays loaded when it is left. Default true. */
  unloadOnDeactivate = true;
  /** With false the instance outlives its unload, and is loaded again next time. Default true. */
  destroyOnUnload = true;
  /** Whether the scene below it is drawn. */
  isOverlay = false;
  /** Whether the scenes below it stand still. */
  blocksUpdateBelow = true;
  /** Whether the scenes below it see no input. */
  blocksInputBelow = true;
  /** The actions and axes that on-screen touch controls show while it is the top scene. */
  touchActions: readonly string[] = [];

  /** The application that it runs in. */
  get app(): Application<Game> {
    return this.#actor.company.app as Application<Game>;
  }

  /** The name that it was registered under. */
  get name(): string {
    return this.#actor.name;
  }

  /** Its own copy of the args of the request that activated it. */
  get args(): Args {
    return this.#actor.args as Args;
  }

  /** What `draw` looks through. */
  get camera(): Camera2D {
    return this.#actor.layers.camera as Camera2D;
  }

  set camera(camera: Camera2D) {
    this.app.display.aim(camera);
    this.#actor.layers.camera = camera;
  }

  /** Slow motion and hit stop. */
  get clock(): Clock {
    return this.#actor.timeline.clock;
  }

  /** Applied to its world and interface together. */
  get effects(): EffectChain {
    return this.#actor.layers.effects;
  }

  /** Applied to the scenes beneath it, as a pause menu blurs the game. */
  get effectsBelow(): EffectChain {
    return this.#actor.layers.effectsBelow;
  }

  /** The pipeline that calls `draw`. */
  get worldPipeline(): Pipeline {
    return this.#actor.worldPipeline;
  }

  /** The pipeline that calls `drawUi`. */
  get uiPipeline(): Pipeline {
    return this.#actor.uiPipeline;
  }

  /** True from `pause()` until `unpause()`. */
  get isPaused(): boolean {
    return this.#actor.isPaused;
  }

  get #actor(): SceneActor {
    return Host.handlesOf(this) as SceneActor;
  }

  /** One part of the args: by index if they are a tuple, by key if they are an object. */
  getLoadArg<Key extends keyof NonNullable<Args>>(key: Key): NonNullable<Args>[Key] | Extract<Args, undefined> {
    return this.args?.[key] as NonNullable<Args>[Key];
  }

  /**
   * Says how far `load()` is with work other than assets, from 0 to 1. Where a scene has both, each is half of its
   * progress, so call this with 0 first if that work comes after the files. Progress is 1 only once `load()` returns.
   */
  reportProgress(fraction: number): void {
    this.#actor.reportProgress(fraction);
  }

  /** Stops its age, timers, coroutines, tweens and world. Its update hooks, widgets and input go on. */
  pause(): void {
    this.#actor.isPaused = true;
  }

  /** Undoes `pause()`. */
  unpause(): void {
    this.#actor.isPaused = false;
  }

  /**
   * Leaves the stack, with any scenes above it, and hands `result` to whoever pushed it. Only the first call counts. On
   * a scene that has left it resolves to "cancelled".
   */
  close(
    ...parameters: undefined extends Result
      ? [result?: Result, options?: LeaveOptions<AnyTransition>]
      : [result: Result, options?: LeaveOptions<AnyTransition>]
  ): Promise<ChangeResult>;
  close(result?: unknown, options: LeaveOptions<AnyTransition> = {}): Promise<ChangeResult> {
    return this.scenes.ask({ kind: "pop", subject: this, result }, options);
  }

  /** Exchanges it for a fresh instance, and closes any scenes above it. New args replace the retained ones. */
  restart(options: RestartOptions<Game, AnyTransition> & { args?: Args } = {}): Promise<ChangeResult> {
    return this.scenes.ask({ kind: "restart", subject: this }, options);
  }

  /** Once before first use. May be async. */
  load(): unknown {
    return undefined;
  }

  /** Each time it enters the stack. */
  activate(): void {}

  /** Each time it leaves the stack. The timers, sounds and listeners of the visit have just ended. */
  deactivate(): void {}

  /** A scene has been pushed onto it. */
  cover(): void {}

  /** The scene above it has left. */
  resume(): void {}

  /** Zero or more times a frame, always with the same step in seconds unless the clock scales it. */
  fixedUpdate(_step: number): void {}

  /** Once a frame, with the frame's time in seconds. */
  update(_dt: number): void {}

  /** After every scene's `update`. */
  lateUpdate(_dt: number): void {}

  /** Draws the world through `camera`. `blend` is how far the frame lies between the last two fixed steps. */
  draw(_g: Graphics, _blend: number): void {}

  /** Draws the interface, over the worlds of all visible scenes. */
  drawUi(_g: Graphics, _blend: number): void {}

  /** Whether a point in logical pixels is on an interface that the scene draws itself. Feeds `input.pointerOnUi`. */
  uiContains(_point: Readonly<Point>): boolean {
    return false;
  }

  /** In a hot reload, on the old instance just before its `deactivate`. */
  saveHotReloadState?(state: HotReloadState): void;

  /** In a hot reload, on the new instance just after its `activate`. */
  restoreHotReloadState?(state: HotReloadState): void;

  /** Once for each `load()` that completed. What the scene owns is released right after. */
  unload(): void {}

  /** When the instance is dropped, also after a failed load. */
  destroy(): void {}

  /** Adds its game state to the hash that a replay checks after each fixed step. It must change nothing. */
  hashState?(hasher: Hasher): void;

  /** What is going on, in words, for tests and for tools that cannot see the picture. */
  describe?(): string;
}
