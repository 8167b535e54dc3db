import type { Theme } from "greenroom-engine";
import type { Power } from "../rules/power-ups.js";

export const NIGHT = "#090a24";
export const INK = "#f4f2ff";
export const MUTED = "#a3a6d6";
export const GOLD = "#ffd166";
export const MINT = "#6df0d8";
export const ROSE = "#ff5d8f";
export const FLAME = "#ff8a3c";
export const RAINBOW = [ROSE, "#ff8a5c", GOLD, "#5fe3a1", "#4cc9f0", "#6c8dff", "#b983ff"];

export const POWER_COLORS: Readonly<Record<Power, string>> = {
  wide: "#5fe3a1",
  split: "#4cc9f0",
  fire: FLAME,
  laser: "#c79bff",
  slow: "#8aa2ff",
  life: ROSE,
};

export const THEME: Partial<Theme> = {
  size: 24,
  text: INK,
  muted: MUTED,
  panel: "#12133a",
  border: "#3b3d80",
  face: "#202259",
  hover: "#34378a",
  pressed: "#4a4fb8",
  well: NIGHT,
  accent: MINT,
  focus: GOLD,
};
