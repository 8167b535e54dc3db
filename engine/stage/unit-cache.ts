import type { Device } from "../gl/device.js";
import type { Program } from "../gl/program.js";
import { UPLOAD_UNIT } from "../gl/state.js";
import type { Texture } from "../gl/texture.js";
import { GLYPH, SLOTS } from "../graphics/record.js";
import { RECORDS_UNIT } from "../graphics/record-renderer.js";

const MOST_UNITS = 128;

/**
 * A device has at least twice the texture units that one shader can read. So where draw calls take turns among many
 * textures, each texture stays on a unit, and one call points the samplers at those of the next draw.
 */
export class UnitCache {
  /** The units that nothing else in a stage's draw uses. Those past the batcher's own are left to a game that has them. */
  #units: number[];
  readonly #lastingUnits: ReadonlySet<number>;
  /** How many of those have been taken out of `#units`. */
  #lastingCount = 0;
  /** By index in `#units`: the texture, and the latest draw call that read it. */
  readonly #holders: (Texture | undefined)[];
  readonly #readIn: Int32Array;
  #filled = 0;
  #draws = 0;
  readonly #sheets = new Int32Array(SLOTS);

  constructor({ gl, bindings }: Device) {
    const unitCount = gl?.getParameter(gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS) ?? 32;
    const isFree = (unit: number): boolean => (unit < GLYPH || unit > RECORDS_UNIT + 2) && unit !== UPLOAD_UNIT;
    this.#units = [...Array(Math.min(unitCount, MOST_UNITS)).keys()].filter(isFree);
    this.#lastingUnits = bindings?.lastingUnits ?? new Set();
    this.#holders = this.#units.map(() => undefined);
    this.#readIn = new Int32Array(this.#units.length);
  }

  /** Binds a draw call's textures, which fill the slots from the front, and has the program read them. */
  bind(program: Program, textures: readonly (Texture | undefined)[]): void {
    if (this.#lastingUnits.size > this.#lastingCount) this.#yieldUnits();
    const holders = this.#holders;
    const draw = ++this.#draws;
    for (let slot = 0; slot < SLOTS; slot++) {
      const texture = textures[slot];
      if (texture && holders[texture.cacheIndex] === texture) this.#readIn[texture.cacheIndex] = draw;
    }
    for (let slot = 0; slot < SLOTS; slot++) {
      const texture = textures[slot] ?? (textures[0] as Texture);
      if (holders[texture.cacheIndex] !== texture) this.#admit(texture);
      this.#sheets[slot] = this.#units[texture.cacheIndex];
      texture.keepOn(this.#sheets[slot]);
    }
    program.set("sheets", this.#sheets);
  }

  /** Lets go of the textures. */
  clear(): void {
    while (this.#filled) this.#holders[--this.#filled] = undefined;
    this.#draws = 0;
  }

  #yieldUnits(): void {
    this.clear();
    this.#lastingCount = this.#lastingUnits.size;
    this.#units = this.#units.filter((unit) => unit < GLYPH || !this.#lastingUnits.has(unit));
  }

  /** Of textures that take turns, the one that was read last is the one that is needed last. */
  #admit(texture: Texture): void {
    const readIn = this.#readIn;
    const { length } = this.#units;
    let index = this.#filled;
    if (index < length) this.#filled++;
    else {
      for (let i = 0, latest = 0; i < length && latest < this.#draws - 1; i++) {
        if (readIn[i] <= latest || readIn[i] === this.#draws) continue;
        latest = readIn[i];
        index = i;
      }
    }
    this.#holders[index] = texture;
    readIn[index] = this.#draws;
    texture.cacheIndex = index;
  }
}
