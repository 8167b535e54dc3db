import { copyArgs, equalArgs } from "../core/args.js";
import type { GreenroomError } from "../core/error.js";
import { Owner } from "../core/owner.js";
import { isThenable } from "../core/rejection.js";
import type { Actor, Hook, Speaker } from "./actor.js";
import type { Context } from "./context.js";
import type { Registration } from "./registration.js";
import { SharedResult, type WaitOptions } from "./shared-result.js";
import { Stay } from "./stay.js";

/** Progress stays below this until `load()` has returned, so that 1 always means done. */
const ALMOST = 0.99;

/**
 *   waiting ──(start)──▶ loading ──▶ loaded ──(end)──▶ ended
 *                           └────── fails, or is ended ──┘
 */
type State = "waiting" | "loading" | "loaded" | "ended";

/** What a load needs of the pool that it is in. */
export interface LoadKeeper {
  /** An instance to load again instead of making one. */
  takeSpare(): Actor | undefined;
  /** Offers an unloaded instance that wishes to live on. Returns whether it was taken. */
  keepSpare(): boolean;
  /** Hears of progress, success and failure. */
  onChange(): void;
  /** Tells the game why it failed, once it has been cleared up. */
  report(error: GreenroomError): void;
}

/**
 * One scene instance from `load` to `unload`. It alone calls hooks, and so keeps them paired: whatever happens, a
 * `load()` that completes gets one `unload()`, and an instance that is dropped gets one `destroy()`.
 */
export class LoadedScene implements Speaker {
  readonly registration: Registration;
  readonly owner: Owner;
  /** Equal for loads of one name that can serve the same args. */
  readonly digest: string;
  /** The pristine args. The scene only ever gets copies. */
  args: unknown;
  progress = 0;
  /** Why it ended, if it failed. */
  error: GreenroomError | undefined;
  actor: Actor | undefined;
  stay = new Stay();

  readonly #context: Context;
  readonly #keeper: LoadKeeper;
  readonly #key: unknown;
  #state: State = "waiting";
  /** The callers of `preload` who wait for it. */
  #preloaders: SharedResult | undefined;
  #mayKeepInstance = false;

  constructor(context: Context, registration: Registration, args: unknown, keeper: LoadKeeper) {
    this.registration = registration;
    this.owner = new Owner(`scene "${registration.name}"`, context.report);
    this.args = args;
    this.#context = context;
    this.#keeper = keeper;
    this.#key = registration.keyOf(args);
    this.digest = registration.digestOf(this.#key);
  }

  get state(): State {
    return this.#state;
  }

  get isSettled(): boolean {
    return this.#state === "loaded" || this.#state === "ended";
  }

  get isResident(): boolean {
    return this.actor?.scene.unloadOnDeactivate === false;
  }

  /** Whether this load can stand in for one with these args. */
  serves(registration: Registration | undefined, args: unknown): boolean {
    return (
      this.registration === registration && this.#state !== "ended" && equalArgs(this.#key, registration.keyOf(args))
    );
  }

  /** Begins, unless it has: fetches a lazy class, then calls `load`. */
  start(): void {
    if (this.#state !== "waiting") return;
    this.#state = "loading";
    const callLoad = (): void => {
      if (this.#state === "loading") this.#attempt(this.#callLoad, this.#complete);
    };
    this.#attempt(() => this.registration.fetch(), callLoad);
  }

  activate(args: unknown): void {
    this.args = args;
    if (this.actor) this.actor.args = copyArgs(args);
    if (this.stay.hasEnded) this.stay = new Stay();
    this.owner.beginVisit();
    this.call("activate");
  }

  deactivate(): void {
    this.stay.hasEnded = true;
    this.owner.endVisit();
    this.call("deactivate");
  }

  /** Cancels or unloads. A `load()` that is still running gets its `unload()` and `destroy()` when it settles. */
  end(mayKeepInstance: boolean): void {
    const state = this.#state;
    if (state === "ended") return;
    this.#state = "ended";
    this.stay.hasEnded = true;
    this.#mayKeepInstance = mayKeepInstance;
    this.cancelPreloaders();
    if (state === "loaded") this.#unload();
    else this.owner.dispose();
  }

  /** Calls a hook and emits its event. What the hook throws, at once or as an async function, is reported. */
  call(hook: Hook): void {
    const { actor, stay } = this;
    if (!actor) return;
    stay.isParting = stay.hasEnded;
    this.owner.guard(`${hook}()`, () => actor.run(hook));
    stay.isParting = false;
    this.#context.events.emit(hook, { name: this.registration.name, scene: actor.scene });
  }

  /** Runs one half of a hot reload on the scene, and reports what it throws. */
  carry(work: (scene: Actor["scene"]) => unknown): void {
    this.owner.guard("A hot reload", () => this.actor && work(this.actor.scene));
  }

  /** The promise of a `preload`. `onAbandoned` runs if every caller aborts. */
  joinPreloaders(options: WaitOptions, onAbandoned: () => void): Promise<unknown> {
    this.#preloaders ??= new SharedResult(this.#context.owner, "cancelled", () => {
      this.cancelPreloaders();
      onAbandoned();
    });
    return this.#preloaders.join(options);
  }

  /** Resolves the callers of `preload`, if it has loaded. */
  tellPreloaders(): void {
    if (this.#state !== "loaded") return;
    this.#preloaders?.tell(1);
    this.#preloaders?.resolve("loaded");
    this.#preloaders = undefined;
  }

  cancelPreloaders(): void {
    this.#preloaders?.cancel();
    this.#preloaders = undefined;
  }

  /** Runs `work`, then `next`: at once if the work was synchronous. */
  #attempt(work: () => unknown, next: () => void): void {
    let result: unknown;
    try {
      result = work();
    } catch (thrown) {
      this.#fail(thrown);
      return;
    }
    const { guard } = this.#context;
    if (!isThenable(result)) next();
    else {
      Promise.resolve(result).then(
        () => guard.pass(next),
        (thrown) => guard.pass(() => this.#fail(thrown)),
      );
    }
  }

  readonly #callLoad = (): unknown => {
    const { registration, owner } = this;
    const { seams } = this.#context;
    const actor = this.#keeper.takeSpare() ?? this.#context.adopt(registration.name, registration.create());
    this.actor = actor;
    actor.args = copyArgs(this.args);
    actor.attach(this, (fraction) => {
      if (this.#state === "loading") this.#advance(Math.min(fraction, ALMOST));
    });
    owner.isLoading = true;
    seams.onLoad?.(actor);
    const result = actor.run("load");
    return seams.hold && isThenable(result) ? seams.hold("load", registration.name, result) : result;
  };

  readonly #complete = (): void => {
    const wasCancelled = this.#state === "ended";
    this.owner.isLoading = false;
    if (!wasCancelled) this.#state = "loaded";
    this.#context.events.emit("load", { name: this.registration.name, scene: this.actor?.scene });
    if (wasCancelled) this.#unload();
    if (this.#state !== "loaded") return;
    this.actor?.onLoaded?.();
    this.#advance(1);
    this.tellPreloaders();
  };

  #advance(fraction: number): void {
    if (!(fraction > this.progress)) return;
    this.progress = fraction;
    this.#preloaders?.tell(fraction);
    this.#context.events.emit("progress", { name: this.registration.name, progress: fraction });
    this.#keeper.onChange();
  }

  #fail(thrown: unknown): void {
    // Whatever a cancelled load throws is most likely the cancellation, and nobody is waiting for it.
    if (this.#state !== "ended") this.error = this.owner.blame("The load", thrown, "LOAD_FAILED");
    this.#state = "ended";
    this.stay.hasEnded = true;
    this.owner.isLoading = false;
    this.owner.dispose();
    if (this.error) this.#preloaders?.reject(this.error);
    this.#keeper.onChange();
    this.call("destroy");
    if (this.error) this.#keeper.report(this.error);
  }

  #unload(): void {
    this.owner.abort();
    this.call("unload");
    this.owner.dispose();
    const livesOn = this.actor?.scene.destroyOnUnload === false && this.#mayKeepInstance && this.#keeper.keepSpare();
    if (!livesOn) this.call("destroy");
  }
}
