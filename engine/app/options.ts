import type { DownloadOptions } from "../assets/downloader.js";
import type { Color } from "../gl/color.js";
import type { Msaa } from "../gl/target.js";
import type { InputOptions } from "../input/system.js";
import type { DisplayOptions } from "../render/display.js";

/** @internal The default of `fixedRate`. */
export const FIXED_RATE = 60;

/** Where saves are kept: `localStorage`, or anything else that answers at once as it does. */
export interface SaveStorage {
  /** The text under a key, or nothing if there is none. */
  getItem(key: string): string | null | undefined;
  /** Throws if the text cannot be stored. */
  setItem(key: string, text: string): void;
  /** Forgets a key, whether or not it is there. */
  removeItem(key: string): void;
}

/** The settings of an application. All are optional; without `canvas` it is headless. */
export interface AppOptions
  extends Pick<DisplayOptions, "canvas" | "width" | "height" | "scale" | "pixelRatio" | "transparent">,
    Pick<InputOptions, "actions" | "axes" | "deadZone">,
    DownloadOptions {
  /** With "manual" no frames are scheduled: call `step`. "auto" by default. */
  loop?: "auto" | "manual";
  /** Fixed steps a second, 60 by default. */
  fixedRate?: number;
  /**
   * Seconds. What a frame takes beyond this is dropped. 0.25 by default. Time in a hidden tab does not count at all.
   */
  maxFrameTime?: number;
  /** Of every `random`. By default each run has another. */
  seed?: number | string;
  /**
   * The folder that asset URLs are relative to, with or without its last slash, absolute or relative to the page. By
   * default the page's. A page's or a script's URL, such as `import.meta.url`, means its folder.
   */
  baseUrl?: string | URL;
  /** The scene to show while a load leaves nothing live to look at. */
  loading?: string;
  /** The scene to enter when a failed load leaves the stack empty. */
  fallback?: string;
  /** What shows where nothing is drawn. Opaque black by default, or nothing if `transparent`. */
  background?: Color;
  /** `msaa(4)` for multisampling. Off by default: 2D shapes and text do not need it. */
  samples?: Msaa;
  /** How loaded textures are sampled. "nearest" under scale "integer", else "linear". */
  filter?: "linear" | "nearest";
  /** For `Saves`. By default `localStorage`, or memory when headless or under the drivers. */
  storage?: SaveStorage;
}
