export interface Planet {
  name: string;
  hint: string;
  crystals: number;
  mines: number;
  /** Of the ships, in world units a second. */
  speed: number;
  /** How much of its full skill the computer's pilot uses, from 0 to 1. */
  skill: number;
  /** From the sea up to the peaks. */
  ground: number[];
  air: number;
  nebula: number;
  crystal: number;
  giant: number;
}

export const PLANETS: Planet[] = [
  {
    name: "VERDA",
    hint: "Gather stars, then bank them at the beacon",
    crystals: 16,
    mines: 0,
    speed: 8,
    skill: 0.2,
    ground: [0x123f86, 0x1b68a8, 0x8fa060, 0x35884c, 0x217048, 0x6f8f88],
    air: 0x2f8fe0,
    nebula: 0x3a1c78,
    crystal: 0x9a5cff,
    giant: 0xffe2c4,
  },
  {
    name: "EMBER",
    hint: "Fly through your rival's tail to steal it",
    crystals: 24,
    mines: 4,
    speed: 8.8,
    skill: 0.6,
    ground: [0xd84410, 0x901e14, 0x3a1c26, 0x542a32, 0x7a4038, 0xa06848],
    air: 0xe0562a,
    nebula: 0x641440,
    crystal: 0x22c9a4,
    giant: 0xc8b4ff,
  },
  {
    name: "RIME",
    hint: "Every third star raises the worth of the rest",
    crystals: 26,
    mines: 9,
    speed: 9.6,
    skill: 1,
    ground: [0x141c54, 0x24418c, 0x3a5c9c, 0x5478ac, 0x6c8abc, 0x8498c4],
    air: 0x22b89a,
    nebula: 0x0c4660,
    crystal: 0xe0489a,
    giant: 0xb4ffe6,
  },
];
