import { type Application, type Sound, Sounds } from "greenroom-engine";
import { type Part, render, SAMPLE_RATE } from "./chip.js";
import { EFFECTS, TUNES } from "./score.js";

/** All of the game's sound. It is the application's, so music plays on through a retry and a jingle through a door. */
export class Band {
  readonly #sounds: Sounds;
  readonly #rendered = new Map<Part[], Sound>();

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
    const sound = this.#rendered.get(parts) ?? this.#sounds.fromSamples(render(parts), SAMPLE_RATE);
    this.#rendered.set(parts, sound);
    return sound;
  }
}
