import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Input } from "../input/input.js";
import { Bus } from "./bus.js";
import { checkRange, isVolume } from "./fader.js";
import { ADMIT, LOADER, OUTPUT, PLAYS_HIDDEN, SOUNDING, VOICES } from "./keys.js";
import { Output } from "./output.js";
import { SoundLoader } from "./sound-loader.js";

/** The options of `mixer.configure`. */
export interface MixerOptions {
  /** Plays through this in place of a context of its own, even headless, and never closes it. */
  context?: BaseAudioContext;
  /**
   * How many sounds can be heard at once, 32 by default. Past that the oldest one-shot gives way. A one-shot never
   * displaces a loop, nor a loop music.
   */
  maxVoices?: number;
  /** Whether the application's own sounds play on in a hidden tab. A scene's never do. False by default. */
  playsHidden?: boolean;
  /** Whether an iPhone plays the page's sound while it is set to silent. That stops other apps' music. False by default. */
  ignoresSilentSwitch?: boolean;
}

/** The settings of buses, by name. Plain data. */
export type Volumes = Record<string, { volume: number; muted: boolean }>;

/** @internal What the mixer knows of a voice. */
export interface Channel {
  /** When there are too many, the oldest of the lowest rank gives way. */
  readonly rank: number;
  /** Starts, pauses or resumes it, as things now stand. */
  sync(): void;
  dispose(): void;
}

/** The one mixer under all `Sounds` of an application. `app.use(Mixer)` is needed only to configure it. */
export class Mixer extends Opaque {
  /** @internal Every voice that has not ended. */
  readonly [VOICES] = new Set<Channel>();
  /** @internal Those that are being heard, oldest first. */
  readonly [SOUNDING] = new Set<Channel>();
  /** @internal */
  readonly [OUTPUT]: Output;
  /** @internal */
  readonly [LOADER]: SoundLoader = new SoundLoader(() => this[OUTPUT].context);
  /** @internal */
  [PLAYS_HIDDEN] = false;
  readonly #buses = new Map([["master", new Bus("master")]]);
  readonly #input: Input;
  readonly #canvas: HTMLCanvasElement | undefined;
  #maxVoices = 32;

  /** Made by `app.use(Mixer)`. */
  constructor(app: { readonly gpu: { readonly gl: unknown }; readonly app: unknown; readonly input: Input }) {
    super();
    if (app.app !== app) refuse("The host of a Mixer", "a scene", "the application: write app.use(Mixer)");
    this.#input = app.input;
    this.#canvas = (app.gpu.gl as WebGL2RenderingContext | null)?.canvas as HTMLCanvasElement | undefined;
    this[OUTPUT] = new Output(!app.gpu.gl, () => this.#sync());
  }

  /** For Web Audio of your own. Undefined when headless. */
  get context(): BaseAudioContext | undefined {
    return this[OUTPUT].context;
  }

  /** False until the browser lets sound be heard, which takes a click, a tap, a key or, in some, a gamepad's button. */
  get isUnlocked(): boolean {
    return this[OUTPUT].isRunning;
  }

  /** How many sounds are being heard. */
  get voiceCount(): number {
    return this[SOUNDING].size;
  }

  /** A `context` must be given before any sound is loaded or played. */
  configure(options: MixerOptions): this {
    const { context, maxVoices = this.#maxVoices, playsHidden = this[PLAYS_HIDDEN], ignoresSilentSwitch } = options;
    this.#maxVoices = checkRange("maxVoices", maxVoices, 1, 1024);
    this[PLAYS_HIDDEN] = playsHidden;
    if (context && this[OUTPUT].hasContext) refuse("The mixer's context", "already in use", "given before any sound");
    if (context) this[OUTPUT].adopt(context);
    if (ignoresSilentSwitch !== undefined) this[OUTPUT].ignoreSilentSwitch(ignoresSilentSwitch);
    this.#sync();
    return this;
  }

  /** Made on first use. Every other bus feeds "master". */
  bus(name: string): Bus {
    const bus = this.#buses.get(name) ?? new Bus(name, this.#buses.get("master"));
    this.#buses.set(name, bus);
    return bus;
  }

  /** The settings of every bus so far, for a save. */
  saveVolumes(): Volumes {
    return Object.fromEntries([...this.#buses].map(([name, { volume, muted }]) => [name, { volume, muted }]));
  }

  /** Sets the buses that `saved` names. A save may have been tampered with, so a setting that is not valid is passed over. */
  restoreVolumes(saved: Readonly<Volumes>): void {
    if (typeof saved !== "object" || !saved) refuse("The volumes to restore", saved, "an object from saveVolumes()");
    for (const [name, settings] of Object.entries(saved)) {
      if (isVolume(settings?.volume)) this.bus(name).volume = settings.volume;
      if (typeof settings?.muted === "boolean") this.bus(name).muted = settings.muted;
    }
  }

  /** Its hook as a service, which the application calls. */
  suspensionChanged(): void {
    this.#sync();
  }

  /** @internal Makes room for `voice` to be heard, unless all the others matter more. */
  [ADMIT](voice: Channel): boolean {
    while (this[SOUNDING].size + 1 > this.#maxVoices) {
      let least: Channel | undefined;
      for (const other of this[SOUNDING]) if (other.rank < (least?.rank ?? voice.rank + 1)) least = other;
      if (!least) return false;
      least.dispose();
    }
    this[SOUNDING].add(voice);
    return true;
  }

  /** Its hook as a service: Chrome counts a gamepad's press as a gesture, but sends the page no event for it. */
  readInput(): void {
    this[OUTPUT].follow(this.#canvas?.ownerDocument);
    const { events } = this.#input.state;
    for (let i = 0; i < events.length; i++) {
      if (events[i].device === "gamepad" && events[i].phase === "press") this[OUTPUT].unlock();
    }
  }

  #sync(): void {
    for (const voice of this[VOICES]) voice.sync();
  }

  /** The application calls this as it ends. */
  dispose(): void {
    for (const voice of this[VOICES]) voice.dispose();
    this[OUTPUT].dispose();
  }
}
