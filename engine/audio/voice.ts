import type { Scope } from "../core/scope.js";
import { HAS_ENDED, SelfEnding } from "../core/self-ending.js";
import { checkSeconds } from "../core/validate.js";
import { checkRange, checkVolume, Fader } from "./fader.js";
import { ADMIT, OUTPUT, SOUNDING, VOICES } from "./keys.js";
import type { Mixer } from "./mixer.js";
import { Playback } from "./playback.js";

/** The options of `sounds.play`. */
export interface PlayOptions {
  /** 0 to 4, 1 by default. */
  volume?: number;
  /** Speed and pitch together, from 0 to 64: 2 is an octave up. 1 by default. */
  rate?: number;
  /** -1 is left and 1 is right, at equal power: mono in the centre, the default, is 0.707 a side. */
  pan?: number;
  /** False by default, and true for music. */
  loop?: boolean;
  /** "effects" by default, and "music" for music. */
  bus?: string;
  /** In seconds, 0 by default. */
  fadeIn?: number;
}

/** @internal What a voice needs from the `Sounds` that plays it. */
export interface VoiceHost {
  readonly mixer: Mixer;
  /** For messages. */
  readonly what: string;
  /** "backstage" is a scene that has loaded and is not on the stack. */
  state(): "heard" | "covered" | "backstage";
  started(voice: Voice): void;
  ended(voice: Voice): void;
}

/**
 * One playing of a sound. Every member is harmless once it has ended. Stops, pauses and changes of volume are eased
 * over 15 ms, so they do not click.
 */
export class Voice extends SelfEnding {
  /** @internal 0 for a one-shot, 1 for a loop, 2 for music. All but one-shots are worth playing late. */
  readonly rank: number;
  /** @internal */
  hasStarted = false;
  readonly #host: VoiceHost;
  readonly #scope: Scope;
  readonly #bus: string;
  readonly #loop: boolean;
  readonly #level = new Fader(0);
  #rate = 1;
  #pan = 0;
  #position = 0;
  #buffer: AudioBuffer | undefined;
  #playback: Playback | undefined;
  #isPaused = false;
  #isStopped = false;
  /** By `performance.now()`. A one-shot that has not started by then never does. */
  #expires = Infinity;

  /** @internal */
  constructor(host: VoiceHost, scope: Scope, options: PlayOptions, isMusic: boolean) {
    super();
    const { volume = 1, rate = 1, pan = 0, loop = isMusic, bus = isMusic ? "music" : "effects", fadeIn = 0 } = options;
    this.#host = host;
    this.#scope = scope;
    this.#bus = bus;
    this.#loop = loop;
    this.rank = isMusic ? 2 : Number(loop);
    this.rate = rate;
    this.pan = pan;
    this.fade(volume, fadeIn);
    host.mixer[VOICES].add(this);
    scope.own(this);
  }

  /** True until it is stopped or runs out, also while it waits or is paused. It differs headless: keep it out of rules. */
  get isPlaying(): boolean {
    return !this.#isStopped;
  }

  /** During a fade it reads as the end of that fade. */
  get volume(): number {
    return this.#level.target;
  }

  set volume(volume: number) {
    this.fade(volume, 0);
  }

  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.#rate = checkRange(`The rate of ${this.#host.what}`, rate, 0, 64);
    if (this.#playback) this.#playback.rate = rate;
  }

  get pan(): number {
    return this.#pan;
  }

  /** Held to -1..1, since it is often worked out from a position that may be off the screen. */
  set pan(pan: number) {
    this.#pan = checkRange(`The pan of ${this.#host.what}`, Math.max(-1, Math.min(pan, 1)), -1, 1);
    if (this.#playback) this.#playback.pan = this.#pan;
  }

  /** Moves to `volume` in a straight line, and plays on. */
  fade(volume: number, seconds: number): void {
    this.#level.to(checkVolume(this.#host.what, volume), checkSeconds(`A fade of ${this.#host.what}`, seconds));
  }

  /** Ends it, after fading out for `seconds`. */
  stop(seconds = 0): void {
    checkSeconds(`A fade of ${this.#host.what}`, seconds);
    if (!seconds || !this.#playback) this.dispose();
    else if (!this.#isStopped) this.#playback.close(seconds);
    this.#isStopped = true;
  }

  /** Holds it where it stands, until `resume()`. */
  pause(): void {
    this.#isPaused = true;
    this.sync();
  }

  /** Undoes `pause()`, but not the pause of a covered scene or a hidden tab. */
  resume(): void {
    this.#isPaused = false;
    this.sync();
  }

  /** @internal */
  get [HAS_ENDED](): boolean {
    return !this.#host.mixer[VOICES].has(this);
  }

  /** @internal Gives it its samples, which may come long after it was asked for. */
  supply(buffer: AudioBuffer | undefined): void {
    if (!this.#isStopped) this.#buffer = buffer;
    this.sync();
  }

  /** @internal */
  sync(): void {
    const { mixer } = this.#host;
    const output = mixer[OUTPUT];
    const { context } = output;
    const state = this.#host.state();
    if (!this.rank && !this.hasStarted && state !== "backstage") {
      // A one-shot belongs to its moment. Kept for later, it would burst out along with all the others.
      if (!output.isRunning) this.#expires = Math.min(this.#expires, output.startsBy);
      if (state === "covered" || performance.now() >= this.#expires) this.dispose();
    }
    if (state !== "heard" || this.#isPaused) {
      if (this.#isStopped) this.dispose();
      else this.#silence();
    } else if (context && output.isRunning && this.#buffer && !this.#playback) {
      if (mixer[ADMIT](this)) this.#play(this.#buffer, mixer.bus(this.#bus).input(context));
      else this.dispose();
    }
  }

  /** @internal */
  dispose(): void {
    this.#isStopped = true;
    this.#buffer = undefined;
    this.#silence();
    this.#scope.disown(this);
    if (this.#host.mixer[VOICES].delete(this)) this.#host.ended(this);
  }

  #play(buffer: AudioBuffer, output: AudioNode): void {
    const options = { position: this.#position, rate: this.#rate, pan: this.#pan, loop: this.#loop };
    const playback = new Playback(buffer, this.#level, output, options, () => {
      if (this.#playback === playback) this.dispose();
    });
    this.#playback = playback;
    if (!this.hasStarted) this.#host.started(this);
    this.hasStarted = true;
  }

  #silence(): void {
    if (!this.#playback) return;
    this.#position = this.#playback.position;
    this.#playback.close(0);
    this.#playback = undefined;
    this.#level.detach();
    this.#host.mixer[SOUNDING].delete(this);
  }
}
