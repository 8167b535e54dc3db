import { type Application, type Sound, Sounds } from "greenroom-engine";

const SAMPLE_RATE = 22050;

/** Each glides between two pitches, in hertz. `rasp` is from 0, a whistle, to 1, a saw. */
const CALLS = {
  quack: { from: 430, to: 250, seconds: 0.2, rasp: 1 },
  peep: { from: 1300, to: 1900, seconds: 0.09, rasp: 0 },
  growl: { from: 70, to: 130, seconds: 0.45, rasp: 0.7 },
  snap: { from: 700, to: 60, seconds: 0.22, rasp: 0.9 },
  chime: { from: 660, to: 665, seconds: 0.3, rasp: 0.1 },
};

/** The game's sounds. They are the application's, so each is made once. */
export class Voices {
  readonly #sounds: Sounds;
  readonly #made = new Map<string, Sound>();

  constructor(app: Application) {
    this.#sounds = app.use(Sounds);
  }

  play(name: keyof typeof CALLS, rate = 1): void {
    const sound = this.#made.get(name) ?? this.#sounds.fromSamples(render(name), SAMPLE_RATE);
    this.#made.set(name, sound);
    this.#sounds.play(sound, { rate });
  }
}

function render(name: keyof typeof CALLS): Float32Array {
  const { from, to, seconds, rasp } = CALLS[name];
  const length = Math.round(seconds * SAMPLE_RATE);
  return Float32Array.from({ length }, (_, i) => {
    const part = i / length;
    const cycles = (from + ((to - from) * part) / 2) * part * seconds;
    const wave = (1 - rasp) * Math.sin(2 * Math.PI * cycles) + rasp * (2 * (cycles % 1) - 1);
    // It fades in, or it would click.
    return 0.2 * wave * Math.min(i / 60, 1 - part);
  });
}
