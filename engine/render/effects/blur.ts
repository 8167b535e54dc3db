import type { EffectFrame } from "../effect.js";
import { defineEffect } from "./define-effect.js";
import { Gaussian } from "./gaussian.js";
import { type AdjustableEffect, settingsOf } from "./settings.js";

/** The options and members of `blur`. */
export interface BlurSettings {
  /** In logical pixels: the standard deviation, as in CSS. 4 by default; 0 changes nothing. */
  radius: number;
}

/** A Gaussian blur. */
export function blur(options?: Partial<BlurSettings>): AdjustableEffect<BlurSettings> {
  const effect: AdjustableEffect<BlurSettings> = defineEffect({
    ...settingsOf("blur", { radius: 4 }, options),
    prepare: (gpu) => new Gaussian(gpu),
    draw(frame: EffectFrame<Gaussian>): void {
      const blurred = frame.prepared.blur(frame, frame.input, frame.width, frame.height, effect.radius);
      frame.bindOutput();
      frame.prepared.copy(blurred);
    },
  });
  return effect;
}
