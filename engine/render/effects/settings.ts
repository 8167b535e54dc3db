import { refuse } from "../../core/validate.js";
import type { Color } from "../../gl/color.js";
import type { Gpu } from "../../gl/gpu.js";
import type { Effect } from "../effect.js";

/** An effect whose settings are its own members, which may be set or tweened at any time. */
export type AdjustableEffect<Settings> = Effect & Settings & { enabled: boolean };

/** The defaults, with the options that were given in their place. */
export function settingsOf<Settings extends object>(
  effect: string,
  defaults: Settings,
  options: Partial<Settings> = {},
): Settings & { enabled: boolean } {
  const settings = { enabled: true, ...defaults };
  for (const [name, value] of Object.entries(options)) {
    if (!(name in settings)) refuse(`An option of ${effect}()`, name, `one of ${Object.keys(settings).join(", ")}`);
    if (value === undefined) continue;
    if (typeof Reflect.get(settings, name) === "number" && !Number.isFinite(value)) {
      refuse(`The ${name} of ${effect}()`, value, "a finite number");
    }
    Reflect.set(settings, name, value);
  }
  return settings;
}

/** Like `gpu.color`, but allocates only when the colour has changed. */
export function colorReader(gpu: Gpu, first: Color): (color: Color) => Float32Array {
  let last = first;
  let rgba = gpu.color(first);
  return (color) => {
    if (color !== last) rgba = gpu.color(color);
    last = color;
    return rgba;
  };
}
