import fragment from "../../../shaders/effects/vignette.glsl";
import type { Color } from "../../gl/color.js";
import type { Pass } from "../../gl/pass.js";
import type { EffectFrame } from "../effect.js";
import { defineEffect } from "./define-effect.js";
import { type AdjustableEffect, colorReader, settingsOf } from "./settings.js";

/** The options and members of `vignette`. */
export interface VignetteSettings {
  /** How much of the colour the corners get, 0 to 1. 0.6 by default. */
  strength: number;
  /** Where the shading begins, from 0 at the centre to 1 in the corners. 0.4 by default. */
  start: number;
  /** Black by default. */
  color: Color;
}

/** Shades the picture towards its corners. What is transparent stays so. */
export function vignette(options?: Partial<VignetteSettings>): AdjustableEffect<VignetteSettings> {
  const packed = new Float32Array(2);
  const effect: AdjustableEffect<VignetteSettings> = defineEffect({
    ...settingsOf<VignetteSettings>("vignette", { strength: 0.6, start: 0.4, color: "#000" }, options),
    prepare: (gpu) => ({ pass: gpu.pass({ fragment, name: "vignette.glsl" }), read: colorReader(gpu, effect.color) }),
    draw({ input, prepared: { pass, read } }: EffectFrame<{ pass: Pass; read(color: Color): Float32Array }>): void {
      pass.set("picture", input);
      packed[0] = effect.strength;
      packed[1] = effect.start;
      pass.set("settings", packed);
      pass.set("shade", read(effect.color));
      pass.draw();
    },
  });
  return effect;
}
