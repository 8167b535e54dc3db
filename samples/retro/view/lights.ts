import { lerp, Palette, type ServiceHost } from "greenroom-engine";
import { colors, Ink, RAMP } from "../art/inks.js";

const EARTH_INKS = 12;
/** What is left of the earth's brightness when the lamp is out. */
const GLOOM = 0.3;

/** The game's one palette. All that shimmers, dims or fades does so here, without anything being drawn again. */
export class Lights {
  readonly palette: Palette;
  readonly #colors = colors();
  #lamp = 1;

  constructor(app: ServiceHost) {
    this.palette = new Palette(app, this.#colors);
    const rates = { water: 9, lava: 5, twinkle: 7, bulb: 4, glow: 8 };
    for (const ramp of ["water", "lava", "twinkle", "bulb", "glow"] as const) {
      this.palette.cycle(Ink[ramp], Ink[ramp] + RAMP - 1, rates[ramp]);
    }
    this.fadeOut(0);
  }

  /** From 0 to 1. Only the earth dims, so gems and lava shine out of the dark. */
  set lamp(level: number) {
    if (level === this.#lamp) return;
    this.#lamp = level;
    const share = lerp(GLOOM, 1, level);
    for (let ink: number = Ink.earth; ink < Ink.earth + EARTH_INKS; ink++) {
      const color = this.#colors[ink];
      this.palette.set(
        ink,
        (((color >> 16) * share) << 16) | ((((color >> 8) & 255) * share) << 8) | ((color & 255) * share),
      );
    }
  }

  fadeIn(duration: number): void {
    this.palette.fadeBack({ duration });
  }

  fadeOut(duration: number): void {
    this.palette.fadeTo(0x000000, { duration });
  }

  flash(): void {
    this.palette.fadeTo(0xff2010, { duration: 0, amount: 0.5 });
    this.fadeIn(0.8);
  }
}
