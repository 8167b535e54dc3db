import { GreenroomError, messageOf, type ReportError } from "./error.js";
import { mayReject, onRejection } from "./rejection.js";
import { Repeats } from "./repeats.js";
import { type Ownable, Scope } from "./scope.js";
import { Wait, type Waiter } from "./wait.js";

/**
 * The lifetime behind a set of handles (`assets`, `gpu`, `timers`, …): one load of one scene, or the application.
 * It says when things end, whether async code may still wake, and whose name goes into an error.
 */
export class Owner implements Waiter {
  /** For messages: `scene "level"` or `the application`. */
  readonly label: string;
  /** True from the call of `load()` until it settles. Set by whoever calls it. */
  isLoading = false;
  loadWaits: Waiter["loadWaits"];
  /** Called when `isBackground` changes. */
  onRankChange: (() => void) | undefined;
  /** Seam: hears of each listener, timer, pipeline and the like that game code adds, as the way to take it back. */
  onAdded: ((undo: Ownable) => void) | undefined;

  readonly #report: ReportError;
  // Every file has an owner, and one that waits for its turn needs none of these three, so each is made on first use.
  #scope: Scope | undefined;
  #controller: AbortController | undefined;
  #repeats: Repeats | undefined;
  #isAborted = false;
  #visit: Scope | undefined;
  #isBackground = false;

  constructor(label: string, report: ReportError) {
    this.label = label;
    this.#report = report;
  }

  /** Ends at unload. */
  get scope(): Scope {
    this.#scope ??= this.#newScope();
    return this.#scope;
  }

  /** True while only a preload wants its work, which then yields to any other. Set by the scene manager. */
  get isBackground(): boolean {
    return this.#isBackground;
  }

  set isBackground(isBackground: boolean) {
    if (isBackground === this.#isBackground) return;
    this.#isBackground = isBackground;
    this.onRankChange?.();
  }

  /** Aborts when the load is cancelled or the scene unloaded. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#isAborted) this.#abortSignal(this.#controller);
    }
    return this.#controller.signal;
  }

  /** `signal.aborted`, without making the signal. */
  get isAborted(): boolean {
    return this.#isAborted;
  }

  /**
   * Where timers, sounds and listeners go. Before the first activation that is `scope`; from then on it is the latest
   * visit to the stack, which ends just before `deactivate`.
   */
  get activity(): Scope {
    return this.#visit ?? this.scope;
  }

  beginVisit(): void {
    this.#visit = this.#newScope();
  }

  endVisit(): void {
    this.#visit?.dispose();
  }

  /** Aborts the signal and keeps what is owned, so that a successor can first take its own references. */
  abort(): void {
    if (this.#isAborted) return;
    this.#isAborted = true;
    if (this.#controller) this.#abortSignal(this.#controller);
    for (const wait of this.loadWaits ?? []) wait.cancel();
    this.loadWaits = undefined;
  }

  dispose(): void {
    this.abort();
    this.endVisit();
    this.scope.dispose();
  }

  /** Passes on the outcome of `promise` by the rules of a `Wait`. */
  wait<T>(promise: Promise<T>): Promise<T> {
    return new Wait<T>(this).follow(promise);
  }

  /** Makes a coded error of what `what` (such as "update()" or "A timer") threw. The engine's own keep their code. */
  blame(what: string, thrown: unknown, code = "HOOK_FAILED"): GreenroomError {
    const coded = thrown instanceof GreenroomError;
    if (coded && thrown.message.includes(this.label)) return thrown;
    const message = `${what} of ${this.label} failed: ${messageOf(thrown)}`;
    return new GreenroomError(coded ? thrown.code : code, message, thrown);
  }

  /**
   * Tells of a failure that has no caller. `repeats` marks code that runs again and again, whose same failure is heard
   * once. It is the callback itself where `what` may be several, so that a noisy one does not silence the rest.
   */
  report(what: string, thrown: unknown, code?: string, repeats?: boolean | object): void {
    // Code that heeds `signal` ends by throwing its reason, which is no failure.
    if (thrown instanceof GreenroomError && thrown.code === "CANCELLED") return;
    const callback = repeats === true ? this : repeats || undefined;
    this.#repeats ??= new Repeats();
    if (this.#repeats.isNews(what, messageOf(thrown), callback)) this.#report(this.blame(what, thrown, code), thrown);
  }

  /** `report`, for code that runs on every frame. */
  reportOnce(what: string, thrown: unknown, code?: string, callback?: object): void {
    this.report(what, thrown, code, callback ?? true);
  }

  /** Calls game code that has no caller to throw to, and reports its failure, be that a throw or a rejection. */
  guard(what: string, work: () => unknown, repeats?: boolean | object): void {
    try {
      this.watch(what, work(), repeats);
    } catch (thrown) {
      this.report(what, thrown, undefined, repeats);
    }
  }

  /**
   * Passes on what game code returned, and reports its rejection if it is a promise. For a call that cannot go through
   * `guard` without allocating a closure, or whose throw has a caller.
   */
  watch<T>(what: string, result: T, repeats?: boolean | object, code?: string): T {
    if (mayReject(result)) this.#reportRejection(what, result, repeats, code);
    return result;
  }

  /** Apart from `watch`, since its every run would otherwise allocate this closure's context. */
  #reportRejection(what: string, result: unknown, repeats?: boolean | object, code?: string): void {
    onRejection(result, (thrown) => this.report(what, thrown, code, repeats));
  }

  #abortSignal(controller: AbortController): void {
    const reason = new GreenroomError("CANCELLED", `The work of ${this.label} was cancelled.`);
    // Until it is read, an error's stack holds its frames, and through them the scene that came next.
    void reason.stack;
    controller.abort(reason);
  }

  #newScope(): Scope {
    return new Scope((thrown) => this.report("A clean-up", thrown));
  }
}
