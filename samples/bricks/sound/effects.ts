import type { Note } from "./synth.js";

function run(pitches: number[], gap: number, wave: Note["wave"]): Note[] {
  return pitches.map((pitch, i) => ({ wave, pitch, at: i * gap, length: gap * 3.5, volume: 0.25 }));
}

/** Every sound effect, as the notes that make it. */
export const EFFECTS = {
  click: [{ wave: "bell", pitch: 12, length: 0.06, volume: 0.2 }],
  paddle: [{ wave: "reed", pitch: -17, slide: 5, length: 0.13, volume: 0.45 }],
  wall: [{ wave: "sine", pitch: -5, length: 0.06, volume: 0.25 }],
  dent: [
    { wave: "bell", pitch: 20, length: 0.12, volume: 0.15 },
    { wave: "sine", pitch: 26.5, length: 0.2, volume: 0.1 },
  ],
  break: [
    { wave: "bell", pitch: 0, length: 0.26, volume: 0.22 },
    { wave: "noise", pitch: 12, length: 0.05, volume: 0.1 },
  ],
  blast: [
    { wave: "noise", pitch: -8, slide: -30, length: 0.55, volume: 0.35 },
    { wave: "sine", pitch: -22, slide: -20, length: 0.4, volume: 0.45 },
  ],
  laser: [{ wave: "reed", pitch: 19, slide: -22, length: 0.12, volume: 0.12 }],
  drain: [{ wave: "sine", pitch: -7, slide: -12, length: 0.2, volume: 0.25 }],
  miss: [{ wave: "reed", pitch: -9, slide: -20, length: 0.6, volume: 0.4 }],
  catch: run([0, 7, 12, 19], 0.05, "bell"),
  won: run([3, 7, 10, 15, 10, 15, 19, 27], 0.09, "bell"),
  lost: run([0, -2, -5, -9, -12], 0.2, "reed"),
} satisfies Record<string, Note[]>;

export type Effect = keyof typeof EFFECTS;
