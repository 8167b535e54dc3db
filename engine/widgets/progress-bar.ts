import type { Color } from "../gl/color.js";
import type { Skin } from "./skin.js";
import { Widget, type WidgetOptions } from "./widget.js";

/** The options of `progressBar`. */
export interface ProgressBarOptions extends WidgetOptions {
  /** Default: the theme's accent. */
  color?: Color;
}

/** A bar that is filled from the left. */
export class ProgressBar extends Widget {
  /** From 0 to 1. Anything beyond shows as empty or full. */
  value: number;
  color: Color | undefined;

  /** @internal */
  constructor(value: number, options: ProgressBarOptions) {
    super("progressBar", options);
    this.value = value;
    this.color = options.color;
  }

  /** @internal */
  fit(skin: Skin): void {
    this.box.width = skin.unit(160);
    this.box.height = skin.unit(12);
  }

  /** @internal */
  paint(skin: Skin): void {
    const { box } = this;
    const { theme } = skin;
    const filled = Math.round(box.width * Math.min(this.value, 1)) | 0;
    skin.plate(box, theme.well);
    skin.plate(box, theme.border, 1);
    if (filled > 0) skin.shape(box.x, box.y, filled, box.height, this.color ?? theme.accent, skin.radius);
  }
}

/** Makes a bar that shows a fraction from 0 to 1. */
export function progressBar(value = 0, options: ProgressBarOptions = {}): ProgressBar {
  return new ProgressBar(value, options);
}
