// Pictures as large as the screen, from which each cell shows its own square. They are only drawn, so `Math` will do.
import { COLUMNS, HOME } from "../rules/ground.js";
import { type Bitmap, bitmap, dither, grain } from "./bitmap.js";
import { Ink, RAMP } from "./inks.js";
import { TILE } from "./sprites.js";

export const WIDTH = 320;
export const HEIGHT = 200;
/** Where the first cell lies on the screen. */
export const ORIGIN = { x: (WIDTH - COLUMNS * TILE) / 2, y: 20 };
const SURFACE = ORIGIN.y + TILE;
const DOOR = ORIGIN.x + (HOME + 0.5) * TILE;

/** The night sky, the mole's house and untouched earth. */
export function land(): Bitmap {
  return bitmap(WIDTH, HEIGHT, (x, y) => (y < SURFACE ? house(x, y) || bunting(x, y) || sky(x, y) : earth(x, y)));
}

/** The back wall of a tunnel. */
export function wall(): Bitmap {
  return bitmap(WIDTH, HEIGHT, (x, y) => (grain(x >> 1, y + 500) < 0.07 ? Ink.black : stratum(x, y)));
}

/** Neighbouring pixels take neighbouring inks, so that turning the ramp sets the waves moving. */
export function water(): Bitmap {
  return bitmap(WIDTH, HEIGHT, (x, y) => {
    const phase = x / 5 + 11 * grain(0, y >> 1) + Math.sin(x / 6 + y) + 8;
    return Ink.water + (Math.floor(phase) % RAMP);
  });
}

export function lava(): Bitmap {
  return bitmap(WIDTH, HEIGHT, (x, y) => {
    const swell = Math.sin(x / 5 + 1.5 * Math.sin(y / 4)) + Math.sin(y / 3.5 + x / 13) + Math.sin(x / 17);
    return Ink.lava + (Math.floor(swell * 2.6 + dither(x, y) + 16) % RAMP);
  });
}

/** The ragged edge of a tunnel, for each of the 16 sets of closed sides: 1 left, 2 right, 4 top and 8 bottom. */
export function rims(): Bitmap {
  return bitmap(16 * TILE, TILE, (sheetX, y) => {
    const sides = Math.floor(sheetX / TILE);
    const x = sheetX % TILE;
    const across = Math.min(sides & 1 ? x : TILE, sides & 2 ? TILE - 1 - x : TILE);
    const down = Math.min(sides & 4 ? y : TILE, sides & 8 ? TILE - 1 - y : TILE);
    const isRim = across + down < 3 || Math.min(across, down) < (grain(x >> 1, y >> 1) < 0.4 ? 2 : 1);
    return isRim ? Ink.black : Ink.clear;
  });
}

/** The darkest ink of the stratum at a point. */
function stratum(x: number, y: number): number {
  const level = (y - SURFACE + 5 * Math.sin(x / 23) + 2 * Math.sin(x / 7) + 8 * dither(x, y)) / 58;
  return Ink.earth + 4 * Math.max(0, Math.min(2, Math.floor(level)));
}

function earth(x: number, y: number): number {
  const turf = SURFACE + 2 + 2.5 * grain(x >> 1, 7);
  if (y < turf) return Ink.grass + (y === SURFACE ? 2 : y < turf - 1 ? 1 : 0);
  const isPebble = (row: number): boolean => grain((x + (row & 1)) >> 1, row) < 0.025;
  const isSeam = Math.sin(y / 2.3 + 1.6 * Math.sin(x / 19 + y / 15)) > 0.55 + 0.5 * dither(x, y);
  return stratum(x, y) + (isPebble(y) ? 3 : isPebble(y - 1) || isSeam ? 1 : 2);
}

function sky(x: number, y: number): number {
  const height = SURFACE - y;
  if (height <= 2 && grain(x, 3) < 0.5 / height) return Ink.grass + 1;
  // Fir trees, in copses.
  const tall = Math.sin(x / 29 + 1) > -0.2 ? 7 + 7 * grain(Math.floor(x / 7), 1) : 0;
  if (height < tall - 2.6 * Math.abs((x % 7) - 3) + (height % 3)) return Ink.grass;
  if (height < 5 + 3 * Math.sin(x / 21) + Math.sin(x / 8)) return Ink.sky + 2;
  if (Math.hypot(x - 262, y - 18) < 5.5 && Math.hypot(x - 265, y - 16) > 4.8) return Ink.cream;
  if (y > 10 && y < 22 && grain(x, y) < 0.014) return Ink.twinkle + Math.floor(grain(y, x) * RAMP);
  return Ink.sky + Math.max(0, Math.min(RAMP - 1, Math.floor((y - 6) / 3.2 + dither(x, y))));
}

function house(x: number, y: number): number {
  const [across, height] = [x + 0.5 - DOOR, SURFACE - y];
  const arch = Math.hypot(across, Math.max(0, height - 6));
  if (arch < 6) return Math.abs(across - 3) < 1 && height === 5 ? Ink.gold : x % 3 ? Ink.wood : Ink.earth + 1;
  if (arch < 7.3) return Ink.rock + 2;
  const porthole = Math.hypot(Math.abs(across) - 14, height - 7);
  if (porthole < 3.7) return porthole < 2.6 ? Ink.glow + (across > 0 ? 0 : 3) : Ink.wood;
  const dome = Math.hypot(across / 25, height / 19);
  if (dome < 1) return Ink.grass + (dome > 0.92 ? 2 : grain(x, y) < 0.12 ? 0 : 1);
  return Math.abs(across - 11) < 2 && height < 21 ? (height > 19 ? Ink.rock + 2 : Ink.red) : Ink.clear;
}

/** A string of coloured lights on each side of the house. */
function bunting(x: number, y: number): number {
  const along = Math.abs(x - DOOR) - 18;
  if (along < 0 || along > 72) return Ink.clear;
  const wireAt = (place: number): number => Math.round(16 + 5 * Math.abs(Math.sin((place * Math.PI) / 36)));
  if (along % 36 === 0 && y >= 15) return Ink.wood;
  const below = y - wireAt(along - (along % 2));
  if (along % 6 >= 2 && along % 6 < 4 && (below === 1 || below === 2)) return Ink.bulb + (Math.floor(along / 6) % RAMP);
  return y === wireAt(along) ? Ink.black : Ink.clear;
}
