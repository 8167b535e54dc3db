import type { Application } from "../app/application.js";
import { Host } from "../app/host.js";
import type { ServiceHost } from "../app/scene.js";
import type { Easing } from "../core/easing.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { checkSeconds, refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { Effect } from "../render/effect.js";
import { defineEffect } from "../render/effects/define-effect.js";
import type { Pipeline } from "../render/pipeline.js";
import { animatorOf } from "../stage/animator.js";
import { StageResources } from "../stage/resources.js";
import type { Tween } from "../time/tweens.js";
import { ColorTable, Cycle, ENTRIES, type PaletteCycle } from "./color-table.js";
import { IndexedImage, type IndexedPixels } from "./indexed-image.js";
import { Lookup, LookupPass } from "./lookup.js";
import { matchPixels, type RgbaPixels } from "./match.js";

/** The options of a palette's fade. */
export interface PaletteFadeOptions {
  /** In seconds. */
  duration: number;
  easing?: Easing;
  /** How far to go towards the target, 0 to 1. Default 1. */
  amount?: number;
}

/** 256 colours that the GPU looks up, with cycling and fades. It runs on its host's clock and ends with it. */
export class Palette extends Opaque {
  /** Turns a pipeline's grey levels into colours. On a cached pipeline, cycling and fades then need no redraw. */
  readonly effect: Effect;

  readonly #host: ServiceHost;
  readonly #app: Application;
  readonly #owner: Owner;
  readonly #table: ColorTable;
  readonly #lookup: Lookup;
  #colorist: Pipeline | undefined;

  /** Entries that are not given are black. */
  constructor(host: ServiceHost, colors: ArrayLike<Color>) {
    super();
    this.#host = host;
    this.#app = host.app;
    this.#owner = Host.ownerOf(host);
    this.#table = new ColorTable(host.gpu.device.colors);
    this.setColors(colors);
    this.#lookup = new Lookup(host.gpu, this.#table, this.#app.use(StageResources).get(LookupPass));
    this.effect = defineEffect({ enabled: true, draw: ({ input }) => this.#lookup.show(input) });
    animatorOf(host).add(this);
  }

  /** The grey that stands for an index under `effect`, as a colour for shapes, text and clears. */
  ink(index: number): number {
    return this.#check(index) * 0x010101;
  }

  /** Changes one entry. Cycles and fades apply on top. */
  set(index: number, color: Color): void {
    this.#table.set(this.#check(index), color);
  }

  /** Changes the entries from `first` on. */
  setColors(colors: ArrayLike<Color>, first = 0): void {
    const room = ENTRIES - this.#check(first);
    if (typeof colors !== "object" || !(colors?.length <= room)) {
      refuse(
        `The number of colours for a palette of ${this.#owner.label}`,
        colors?.length,
        `at most ${room}, in an array`,
      );
    }
    for (let i = 0; i < colors.length; i++) this.#table.set(first + i, colors[i]);
  }

  /**
   * What an index shows now, after cycles and fades, as `0xRRGGBB` over black. Headless, only numbers and hex strings
   * are read as colours.
   */
  colorAt(index: number): number {
    const at = this.#check(index) * 4;
    const { shown } = this.#table;
    this.#table.refresh();
    return (shown[at] << 16) | (shown[at + 1] << 8) | shown[at + 2];
  }

  /**
   * Moves the colours of indices `from` to `to` round by `rate` steps a second. A range that is already cycling goes on
   * at the new rate, so `activate` may ask on every visit. Other ranges may not overlap.
   */
  cycle(from: number, to: number, rate: number): PaletteCycle {
    const table = this.#table;
    const what = `a cycle of ${this.#owner.label}`;
    const other = table.cycles.find((cycle) => cycle.from <= to && cycle.to >= from);
    if (this.#check(from) > this.#check(to)) refuse(`The end of ${what}`, to, `at least its start, ${from}`);
    if (!Number.isFinite(rate)) refuse(`The rate of ${what}`, rate, "a finite number of steps a second");
    if (other?.from === from && other.to === to) return Object.assign(other, { rate });
    if (other) {
      refuse(`The range of ${what}`, `${from} to ${to}`, `clear of ${other.from} to ${other.to}, which is cycling`);
    }
    const cycle: Cycle = new Cycle(from, to, rate, () => {
      table.cycles = table.cycles.filter((one) => one !== cycle);
    });
    table.cycles = [...table.cycles, cycle];
    return cycle;
  }

  /** Fades every entry to one colour, or each to its own, from wherever the last fade had got to. It can be awaited. */
  fadeTo(target: Color | ArrayLike<Color>, options: PaletteFadeOptions): Tween {
    const { fade } = this.#table;
    const duration = checkSeconds(`The duration of a fade of ${this.#owner.label}`, options?.duration);
    const { amount = 1, easing } = options;
    if (!(amount >= 0 && amount <= 1)) refuse(`The amount of a fade of ${this.#owner.label}`, amount, "from 0 to 1");
    this.#table.aim(target, amount);
    if (!duration) fade.progress = 1;
    return this.#host.tweens.to(fade, { progress: 1 }, { duration, easing });
  }

  /** Fades back to its own colours. */
  fadeBack(options: Omit<PaletteFadeOptions, "amount">): Tween {
    return this.fadeTo([], options);
  }

  /** An image in the palette's colours, which follows them as they change. Draw it anywhere. */
  image(pixels: IndexedPixels): IndexedImage {
    const image = new IndexedImage(this.#host.gpu, this.#owner.label, pixels, false);
    this.#lookup.images.push(image);
    // The application's, so that it goes on for a pipeline that outlives the scene. Having a target makes it run early.
    this.#colorist ??= this.#owner.scope.keep(
      this.#app.createPipeline({
        target: this.#host.gpu.target({ width: 1, height: 1, name: "palette" }),
        priority: -Infinity,
        clear: false,
        draw: ({ gl }) => this.#lookup.colorImages(gl),
      }),
    );
    return image;
  }

  /** An image whose indices are grey levels, to draw in a pipeline that has `effect`. */
  greyImage(pixels: IndexedPixels): IndexedImage {
    return new IndexedImage(this.#host.gpu, this.#owner.label, pixels, true);
  }

  /**
   * Finds the nearest given entry for each pixel. Those under half alpha get `transparent`, which no other gets. It
   * cannot tell entries of one colour apart.
   */
  match(pixels: RgbaPixels, transparent?: number): IndexedPixels {
    return matchPixels(pixels, this.#table, transparent === undefined ? transparent : this.#check(transparent));
  }

  /** Runs its cycles on. The scene does this by itself; a pipeline that outlives the scene can carry on. */
  advance(dt: number): void {
    this.#table.advance(dt);
  }

  #check(index: number): number {
    if ((index & 255) === index) return index;
    return refuse(`A palette index of ${this.#owner.label}`, index, "a whole number from 0 to 255");
  }
}
