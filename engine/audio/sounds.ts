import { GameAssets } from "../app/assets/game-assets.js";
import type { Service, ServiceContext } from "../app/service.js";
import { resolveUrl, tidyPath } from "../assets/url.js";
import { Opaque } from "../core/opaque.js";
import { Owner } from "../core/owner.js";
import { checkSeconds, refuse } from "../core/validate.js";
import type { Bus } from "./bus.js";
import { LOADER, OUTPUT, PLAYS_HIDDEN } from "./keys.js";
import { Mixer } from "./mixer.js";
import { type Samples, Sound, soundFromSamples } from "./sound.js";
import { isSoundFile, type SoundFile, urlsOf } from "./sound-loader.js";
import { type PlayOptions, Voice, type VoiceHost } from "./voice.js";

/** The options of `sounds.music`. */
export interface MusicOptions extends Omit<PlayOptions, "fadeIn"> {
  /**
   * Seconds of linear crossfade, from when the new piece can be heard. By default 1 if it replaces other music, else 0.
   */
  fade?: number;
}

/** A scene or the application. */
export interface SoundsHost {
  readonly assets: GameAssets;
  readonly app: { readonly isSuspended: boolean; use(service: typeof Mixer): Mixer };
}

/** A piece of music that is waiting, playing or fading out. */
interface Track {
  /** What makes two requests the same piece. */
  readonly key: Sound | string;
  readonly fade: number;
  /** Holds its file, if it was asked for by URL. */
  readonly file: Owner;
}

/** Plays sounds. `scene.use(Sounds)` gives those that stop with the scene, `app.use(Sounds)` those that outlive it. */
export class Sounds extends Opaque implements Service {
  readonly mixer: Mixer;
  readonly #assets: GameAssets;
  readonly #owner: Owner;
  readonly #voiceHost: VoiceHost;
  readonly #tracks = new Map<Voice, Track>();
  readonly #voices = new Set<Voice>();

  /** Made by `use(Sounds)`. */
  constructor(host: SoundsHost, context: ServiceContext) {
    super();
    const mixer = host.app.use(Mixer);
    const isApp = (host.app as unknown) === host;
    this.mixer = mixer;
    this.#assets = host.assets;
    this.#owner = context.owner;
    this.#voiceHost = {
      mixer,
      what: `a sound of ${context.owner.label}`,
      state: () => {
        if (!context.isActive) return "backstage";
        const isHidden = mixer[OUTPUT].isHidden && !(isApp && mixer[PLAYS_HIDDEN]);
        return isHidden || host.app.isSuspended || !context.isVisible ? "covered" : "heard";
      },
      started: (voice) => {
        const track = this.#tracks.get(voice);
        if (track) for (const other of this.#tracks.keys()) if (other !== voice) other.stop(track.fade);
      },
      ended: (voice) => {
        this.#tracks.get(voice)?.file.dispose();
        this.#tracks.delete(voice);
        this.#voices.delete(voice);
      },
    };
  }

  /**
   * Downloads and decodes a file, or the first of several that the browser can play. Like any asset it is shared, counts
   * towards progress and goes with its owner.
   */
  load(file: SoundFile): Promise<Sound> {
    if (!isSoundFile(file)) refuse(`The sound asked for by ${this.#owner.label}`, file, "a URL, or a list of them");
    return this.mixer[LOADER].load(this.#assets, file);
  }

  /** Makes a sound from a copy of `samples`. The rate is 44,100 by default. */
  fromSamples(samples: Samples, sampleRate = 44100): Sound {
    return soundFromSamples(this.#voiceHost.what, samples, sampleRate);
  }

  /** A URL is loaded first, and kept for next time. */
  play(source: Sound | SoundFile, options: PlayOptions = {}): Voice {
    const voice = this.#newVoice(source, options, false);
    this.#owner.onAdded?.(voice);
    this.#supply(voice, source, this.#assets);
    return voice;
  }

  /**
   * Loops `source` on the "music" bus, crossfading from this owner's last music once the new one can be heard. Asking
   * for what is already playing leaves it playing. A URL is loaded first, and let go when the music ends.
   */
  music(source: Sound | SoundFile, options: MusicOptions = {}): Voice {
    const key = this.#keyOf(source);
    const others = [...this.#tracks.keys()].filter((voice) => voice.isPlaying);
    const { fade = others.some((voice) => voice.hasStarted) ? 1 : 0, volume } = options;
    const same = others.find((voice) => this.#tracks.get(voice)?.key === key);
    const voice = same ?? this.#newVoice(source, { ...options, fadeIn: fade }, true);
    for (const other of others) if (other !== voice && !other.hasStarted) other.stop();
    if (same) {
      if (volume !== undefined && volume !== same.volume) same.fade(volume, fade);
    } else if (voice.isPlaying) {
      // Decoded music is large, so the application must not collect every piece that it ever played.
      const file = new Owner(this.#owner.label, (error) => this.#owner.report("Music", error));
      this.#tracks.set(voice, { key, fade, file });
      this.#supply(voice, source, new GameAssets(this.#assets.cache, file));
    }
    return voice;
  }

  /** Fades out this owner's music, by default over a second. */
  stopMusic(seconds = 1): void {
    checkSeconds(`A fade of ${this.#voiceHost.what}`, seconds);
    for (const voice of this.#tracks.keys()) voice.stop(seconds);
  }

  /** Stops this owner's sounds and music, and nobody else's. By default at once. */
  stopAll(seconds = 0): void {
    for (const voice of this.#voices) voice.stop(seconds);
  }

  /** The application's bus of that name: "master", "music", "effects" or one of your own. */
  bus(name: string): Bus {
    return this.mixer.bus(name);
  }

  // Its hooks as a service, which its host calls.

  activate(): void {
    this.#sync();
  }

  deactivate(): void {
    this.#sync();
  }

  visibilityChanged(): void {
    this.#sync();
  }

  #sync(): void {
    for (const voice of this.#voices) voice.sync();
  }

  /** A file is the same piece however its URL is written, and whether or not it was loaded first. */
  #keyOf(source: Sound | SoundFile): Sound | string {
    if (source instanceof Sound) return source.name === undefined ? source : tidyPath(source.name);
    return tidyPath(resolveUrl(urlsOf(source)[0] ?? "", this.#assets.cache.base));
  }

  #newVoice(source: Sound | SoundFile, options: PlayOptions, isMusic: boolean): Voice {
    if (!(source instanceof Sound || isSoundFile(source))) {
      refuse(
        `The sound to play in ${this.#owner.label}`,
        source,
        "a URL, a list of them, or a Sound that has been awaited",
      );
    }
    const voice = new Voice(this.#voiceHost, this.#owner.activity, options, isMusic);
    if (voice.isPlaying) this.#voices.add(voice);
    return voice;
  }

  #supply(voice: Voice, source: Sound | SoundFile, assets: GameAssets): void {
    if (!voice.isPlaying) return;
    if (source instanceof Sound) {
      voice.supply(source.buffer);
      return;
    }
    // Even a one-shot that is dropped loads its file, so that the next is on time and a missing file is noticed.
    this.mixer[LOADER].load(assets, source).then(
      (sound) => voice.supply(sound.buffer),
      (thrown) => {
        voice.dispose();
        if (!this.#owner.isAborted) this.#owner.reportOnce(`Playing "${source}"`, thrown);
      },
    );
    voice.sync();
  }
}
