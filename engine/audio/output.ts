/** The events in which one browser or another lets audio start. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];
/** A context takes a moment to start. A sound asked for meanwhile may be this late. */
const STARTUP_MS = 500;

/** The audio context of one application, and whether the page lets it be heard. */
export class Output {
  /** Until when, by `performance.now()`, the context is expected to start. */
  startsBy = 0;
  readonly #onChange: () => void;
  readonly #listening = new AbortController();
  #context: BaseAudioContext | undefined;
  /** The context, if it was made here and so must be closed here. */
  #made: AudioContext | undefined;
  #mayMake: boolean;

  constructor(isHeadless: boolean, onChange: () => void) {
    this.#onChange = onChange;
    this.#mayMake = !isHeadless && !!globalThis.AudioContext;
    if (this.#mayMake) this.#listenToPage();
  }

  get hasContext(): boolean {
    return !!this.#context;
  }

  /** Made on first use. Undefined when headless. */
  get context(): BaseAudioContext | undefined {
    if (this.#mayMake) {
      this.#made = new AudioContext();
      this.adopt(this.#made);
      if (navigator.userActivation?.hasBeenActive) this.startsBy = performance.now() + STARTUP_MS;
    }
    return this.#context;
  }

  /** An offline context takes sounds in any state. */
  get isRunning(): boolean {
    const context = this.#context;
    return !!context && ("startRendering" in context || context.state === "running");
  }

  adopt(context: BaseAudioContext): void {
    this.#mayMake = false;
    this.#context = context;
    context.addEventListener("statechange", this.#onChange, { signal: this.#listening.signal });
    this.#listenToPage();
  }

  dispose(): void {
    this.#listening.abort();
    this.#made?.close().catch(ignore);
    this.#mayMake = false;
    this.#context = undefined;
  }

  /** These stay after the first gesture, since a phone call or a lock screen stops the context again. */
  #listenToPage(): void {
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const type of GESTURES) globalThis.addEventListener?.(type, this.#unlock, options);
    globalThis.document?.addEventListener("visibilitychange", this.#onVisibility, options);
  }

  readonly #unlock = (): void => {
    const context = this.context as AudioContext | undefined;
    if (this.isRunning) return;
    this.startsBy = performance.now() + STARTUP_MS;
    // Refused if the browser does not count this as a gesture. The next one tries again.
    context?.resume().catch(ignore);
  };

  readonly #onVisibility = (): void => {
    if (this.startsBy && !document.hidden) this.#unlock();
    this.#onChange();
  };
}

function ignore(): void {}
