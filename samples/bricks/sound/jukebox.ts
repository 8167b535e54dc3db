import { type Application, type Scene, type Sound, Sounds } from "greenroom-engine";
import type { ArenaEvent } from "../rules/events.js";
import { EFFECTS, type Effect } from "./effects.js";
import { addNote, type Note, SAMPLE_RATE, silence } from "./synth.js";
import { SCALE, type TuneOptions, tuneOf } from "./tune.js";

/** All of the game's sound. It is the application's, so music crossfades and a last click rings through a change. */
export class Jukebox {
  readonly titleTune: Sound;
  readonly #sounds: Sounds;
  readonly #effects = new Map<string, Sound>();
  readonly #tunes = new Map<string, Sound>();

  constructor(app: Application) {
    this.#sounds = app.use(Sounds);
    for (const [name, notes] of Object.entries<Note[]>(EFFECTS)) {
      const samples = silence(Math.max(...notes.map(({ at = 0, length }) => at + length)));
      for (const note of notes) addNote(samples, note);
      this.#effects.set(name, this.#sounds.fromSamples(samples, SAMPLE_RATE));
    }
    const tune = tuneOf({ tempo: 84, key: 0, isCalm: true });
    for (let beat = 0; beat < tune.beats; beat++) tune.write(beat);
    this.titleTune = this.#sounds.fromSamples(tune.samples, SAMPLE_RATE);
  }

  /** For a scene's `load`. One beat a frame, so that preloading the next level does not make this one stutter. */
  async compose(scene: Pick<Scene, "timers" | "reportProgress">, options: TuneOptions): Promise<Sound> {
    const id = `${options.key}/${options.tempo}`;
    const known = this.#tunes.get(id);
    if (known) return known;
    const tune = tuneOf(options);
    for (let beat = 0; beat < tune.beats; beat++) {
      tune.write(beat);
      scene.reportProgress((beat + 1) / tune.beats);
      await scene.timers.frames(1);
    }
    const sound = this.#sounds.fromSamples(tune.samples, SAMPLE_RATE);
    this.#tunes.set(id, sound);
    return sound;
  }

  music(tune: Sound): void {
    this.#sounds.music(tune, { fade: 1.2 });
  }

  play(effect: Effect, semitones = 0): void {
    const sound = this.#effects.get(effect);
    if (sound) this.#sounds.play(sound, { rate: 2 ** (semitones / 12) });
  }

  /** The bricks of a combo climb the scale, in the key of the music. */
  hear(event: ArenaEvent, key: number): void {
    if (event.type !== "break") this.play(event.type);
    else if (event.brick.kind === "bomb") this.play("blast");
    else this.play("break", key - 12 + SCALE[(event.combo - 1) % SCALE.length] + (event.combo > SCALE.length ? 12 : 0));
  }
}
