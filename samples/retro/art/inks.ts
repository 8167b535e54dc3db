/** Indices into the palette. A ramp's name is its first index. */
export const Ink = {
  clear: 0,
  black: 1,
  white: 2,
  cream: 3,
  gold: 4,
  red: 5,
  pink: 6,
  fur: 7,
  belly: 8,
  shell: 9,
  wood: 10,
  /** Three each, from dark to light. */
  grass: 11,
  rock: 14,
  gem: 17,
  crystal: 20,
  /** Eight, from the zenith down. */
  sky: 24,
  /** Three strata of four, from dark to light. These dim as the lamp runs low. */
  earth: 32,
  /** The ramps from here on are eight long, and cycle. */
  water: 48,
  lava: 56,
  twinkle: 64,
  bulb: 72,
  glow: 80,
} as const;

export const RAMP = 8;

const RAMPS: [first: number, colors: number[]][] = [
  [Ink.black, [0x120c1c, 0xffffff, 0xffeccb, 0xffc93c, 0xe8413c, 0xff9aa8, 0x6f7bb0, 0xb4bce0, 0x9be04a, 0xa5602f]],
  [Ink.grass, [0x1d4a45, 0x2f8a4c, 0x74cf58]],
  [Ink.rock, [0x413d58, 0x777590, 0xb3b1c4]],
  [Ink.gem, [0x0f7f8c, 0x2fe0c8, 0xb8fff0]],
  [Ink.crystal, [0x8a2a9e, 0xf05ad8, 0xffc8f8]],
  [Ink.sky, [0x110f30, 0x181640, 0x221d52, 0x322466, 0x4a2c78, 0x6c3884, 0x9a4a88, 0xd06a84]],
  [Ink.earth, [0x2e1a1e, 0x74422e, 0x8f5636, 0xb07444]],
  [Ink.earth + 4, [0x26141f, 0x5c2f30, 0x773d36, 0x965440]],
  [Ink.earth + 8, [0x1b1122, 0x3f243c, 0x542f48, 0x70405a]],
  [Ink.water, [0x1650b4, 0x1650b4, 0x1a62c8, 0x2478dc, 0x389cee, 0x8fdcff, 0x2c88e4, 0x1a5cc0]],
  [Ink.lava, [0xa81414, 0xd42c10, 0xf55810, 0xff8c18, 0xffd848, 0xff9c20, 0xf04c10, 0xc42012]],
  [Ink.twinkle, [0xffffff, 0xd8e4ff, 0x9ca8e0, 0x6c74b8, 0x6c74b8, 0x8890d0, 0xb4c0f0, 0xe8f0ff]],
  [Ink.bulb, [0xfff080, 0xffb030, 0xff5050, 0xff70d0, 0xa080ff, 0x50c0ff, 0x50f0b0, 0xb0f060]],
  [Ink.glow, [0xfff8b0, 0xffec78, 0xffd848, 0xffb828, 0xf89820, 0xffb828, 0xffd848, 0xffec78]],
];

/** All 256 colours, as 0xRRGGBB. */
export function colors(): number[] {
  const all = new Array<number>(256).fill(0);
  for (const [first, ramp] of RAMPS) all.splice(first, ramp.length, ...ramp);
  return all;
}
