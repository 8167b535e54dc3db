import type { Frame } from "./options.js";

/** One axis of a picture that is drawn in nine parts: a margin at each end, and a middle that stretches. */
export class Cuts {
  /** The picture's texels before the frame, the frame's and all of them; and those of each margin. */
  trim = 0;
  extent = 0;
  source = 0;
  before = 0;
  after = 0;
  /** The units to fill, and those of them that each margin takes. */
  size = NaN;
  near = NaN;
  far = NaN;
  /** The four edges of what trimming has left, in the frame's texels and in units from the start. */
  readonly texels = [0, 0, 0, 0];
  readonly edges = [NaN, NaN, NaN, NaN];

  /** Works out the edges from the rest. */
  cut(): void {
    const { trim, source, before, after, size, near, far } = this;
    const end = source - after;
    for (let i = 0; i < 4; i++) {
      const wanted = i < 2 ? i * before : source - (3 - i) * after;
      const texel = Math.max(trim, Math.min(wanted, trim + this.extent));
      this.texels[i] = texel - trim;
      if (texel < before) this.edges[i] = (texel * near) / before;
      else if (texel > end) this.edges[i] = size - far + ((texel - end) * far) / after;
      else this.edges[i] = near + ((texel - before) * (size - near - far)) / (end - before);
    }
  }
}

/** One of a frame's measures in units, as the texels that it was divided from. */
export function texelsOf(frame: Partial<Frame>, units: number | undefined): number | undefined {
  return units && Math.fround(units * (frame.resolution ?? 1));
}
