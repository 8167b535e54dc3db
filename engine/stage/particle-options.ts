import type { Point } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { LeafOptions } from "./leaf.js";

/** One number, or the least and the most, between which each particle gets its own. */
export type Spread = number | readonly [least: number, most: number];

/** The options of a `ParticleEmitter`. Those of every node are the emitter's own. */
export interface ParticleEmitterOptions extends Omit<LeafOptions, "originX" | "originY"> {
  /** Particles a second. Default 0. */
  rate?: number;
  /** How many to let out as soon as it is on a stage. */
  burst?: number;
  /**
   * The most that can be alive, up to 1,048,576. While there are that many, no more are let out. Default 10,000. Memory
   * is taken as it is needed.
   */
  capacity?: number;
  /** In seconds. Default 1. */
  life?: Spread;
  /** In units a second. Default 50. */
  speed?: Spread;
  /** Which way they set off, in radians from the emitter's +x towards +y. Default: any way. */
  direction?: Spread;
  /** Where they start, from the emitter. Default 0. */
  spreadX?: Spread;
  spreadY?: Spread;
  /** The picture's rotation at the start, in radians, and its change a second. Default 0. */
  angle?: Spread;
  spin?: Spread;
  /** Adds the direction of motion to each picture's rotation. */
  facesMotion?: boolean;
  /** The picture's scale. Default 1. */
  size?: Spread;
  /** In units a second, each second. */
  gravity?: Readonly<Point>;
  /** How fast they slow down: at 1, to 37% in a second. Default 0. */
  drag?: number;
  /** Each is a list of stops, spaced evenly over a particle's life. `sizes` multiplies `size`. */
  colors?: readonly Color[];
  alphas?: readonly number[];
  sizes?: readonly number[];
  /** Keeps them in the emitter's coordinates, so that they move with it. By default they are left in the world. */
  local?: boolean;
  /** Destroys the emitter once it has no particles and lets out no more. */
  destroyWhenDone?: boolean;
}

/** What is rolled for each particle, in the order of `readSpreads`. */
const SPREADS = {
  life: 1,
  speed: 50,
  direction: [0, 6.283185307179586],
  spreadX: 0,
  spreadY: 0,
  angle: 0,
  spin: 0,
  size: 1,
};

/** For each spread, its least and then how far it reaches. */
export function readSpreads(options: ParticleEmitterOptions): Float64Array {
  const pairs = Object.entries(SPREADS).flatMap(([name, usual]) => {
    const given = options[name as keyof typeof SPREADS] ?? usual;
    const [least, most] = (Array.isArray(given) ? given : [given, given]) as number[];
    if (!(Number.isFinite(least) && Number.isFinite(most) && least <= most) || (name === "life" && least <= 0)) {
      const expected = `a finite number${name === "life" ? " above 0" : ""}, or the least and the most in a list`;
      refuse(`The ${name} of a ParticleEmitter`, given, expected);
    }
    return [least, most - least];
  });
  return Float64Array.from(pairs);
}

/** How many steps a life is cut into, for looking up its colour and size. */
export const RAMP_STEPS = 128;

/** Evenly spaced stops, blended into that many steps. */
export function ramp(name: string, stops: readonly number[] = [1]): Float32Array {
  if (!(Array.isArray(stops) && stops.length && stops.every(Number.isFinite))) {
    refuse(`The ${name} of a ParticleEmitter`, stops, "a list of one or more finite numbers");
  }
  return Float32Array.from({ length: RAMP_STEPS }, (_, step) => {
    const along = (step / (RAMP_STEPS - 1)) * (stops.length - 1);
    const stop = Math.floor(along);
    return stops[stop] + ((stops[stop + 1] ?? 0) - stops[stop]) * (along - stop);
  });
}
