import type { GlueDisplay } from "../model.js";
import { show } from "../names.js";
import { booleanOf, type Complain, enumOf, isRaw, numberOf, type Raw } from "./fields.js";

const LARGEST_SIDE = 16384;

export function readDisplay(root: Raw, warn: Complain): GlueDisplay {
  const settings = isRaw(root.DisplaySettings) ? root.DisplaySettings : undefined;
  const positive = (key: string, fallback: number): number => {
    const value = (settings ?? root)[key];
    const number = numberOf(value) ?? 0;
    if (number >= 1 && number <= LARGEST_SIDE) return number;
    if (value) warn(`${key} is ${show(value)}, not from 1 to ${LARGEST_SIDE}. It is taken as ${fallback}.`);
    return fallback;
  };
  const width = positive("ResolutionWidth", 800);
  const height = positive("ResolutionHeight", 600);
  if (!settings) return { width, height, zoom: 1, filter: "linear" };

  if (!booleanOf(settings.Is2D)) warn("A perspective camera (Is2D is off) is not loaded. The camera is 2D.");
  if (enumOf(settings.ResizeBehavior, ["StretchVisibleArea", "IncreaseVisibleArea"]) === 1) {
    warn("A larger window magnifies the same area: showing more of the world (ResizeBehavior) is not loaded.");
  }
  return {
    width,
    height,
    zoom: positive("Scale", 100) / 100,
    filter: enumOf(settings.TextureFilter, ["Linear", "Point"]) === 1 ? "nearest" : "linear",
  };
}
