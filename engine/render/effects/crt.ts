import fragment from "../../../shaders/effects/crt.glsl";
import { defineEffect } from "./define-effect.js";
import { type AdjustableEffect, settingsOf } from "./settings.js";
import { shaderEffect } from "./shader-effect.js";

/** The options and members of `crt`. */
export interface CrtSettings {
  /** How far the glass bulges. 0.06 by default; 0 is flat. The pointer is not bent to match. */
  curvature: number;
  /** How dark the gaps between lines are, 0 to 1. 0.3 by default. */
  scanlines: number;
  /** In logical pixels, rounded to at least two of the screen's. 2 by default. */
  lineHeight: number;
  /** How far red and blue stray from green, in logical pixels. 0.5 by default. */
  fringe: number;
}

/** A picture tube: curved glass, scanlines and colour fringes. */
export function crt(options?: Partial<CrtSettings>): AdjustableEffect<CrtSettings> {
  const settings = settingsOf("crt", { curvature: 0.06, scanlines: 0.3, lineHeight: 2, fringe: 0.5 }, options);
  const packed = new Float32Array(4);
  const { prepare, draw } = shaderEffect({ fragment, name: "crt.glsl", uniforms: { settings: packed } });
  const effect: AdjustableEffect<CrtSettings> = defineEffect({
    ...settings,
    prepare,
    draw(frame): void {
      packed[0] = effect.curvature;
      packed[1] = effect.scanlines;
      packed[2] = effect.lineHeight;
      packed[3] = effect.fringe;
      draw(frame);
    },
  });
  return effect;
}
