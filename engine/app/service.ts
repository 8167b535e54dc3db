import type { Hasher } from "../core/hasher.js";
import type { Owner } from "../core/owner.js";
import type { SaveStorage } from "./options.js";

/** @internal A symbol, so that no method of a game's service is taken for it. */
export const BEFORE_CAPTURE: unique symbol = Symbol("beforeCapture");

/**
 * The hooks that a service may have. Those of a scene's service run when the scene's own do, so not while it is blocked;
 * those of the application's run on every frame, before any scene's. After `pause()` they go on: read `isPaused`.
 */
export interface Service {
  /** Before the scene's hook, or on creation if the scene is already active. */
  activate?(): void;
  /** After the scene's hook. */
  deactivate?(): void;
  /** A scene has been pushed onto its scene. Before the scene's hook. */
  cover?(): void;
  /** The scene above its scene has left. Before the scene's hook. */
  resume?(): void;
  /** An opaque scene has come over the scene, or has gone again. */
  visibilityChanged?(isVisible: boolean): void;
  /** For the application's services: the first `app.suspend()` has begun, or the last has ended. */
  suspensionChanged?(isSuspended: boolean): void;
  /** Before gameplay sees this frame's input: the application's services, then the scenes' from the top down. */
  readInput?(): void;
  /** After timers and coroutines, before the scene's hook. */
  fixedUpdate?(step: number): void;
  /** After the scene's `fixedUpdate`. */
  afterFixedUpdate?(): void;
  /** Before the scene's hook. */
  update?(dt: number): void;
  /** After the scene's hook, so it has the last word before drawing. */
  lateUpdate?(dt: number): void;
  /** @internal Before a picture of the stack is taken to be held. Unlike drawing, it runs headless too. */
  [BEFORE_CAPTURE]?(): void;
  /** Adds its game state to the hash that a replay checks. Only tests and recordings call it. */
  hashState?(hasher: Hasher): void;
  /** At unload, last made first. */
  dispose?(): void;
}

/** What a service can learn about its host beyond the host's public members. */
export interface ServiceContext {
  /** @internal */
  readonly owner: Owner;
  /** @internal The option, for the application's services. */
  readonly storage?: SaveStorage;
  /** Whether the scene is on the stack. Always true for the application, as are `isVisible` and not `isPaused`. */
  readonly isActive: boolean;
  /** Whether the scene is on the stack and under no opaque one. */
  readonly isVisible: boolean;
  /** Whether `pause()` is in force. */
  readonly isPaused: boolean;
}

/** Any class is a service. Its constructor may take the scene or application that it serves. */
export type ServiceClass<T, Host> = new (host: Host, context: ServiceContext) => T;
