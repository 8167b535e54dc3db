export const SAMPLE_RATE = 22050;

/** A wave's value, from -1 to 1, after that many cycles. Sound never feeds the rules, so `Math` will do here. */
type Wave = (cycles: number) => number;

const TURN = 2 * Math.PI;

export const WAVES = {
  sine: (cycles) => Math.sin(TURN * cycles),
  bell: (cycles) => Math.sin(TURN * cycles + 0.9 * Math.sin(2 * TURN * cycles)),
  reed: (cycles) => Math.sin(TURN * cycles + 1.6 * Math.sin(TURN * cycles)),
  noise: (cycles) => (Math.sin(Math.floor(cycles * 8) * 12.9898) * 43758.5453) % 1,
} satisfies Record<string, Wave>;

export interface Note {
  wave: keyof typeof WAVES;
  /** Semitones from the A of 440 Hz, and how many more it slides by. */
  pitch: number;
  slide?: number;
  /** Seconds. */
  at?: number;
  length: number;
  volume: number;
}

/** Mixes in a note that dies away. What runs past the end comes round to the start, so a loop has no seam. */
export function addNote(samples: Float32Array, { wave, pitch, slide = 0, at = 0, length, volume }: Note): void {
  const shape = WAVES[wave];
  const start = Math.round(at * SAMPLE_RATE);
  const count = Math.floor(length * SAMPLE_RATE);
  const glide = 2 ** (slide / 12 / count);
  let rate = (440 * 2 ** (pitch / 12)) / SAMPLE_RATE;
  let cycles = 0;
  for (let i = 0; i < count; i++) {
    const decay = 1 - i / count;
    // The first 3 ms fade in, or the note would click.
    samples[(start + i) % samples.length] += shape(cycles) * volume * Math.min(i / 64, 1) * decay * decay;
    cycles += rate;
    rate *= glide;
  }
}

export function silence(seconds: number): Float32Array<ArrayBuffer> {
  return new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
}
