import { checkFinite, checkPositive } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import { Group3D, type Node3DOptions } from "./node.js";
import { checkXyz, Vector3, type Xyz } from "./vector.js";

/** The starting values of a light's members of the same names. */
export interface LightOptions extends Node3DOptions {
  color?: Color;
  intensity?: number;
}

/** Shines while it is in a stage's tree and visible. Lights cast no shadows. */
export abstract class Light extends Group3D {
  /** White by default. */
  color: Color;
  /** Multiplies the colour. At 1, the default, a surface that faces white light shows its own colour. */
  intensity: number;

  constructor(options: LightOptions) {
    super(options);
    const { color = 0xffffff, intensity = 1 } = options;
    this.color = color;
    this.intensity = checkFinite("A light's intensity", intensity);
  }
}

/** Light from far away, like the sun's. A view takes four. */
export class DirectionalLight extends Light {
  /** The way that the light travels, turned by the node's rotation and its parents'. Straight down by default. */
  readonly direction = new Vector3(0, -1, 0);

  constructor(options: LightOptions & { direction?: Xyz } = {}) {
    super(options);
    if (options.direction) this.direction.copy(checkXyz("A light's direction", options.direction));
  }
}

/** Light from its position. Of those that reach into a view, it takes the eight nearest to its camera. */
export class PointLight extends Light {
  /** World units at which it has faded to nothing, as (1 − d²/range²)², whatever the node's scale. 10 by default. */
  range: number;

  constructor(options: LightOptions & { range?: number } = {}) {
    super(options);
    this.range = checkPositive("A light's range", options.range ?? 10);
  }
}
