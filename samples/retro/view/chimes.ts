import { type ServiceHost, type Sound, Sounds } from "greenroom-engine";
import { grain } from "../art/bitmap.js";
import type { Happening } from "../rules/mine.js";

const RATE = 22050;
const NOISE = 0;

/** The seconds that each note lasts, then the notes in hertz. */
const TUNES: Record<Happening, number[]> = {
  dig: [0.04, NOISE],
  gem: [0.06, 988, 1319],
  crystal: [0.05, 988, 1319, 1568, 1976],
  glowcap: [0.05, 392, 523, 659],
  steam: [0.35, NOISE],
  thud: [0.07, 82, 55],
  beetle: [0.04, 330, 165, 660],
  open: [0.1, 523, 659, 784, 1047, 784, 1047],
  hurt: [0.13, 392, 311, 247, 196, 131],
};

/** Square waves and noise, as a sound chip would make them. */
export class Chimes {
  readonly #sounds: Sounds;
  readonly #byName = new Map<string, Sound>();

  constructor(host: ServiceHost) {
    this.#sounds = host.use(Sounds);
    for (const [name, [seconds, ...notes]] of Object.entries(TUNES)) {
      const length = Math.round(seconds * RATE);
      const samples = Float32Array.from({ length: length * notes.length }, (_, i) => {
        const hertz = notes[Math.floor(i / length)];
        const phase = hertz === NOISE ? grain(i >> 2, 0) : ((i * hertz) / RATE) % 1;
        return (phase < 0.5 ? 1 : -1) * (hertz === NOISE ? 0.04 : 0.1) * (1 - (i % length) / length);
      });
      this.#byName.set(name, this.#sounds.fromSamples(samples, RATE));
    }
  }

  play(what: Happening): void {
    const sound = this.#byName.get(what);
    if (sound) this.#sounds.play(sound);
  }
}
