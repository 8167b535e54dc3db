import type { Part } from "./chip.js";

export const EFFECTS = {
  jump: [{ wave: "pulse", notes: "2", beat: 0.14, bend: 12, volume: 0.18 }],
  land: [{ wave: "hiss", notes: "-8", beat: 0.06, volume: 0.14 }],
  coin: [{ wave: "pulse", notes: "19 24 - -", beat: 0.05, volume: 0.16 }],
  stomp: [
    { wave: "triangle", notes: "7", beat: 0.16, bend: -24, volume: 0.5 },
    { wave: "hiss", notes: "10", beat: 0.08, volume: 0.2 },
  ],
  snuff: [
    { wave: "hiss", notes: "24", beat: 0.5, bend: -12, volume: 0.2 },
    { wave: "pulse", notes: ". 7 3 0 -5 -", beat: 0.1, volume: 0.2 },
  ],
  lamp: [{ wave: "triangle", notes: "12 16 19 24 - -", beat: 0.06, volume: 0.35 }],
  door: [{ wave: "pulse", notes: "0 4 7 12 7 12 16 - -", beat: 0.07, volume: 0.18 }],
  word: [{ wave: "triangle", notes: "7", beat: 0.04, bend: 3, volume: 0.2 }],
  flare: [{ wave: "hiss", notes: "-5", beat: 0.3, bend: 24, volume: 0.25 }],
  rain: [{ wave: "hiss", notes: "20 16 22 14 -", beat: 0.07, volume: 0.2 }],
} satisfies Record<string, Part[]>;

/** A melody in quavers, over a bass that rocks between each bar's root and its fifth. */
function tune(beat: number, wave: Part["wave"], roots: number[], bars: string[]): Part[] {
  const bass = roots.map((root) => `${root - 12} . ${root - 5} . ${root} . ${root - 5} .`);
  return [
    { wave, notes: bars.join(" "), beat, volume: wave === "pulse" ? 0.08 : 0.15 },
    { wave: "triangle", notes: bass.join(" "), beat, volume: 0.18 },
  ];
}

// biome-ignore format: a bar a string, four bars a line
export const TUNES = {
  meadow: tune(0.19, "pulse", [0, -3, -7, -5, 0, -3, -5, 0], [
    "7 - 12 14 16 - 12 .", "9 - 12 - 16 14 12 .", "9 12 17 - 16 - 12 9", "14 - - 11 7 - . .",
    "7 - 12 14 16 - 19 .", "21 - 19 16 12 - 16 .", "14 16 17 - 14 - 11 14", "12 - - - . . . .",
  ]),
  caves: tune(0.25, "triangle", [-3, -7, -3, -8, -10, -7, -8, -3], [
    "9 . 16 . 12 - . 11", "12 - - . 9 - . .", "9 . 16 . 21 - 19 16", "11 - - - . . 23 .",
    "17 - 14 . 9 - 14 .", "12 - 17 . 21 - . .", "20 - 16 . 14 - 11 .", "9 - - - . . 21 .",
  ]),
  cliffs: tune(0.21, "pulse", [-7, -5, -8, -3, -7, -5, 0, 0], [
    "12 - - 9 12 - 17 -", "14 - - 11 14 - 19 -", "16 - 19 - 16 14 11 -", "12 - - - 9 - . .",
    "9 12 17 - 21 - 17 -", "19 - 14 - 23 - 19 -", "24 - - - 19 - 16 -", "12 - - - . . . .",
  ]),
  battle: tune(0.14, "pulse", [-3, -3, -7, -8, -3, -3, -7, -8], [
    "9 9 . 12 9 . 15 16", "9 9 . 12 14 12 9 .", "17 - 16 - 12 - 9 -", "11 12 11 8 4 - . .",
    "21 21 . 19 16 . 15 16", "12 14 16 . 12 9 . .", "17 16 17 19 21 - 17 -", "20 - 16 - 11 - 8 -",
  ]),
  cape: tune(0.32, "triangle", [0, -7, -3, -5, 0, -7, -5, 0], [
    "7 - 12 14 16 - - .", "17 - 16 - 12 - 9 -", "12 - - 14 16 - 21 -", "19 - - - 14 - . .",
    "7 - 12 14 16 - 19 -", "21 - - 19 17 - 12 -", "14 - 16 - 14 - 11 -", "12 - - - - - . .",
  ]),
};
