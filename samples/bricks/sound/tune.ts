import { Random } from "greenroom-engine";
import { addNote, silence } from "./synth.js";

/** Semitones from the key note: the minor pentatonic, which suits every chord below. */
export const SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];
/** A chord a bar. */
const [TONIC, SIXTH, THIRD, SEVENTH, FOURTH] = [
  [0, 3, 7],
  [-4, 0, 3],
  [3, 7, 10],
  [-2, 2, 5],
  [5, 8, 12],
];
const BARS = [TONIC, SIXTH, THIRD, SEVENTH, TONIC, SIXTH, THIRD, SEVENTH, FOURTH, SIXTH, FOURTH, SEVENTH];

export interface TuneOptions {
  tempo: number;
  key: number;
  /** Four bars with no drums. */
  isCalm?: boolean;
}

/** Kept, so that tests which start the game many times write each tune once. */
const tunes = new Map<string, Tune>();

export function tuneOf(options: TuneOptions): Tune {
  const id = JSON.stringify(options);
  const tune = tunes.get(id) ?? new Tune(options);
  tunes.set(id, tune);
  return tune;
}

/** A loop of music that is written one beat at a time, so that the work can be spread over frames. */
class Tune {
  readonly beats: number;
  readonly samples: Float32Array<ArrayBuffer>;
  readonly #options: TuneOptions;
  /** Two bars of quavers: a place in the scale, or -1 for a rest. */
  readonly #motif: number[];
  #written = 0;

  constructor(options: TuneOptions) {
    const random = new Random(`${options.key}/${options.tempo}`);
    let degree = 3;
    this.#options = options;
    this.beats = 4 * (options.isCalm ? 4 : BARS.length);
    this.samples = silence((this.beats * 60) / options.tempo);
    this.#motif = Array.from({ length: 16 }, (_, i) => {
      degree = Math.abs(degree + random.pick([-2, -1, 1, 2])) % 7;
      return random.chance(i % 2 ? 0.35 : 0.75) ? degree : -1;
    });
  }

  /** Beats are written in order, and one that is there already is passed over. */
  write(beat: number): void {
    if (beat < this.#written) return;
    this.#written++;
    const { samples } = this;
    const { tempo, key, isCalm } = this.#options;
    const length = 60 / tempo;
    const chord = BARS[beat >> 2];
    for (let half = 0; half < 2; half++) {
      const quaver = beat * 2 + half;
      const at = (quaver * length) / 2;
      addNote(samples, { wave: "sine", pitch: key - 12 + chord[quaver % 3], at, length: length * 1.5, volume: 0.1 });
      const degree = isCalm || beat >= 16 ? this.#motif[quaver % 16] : -1;
      if (degree >= 0) {
        const pitch = key + SCALE[degree];
        addNote(samples, { wave: "bell", pitch, at, length, volume: 0.08 });
        addNote(samples, { wave: "sine", pitch, at: at + length * 0.75, length, volume: 0.035 });
      }
      if (isCalm) continue;
      addNote(samples, { wave: "reed", pitch: key - 36 + chord[0] + 12 * half, at, length: length / 2, volume: 0.16 });
      if (half) addNote(samples, { wave: "noise", pitch: 30, at, length: 0.04, volume: 0.05 });
      else if (beat % 2) addNote(samples, { wave: "noise", pitch: 10, at, length: 0.13, volume: 0.11 });
      else addNote(samples, { wave: "sine", pitch: -18, slide: -26, at, length: 0.16, volume: 0.35 });
    }
  }
}
