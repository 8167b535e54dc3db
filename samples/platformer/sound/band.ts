import { type Application, type Sound, Sounds } from "greenroom-engine";
import { type Part, render, SAMPLE_RATE } from "./chip.js";
import { EFFECTS, TUNES } from "./score.js";

/** A sound belongs to no application, so tests that start the game many times work each out once. */
const rendered = new Map<Part[], Sound>();

/** All of the game's sound. It is the application's, so music plays on through a retry and a jingle through a door. */
export class Band {
  readonly #sounds: Sounds;

  constructor(app: Application) {
    this.#sounds = app.use(Sounds);
  }

  play(effect: keyof typeof EFFECTS, rate = 1): void {
    this.#sounds.play(this.#sound(EFFECTS[effect]), { rate });
  }

  music(tune: keyof typeof TUNES): void {
    this.#sounds.music(this.#sound(TUNES[tune]), { fade: 0.6 });
  }

  #sound(parts: Part[]): Sound {
    const sound = rendered.get(parts) ?? this.#sounds.fromSamples(render(parts), SAMPLE_RATE);
    rendered.set(parts, sound);
    return sound;
  }
}
