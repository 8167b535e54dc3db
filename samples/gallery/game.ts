import type { Dawn } from "./scenes/dawn.js";
import type { Deep } from "./scenes/deep.js";

export interface Game {
  main: Dawn;
  deep: Deep;
}

export const WIDTH = 960;
export const HEIGHT = 540;
