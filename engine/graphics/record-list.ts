import type { Program } from "../gl/program.js";
import type { Texture } from "../gl/texture.js";
import { ADD, MANY, PLAIN, RECORD_WORDS, SLOTS } from "./record.js";

/** How far from the origin the clip reaches when there is none. */
export const FAR = 1e12;

/** Consecutive records that one draw call can draw. */
export class Run {
  /** The index past its last record. It starts where the run before it ends. */
  end = 0;
  variant = PLAIN;
  /** 0 for "normal" and "add", 1 for "multiply", 2 for "screen", or `CUT`. */
  blend = 0;
  /** Draws it in place of the variant, from its first texture. */
  program: Program | undefined = undefined;
  /** Filled from the front. */
  readonly textures = new Array<Texture | undefined>(SLOTS).fill(undefined);
  /** The least and greatest world x and y that may be drawn. */
  readonly clip = new Float32Array(4);
  isClipped = false;

  /** Gives `texture` a slot, unless it has one, and returns that. -1 if there is no room. */
  slotFor(texture: Texture): number {
    const { textures } = this;
    for (let slot = 0; slot < SLOTS; slot++) {
      textures[slot] ??= texture;
      if (textures[slot] !== texture) continue;
      if (slot && this.variant < MANY) this.variant = MANY;
      return slot;
    }
    return -1;
  }

  release(): void {
    const { textures } = this;
    this.program = undefined;
    // Not with fill(), for which V8 allocates new storage.
    for (let slot = 0; slot < SLOTS && textures[slot]; slot++) textures[slot] = undefined;
  }
}

/** Records in drawing order, grouped into runs. Its storage is kept from one use to the next. */
export class RecordList {
  /** Two views of the records. They are replaced when the list grows, which is always by whole rows of 512. */
  words = new Uint32Array();
  floats = new Float32Array();
  count = 0;
  readonly runs: Run[] = [];
  runCount = 0;
  /** The clip of runs to come. Call `cut` after changing it. */
  readonly clip = Float32Array.of(-FAR, -FAR, FAR, FAR);
  isClipped = false;
  /** What records of the kind `GLYPH` sample. */
  glyphs: Texture | undefined;
  /** The texture that the records were uploaded to, and its generation then. Whoever changes a drawn list clears this. */
  page: Texture | undefined;
  pageGeneration = 0;
  #open: Run | undefined;
  /** Those of the latest record, while its run is open. */
  #texture: Texture | undefined;
  #slot = 0;

  /**
   * Appends a record and returns the offset of its first word. It sets word 3, to `flags` plus the slot of `texture`;
   * the rest is the caller's to write.
   */
  add(texture: Texture | undefined, flags: number, blend: number, variant: number): number {
    if (texture !== this.#texture || this.#open?.blend !== blend) this.#choose(texture, blend);
    const run = this.#open as Run;
    if (variant > run.variant) run.variant = variant;
    const at = this.count * RECORD_WORDS;
    if (at === this.words.length) this.reserve(this.count + 1);
    run.end = ++this.count;
    this.words[at + 3] = flags + this.#slot;
    return at;
  }

  /** Makes room for so many records in all. It at least doubles, so that growing costs linear time. */
  reserve(count: number): void {
    const { length } = this.words;
    if (count * RECORD_WORDS <= length) return;
    const words = new Uint32Array(Math.max(length * 2, ((count + 511) & -512) * RECORD_WORDS));
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }

  /** Whether any record has the blend mode "add". It looks at each. */
  addsLight(): boolean {
    for (let i = 0; i < this.count; i++) if (this.words[i * RECORD_WORDS + 3] & ADD) return true;
    return false;
  }

  /** Gives `run`, which may be of another list, this list's present clip. */
  lendClip(run: Run): void {
    run.clip.set(this.clip);
    run.isClipped = this.isClipped;
  }

  /** Makes the next record start a run. */
  cut(): void {
    this.#open = undefined;
  }

  clear(): void {
    while (this.runCount) this.runs[--this.runCount].release();
    this.count = 0;
    this.page = this.#texture = undefined;
    this.cut();
  }

  /** Finds the run and the slot for the next record. Apart from `add`, so that V8 inlines that. */
  #choose(texture: Texture | undefined, blend: number): void {
    texture?.sampleable();
    let run = this.#open;
    if (run?.blend !== blend) run = this.#startRun(blend);
    const slot = texture ? run.slotFor(texture) : 0;
    this.#slot = slot < 0 ? this.#startRun(blend).slotFor(texture as Texture) : slot;
    this.#texture = texture;
  }

  #startRun(blend: number): Run {
    this.runs[this.runCount] ??= new Run();
    const run = this.runs[this.runCount++];
    run.end = this.count;
    run.variant = PLAIN;
    run.blend = blend;
    this.lendClip(run);
    this.#open = run;
    return run;
  }
}
