import { checkChoice, refuse } from "../core/validate.js";
import type { Texture } from "../gl/texture.js";
import type { Frame } from "../graphics/options.js";
import { checkImage } from "./sprite-record.js";

const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong-reverse"] as const;
const MOST_LISTED = 12;

/** One animation. */
export interface Clip {
  readonly frames: readonly (Texture | Frame)[];
  /** In seconds: one for all frames, or one for each. Default 0.1. */
  readonly durations?: number | readonly number[];
  /** Default `"forward"`. A ping-pong shows its end frames once at each turn. */
  readonly direction?: (typeof DIRECTIONS)[number];
  /** True (the default) for ever, false once, or a number of passes. */
  readonly loop?: boolean | number;
}

/** Clips by name, as an atlas has them. */
export interface ClipSource {
  readonly clips: Readonly<Record<string, Clip>>;
  /** Names it in errors. */
  readonly url?: string;
}

export function checkClip(clip: Clip): Clip {
  if (!clip?.frames?.length) refuse("A clip's list of frames", clip?.frames, "an array of at least one image");
  const { frames, durations = 0.1, direction = "forward" } = clip;
  checkChoice("A clip's direction", direction, DIRECTIONS);
  let total = 0;
  for (let i = 0; i < frames.length; i++) {
    const duration = typeof durations === "number" ? durations : durations[i];
    checkImage(frames[i]);
    if (!(duration >= 0)) refuse(`The duration of frame ${i} of a clip`, duration, "a number of seconds, 0 or more");
    total += duration;
  }
  if (!total) refuse("A clip's whole duration", total, "above 0");
  return clip;
}

/** Some of `names` for an error message, starting with those that look like `wanted`. */
export function listSome(names: readonly string[], wanted: string): string {
  const stem = String(wanted).toLowerCase().slice(0, 4);
  const isLike = (name: string): number => +name.toLowerCase().includes(stem);
  const shown = names.toSorted((a, b) => isLike(b) - isLike(a)).slice(0, MOST_LISTED);
  const more = names.length > shown.length ? ` and ${names.length - shown.length} more` : "";
  return shown.length ? `"${shown.join('", "')}"${more}` : "none";
}
