import type { Owner } from "../core/owner.js";
import type { HotReloadHooks } from "./hot-reload-state.js";
import type { Stay } from "./stay.js";

export type Hook = "load" | "activate" | "deactivate" | "cover" | "resume" | "unload" | "destroy";

/** The fields by which a scene tells the manager how to treat it. They are read when needed, so they may change. */
export interface SceneFlags {
  readonly unloadOnDeactivate: boolean;
  readonly destroyOnUnload: boolean;
  readonly isOverlay: boolean;
  readonly blocksUpdateBelow: boolean;
  readonly blocksInputBelow: boolean;
}

/** The load of a scene that a handle belongs to. */
export interface Speaker {
  readonly owner: Owner;
  /** Its present or latest one. */
  readonly stay: Stay;
}

/** How the manager reaches one scene instance. */
export interface Actor {
  readonly scene: SceneFlags & HotReloadHooks;
  /** That of its latest load. */
  readonly owner: Owner;
  /** What stands for this scene in a `Picture`. */
  readonly layers: unknown;
  /** What the scene sees as `this.args`. */
  args: unknown;
  /** Gives the scene fresh handles, before each `load`. */
  attach(speaker: Speaker, onProgress: (fraction: number) => void): void;
  /** Calls the hook and returns what it returned. May throw. */
  run(hook: Hook): unknown;
  /** `load` has succeeded. Runs no hook. */
  onLoaded?(): void;
  /** Gives a scene that has had no update since `activate` one in which no time passes. Returns whether it did. */
  updateIfNew(): boolean;
}
