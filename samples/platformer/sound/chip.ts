export const SAMPLE_RATE = 22050;

/** A wave's value, from -1 to 1, after that many cycles. Sound never feeds the rules, so `Math` will do here. */
const WAVES = {
  pulse: (cycles: number): number => (cycles % 1 < 0.25 ? 0.9 : -0.3),
  triangle: (cycles: number): number => 4 * Math.abs((cycles % 1) - 0.5) - 1,
  hiss: (cycles: number): number => (Math.sin(Math.floor(cycles * 6) ** 2) * 1e4) % 1,
};

export interface Part {
  wave: keyof typeof WAVES;
  /** Semitones from middle C, parted by spaces. A dot is a rest, and a dash holds the note before. */
  notes: string;
  /** The seconds that each takes. */
  beat: number;
  volume: number;
  /** Semitones by which each note bends. */
  bend?: number;
}

/** Mixes parts into samples, as long as the longest. */
export function render(parts: readonly Part[]): Float32Array {
  const seconds = Math.max(...parts.map(({ notes, beat }) => notes.split(" ").length * beat));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const part of parts) {
    const notes = part.notes.split(" ");
    notes.forEach((note, at) => {
      if (note === "." || note === "-") return;
      let beats = 1;
      while (notes[at + beats] === "-") beats++;
      addNote(samples, part, Number(note), at, beats);
    });
  }
  return samples;
}

function addNote(samples: Float32Array, part: Part, pitch: number, at: number, beats: number): void {
  const wave = WAVES[part.wave];
  const start = Math.floor(at * part.beat * SAMPLE_RATE);
  const count = Math.floor(beats * part.beat * SAMPLE_RATE);
  const glide = 2 ** ((part.bend ?? 0) / 12 / count);
  let rate = (261.63 * 2 ** (pitch / 12)) / SAMPLE_RATE;
  for (let i = 0, cycles = 0; i < count; i++, cycles += rate, rate *= glide) {
    // It fades in over 2 ms, or it would click.
    samples[start + i] += wave(cycles) * part.volume * Math.min(i / 44, 1 - i / count);
  }
}
