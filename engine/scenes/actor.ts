import type { Owner } from "../core/owner.js";
import type { HotReloadHooks } from "./hot-reload-state.js";

export type Hook = "load" | "activate" | "deactivate" | "cover" | "resume" | "unload" | "destroy";

/** The fields by which a scene tells the manager how to treat it. They are read when needed, so they may change. */
export interface SceneFlags {
  readonly unloadOnDeactivate: boolean;
  readonly destroyOnUnload: boolean;
  readonly isOverlay: boolean;
  readonly blocksUpdateBelow: boolean;
  readonly blocksInputBelow: boolean;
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
  attach(owner: Owner, onProgress: (fraction: number) => void): void;
  /** Calls the hook and returns what it returned. May throw. */
  run(hook: Hook): unknown;
}
