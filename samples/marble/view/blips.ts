import type { Sound, Sounds } from "greenroom-engine";
import type { Happening } from "../rules/run.js";

const RATE = 22050;

/** A tone that glides between two pitches, in hertz. With `stairs` it goes by that many even steps. */
function glide(sounds: Sounds, from: number, to: number, seconds: number, stairs = 0): Sound {
  const samples = new Float32Array(Math.round(seconds * RATE));
  for (let i = 0, phase = 0; i < samples.length; i++) {
    const along = i / samples.length;
    const climbed = stairs ? Math.floor(along * (stairs + 1)) / stairs : along;
    phase += (from * (to / from) ** climbed * 2 * Math.PI) / RATE;
    samples[i] = (Math.sin(phase) + 0.25 * Math.sin(phase * 2)) * Math.min(i / 80, 1 - along) * 0.28;
  }
  return sounds.fromSamples(samples, RATE);
}

/** A sound belongs to no scene, so every level can have the same. */
let made: Record<Happening, Sound> | undefined;

export function makeBlips(sounds: Sounds): Record<Happening, Sound> {
  made ??= {
    gem: glide(sounds, 880, 1320, 0.2, 1),
    jump: glide(sounds, 260, 520, 0.13),
    thud: glide(sounds, 150, 60, 0.1),
    spring: glide(sounds, 160, 900, 0.4),
    bumper: glide(sounds, 520, 200, 0.18),
    flag: glide(sounds, 523, 1047, 0.3, 2),
    fall: glide(sounds, 600, 110, 0.5),
    goal: glide(sounds, 392, 1568, 0.9, 6),
  };
  return made;
}
