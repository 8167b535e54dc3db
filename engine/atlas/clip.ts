import type { Texture } from "../gl/texture.js";
import type { Frame } from "../graphics/options.js";

export const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong-reverse"] as const;
const MOST_LISTED = 12;

/** One animation. */
export interface Clip {
  readonly frames: readonly (Texture | Frame)[];
  /** In seconds: one for all frames, or one for each. Default 0.1. */
  readonly durations?: number | readonly number[];
  /** Default `"forward"`. A ping-pong shows its end frames once at each turn. */
  readonly direction?: (typeof DIRECTIONS)[number];
  /**
   * True (the default) for ever, false once, or a number of passes. Each leg of a ping-pong is a pass; false goes there
   * and back.
   */
  readonly loop?: boolean | number;
}

/** Clips by name, as an atlas has them. */
export interface ClipSource {
  readonly clips: Readonly<Record<string, Clip>>;
  /** Names it in errors. */
  readonly url?: string;
}

/** Some of `names` for an error message, starting with those that look like `wanted`. */
export function listSome(names: readonly string[], wanted: string): string {
  const stem = String(wanted).toLowerCase().slice(0, 4);
  const isLike = (name: string): number => +name.toLowerCase().includes(stem);
  const shown = names.toSorted((a, b) => isLike(b) - isLike(a)).slice(0, MOST_LISTED);
  const more = names.length > shown.length ? ` and ${names.length - shown.length} more` : "";
  return shown.length ? `"${shown.join('", "')}"${more}` : "none";
}
