import type { Sound, Sounds } from "greenroom-engine";
import type { Happening } from "../rules/race.js";

const RATE = 22050;

/** Plucks the notes, given in hertz, one after another. `grit` roughens them towards noise. */
function pluck(sounds: Sounds, notes: number[], seconds: number, grit = 0): Sound {
  const each = Math.round(seconds * RATE);
  const samples = Float32Array.from({ length: each * notes.length }, (_, i) => {
    const at = i % each;
    const phase = (at * notes[Math.floor(i / each)] * 2 * Math.PI) / RATE;
    return Math.sin(phase + grit * Math.sin(i * i)) * Math.min(at / 60, 1) * (1 - at / each) ** 2 * 0.4;
  });
  return sounds.fromSamples(samples, RATE);
}

/** A sound belongs to no scene, so every level can have the same. */
let made: Record<Happening, Sound> | undefined;

export function makeChimes(sounds: Sounds): Record<Happening, Sound> {
  made ??= {
    star: pluck(sounds, [660], 0.14),
    bank: pluck(sounds, [523, 659, 784, 1047], 0.09),
    steal: pluck(sounds, [988, 740, 1175], 0.06, 0.4),
    crash: pluck(sounds, [70], 0.45, 2),
    bump: pluck(sounds, [130], 0.12, 0.7),
  };
  return made;
}
