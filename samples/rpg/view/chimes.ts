import { type Application, type Sound, Sounds } from "greenroom-engine";

const RATE = 16_000;
/** Letters are the notes of A minor from the A below middle C, capitals an octave up. A dot is a rest. */
const NOTES = "abcdefgABCDEFG";
const SEMITONES = [0, 2, 3, 5, 7, 8, 10];

/** The seconds of a beat, the seconds that a note rings, and a line of notes for each voice, the second an octave down. */
const PIECES = {
  blip: [0.04, 0.04, "E"],
  place: [0.05, 0.1, "gC"],
  found: [0.08, 0.5, "cegC"],
  hit: [0.03, 0.12, "ea", "ba"],
  parry: [0.04, 0.4, "GE"],
  won: [0.11, 0.7, "gggC.EG", "c..e.gC"],
  bell: [1.1, 3, "CgCg", "cccc"],
  village: [
    0.3,
    1,
    "e.gAg.e.d.ced...e.gAC.A.g.edc...A.CAg.e.f.Afe.d.e.gAC.D.E.DBC...",
    "c.g.c.g.g.d.g.d.c.g.f.C.g.d.c.g.f.C.c.g.d.A.g.d.c.g.f.C.g.d.c...",
  ],
  hollow: [0.42, 1.8, "e...c.b.a.......f...e.c.b.......", "a.......e.......d.......e......."],
  battle: [0.15, 0.3, "A.eAB.eBC.BAB.e.A.fAC.fCD.CBE.B.", "a.a.e.a.a.a.e.g.f.f.c.f.g.g.e.e."],
} satisfies Record<string, [beat: number, ring: number, ...voices: string[]]>;

export type Piece = keyof typeof PIECES;

/** A sound belongs to no application, so tests that start the game many times work each out once. */
const made: Partial<Record<Piece, Sound>> = {};

/** Every sound of the game is a struck bar, worked out on first use. */
export class Chimes {
  readonly #sounds: Sounds;

  constructor(app: Application) {
    this.#sounds = app.use(Sounds);
  }

  play(piece: Piece): void {
    this.#sounds.play(this.#get(piece, false));
  }

  loop(piece: Piece): void {
    this.#sounds.music(this.#get(piece, true), { volume: 0.5, fade: 0.8 });
  }

  #get(piece: Piece, loops: boolean): Sound {
    made[piece] ??= this.#sounds.fromSamples(strike(PIECES[piece], loops), RATE);
    return made[piece];
  }
}

function strike([beat, ring, ...voices]: [number, number, ...string[]], loops: boolean): Float32Array {
  const samples = new Float32Array(Math.ceil((voices[0].length * beat + (loops ? 0 : ring)) * RATE));
  for (const [voice, line] of voices.entries()) {
    for (const [at, letter] of [...line].entries()) {
      const note = NOTES.indexOf(letter);
      if (note < 0) continue;
      const step = (2 * Math.PI * 220 * 2 ** (SEMITONES[note % 7] / 12 + Math.floor(note / 7) + 1 - voice * 2)) / RATE;
      const start = Math.floor(at * beat * RATE);
      for (let i = 0; i < ring * RATE; i++) {
        const left = (1 - i / (ring * RATE)) ** 3;
        // A loop's last notes ring on into its beginning.
        samples[(start + i) % samples.length] +=
          0.16 * Math.min(1, i / 40) * left * Math.sin(i * step + left * Math.sin(i * step * 3));
      }
    }
  }
  return samples;
}
