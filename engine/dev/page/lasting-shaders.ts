import type { Device } from "../../gl/device.js";
import { Program } from "../../gl/program.js";
import { versionOf } from "../../gl/shader-source.js";

/**
 * Gives a saved shader to the programs that no reload makes anew, such as a persistent pipeline's. They are rebuilt as
 * after a loss of the context, with the new text put in the place of the old on its way to the compiler.
 */
export class LastingShaders {
  readonly #device: Device;
  /** Every text that each file has had, the present one first. */
  readonly #versions = new Map<string, string[]>();
  /** The programs made from a file that has since been saved. */
  readonly #outdated = new Set<Program>();

  constructor(device: Device) {
    this.#device = device;
    device.filterShader = (source) => this.#upToDate(source);
  }

  /** Call before a reload, with the text of each file. */
  learn(shaders: Record<string, string>): void {
    for (const [path, file] of Object.entries(shaders)) {
      // The engine moves the #version line.
      const text = file.replace(versionOf(file), "").trim();
      const earlier = this.#versions.get(path) ?? [];
      if (!text || earlier[0] === text) continue;
      this.#versions.set(path, [...new Set([text, ...earlier])]);
      for (const program of earlier.length > 0 ? this.#device.resources : []) {
        const isAffected = program instanceof Program && program.sources.some((source) => source.includes(earlier[0]));
        if (isAffected) this.#outdated.add(program);
      }
    }
  }

  /** Call after a reload, when the programs of the old scenes have gone. */
  rebuild(): void {
    for (const program of this.#outdated) {
      program.restore();
      // One that does not compile is tried again after the next save.
      if (program.handle || program.disposed) this.#outdated.delete(program);
    }
  }

  #upToDate(source: string): string {
    // The longest first, so that a file comes before those that it includes.
    const files = [...this.#versions.values()].sort(([a], [b]) => b.length - a.length);
    let result = source;
    for (const versions of files) {
      // One version may be a part of another, and an old one may be what another file holds now.
      const [found] = versions.filter((text) => source.includes(text)).sort((a, b) => b.length - a.length);
      if (found && !files.some(([present]) => present.includes(found) && source.includes(present))) {
        result = result.replace(found, () => versions[0]);
      }
    }
    return result;
  }
}
