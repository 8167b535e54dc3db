import { WHITE } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";
import type { Border } from "../graphics/border.js";
import { Cuts, texelsOf } from "../graphics/cuts.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Frame } from "../graphics/options.js";
import { PLAIN, RECORD_WORDS, TURNED } from "../graphics/record.js";
import { DRAW, STATE } from "./keys.js";
import type { ShapeOptions } from "./leaf.js";
import type { NodeView } from "./node-view.js";
import { FRAME, Panel, RESIZE } from "./panel.js";
import { redraw } from "./place.js";

/** Edges are rounded to this fraction of a unit, so that the GPU's sums are exact and no seam opens between pieces. */
const GRID = 256;

/** The options of a `NineSlice`. */
export type NineSliceOptions = ShapeOptions<NineSlice, "width" | "height"> & {
  /** In texels: one number for all four sides, or one for each. Default: that of the atlas frame. */
  border?: number | Readonly<Border>;
};

/**
 * A picture whose corners keep their size, whose sides stretch along, and whose middle stretches both ways. Corners
 * that do not fit shrink together, and `scale` enlarges them too. The borders must leave a middle.
 */
export class NineSlice extends Panel {
  readonly #across = new Cuts();
  readonly #down = new Cuts();
  #border: Readonly<Border>;
  /** Whether the border is the frame's, and so changes with the image. */
  #followsImage: boolean;

  constructor(image: Texture | Frame, options: NineSliceOptions = {}) {
    super(image, options);
    this.#followsImage = options.border === undefined;
    this.#border = this.#check(options.border ?? borderOf(image), image);
  }

  override get image(): Texture | Frame {
    return super.image;
  }

  override set image(value: Texture | Frame) {
    const border = (this.#followsImage && borderOf(value)) || this.#border;
    this.#border = this.#check(border, value);
    super.image = value;
  }

  get border(): Readonly<Border> {
    return this.#border;
  }

  set border(value: number | Readonly<Border>) {
    this.#border = this.#check(value, this.image);
    this.#followsImage = false;
    redraw(this[STATE]);
  }

  /** @internal All the pieces share one pivot, in the middle, so they stay upright whichever way y points. */
  [DRAW]({ pen }: Graphics, { blend }: NodeView): void {
    const frame = this[FRAME];
    const across = this.#across;
    const down = this.#down;
    across.trim = frame.offsetX;
    across.extent = frame.width;
    across.source = frame.sourceWidth;
    across.before = this.#border.left;
    across.after = this.#border.right;
    across.size = this.width;
    cutAxis(across, frame);
    down.trim = frame.offsetY;
    down.extent = frame.height;
    down.source = frame.sourceHeight;
    down.before = this.#border.top;
    down.after = this.#border.bottom;
    down.size = this.height;
    cutAxis(down, frame);
    pen.alpha = 1;
    pen.dip(WHITE, blend);
    pen.x = across.size / 2;
    pen.y = down.size / 2;
    pen.rotation = 0;
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        const u = across.texels[column];
        const v = down.texels[row];
        const width = across.texels[column + 1] - u;
        const height = down.texels[row + 1] - v;
        if (!width || !height) continue;
        pen.left = across.edges[column];
        pen.top = down.edges[row];
        pen.width = across.edges[column + 1] - pen.left;
        pen.height = down.edges[row + 1] - pen.top;
        const at = pen.write(frame.texture, frame.rotated ? TURNED : 0, PLAIN);
        const { words } = pen.list;
        words[at + 8] = frame.rotated
          ? (frame.x + frame.height - v - height) | ((frame.y + u) << 16)
          : (frame.x + u) | ((frame.y + v) << 16);
        words[at + 9] = frame.rotated ? height | (width << 16) : width | (height << 16);
      }
    }
  }

  /** @internal The pieces stay the same, and only their edges along one axis move. */
  protected override [RESIZE](axis: number): void {
    const state = this[STATE];
    const plan = state.tree?.plan;
    let at = plan ? plan.patch(state, true) : -1;
    if (!plan || at < 0) {
      redraw(state);
      return;
    }
    const { floats } = plan.store;
    const columns = this.#across.texels;
    const rows = this.#down.texels;
    const cuts = axis ? this.#down : this.#across;
    cuts.size = axis ? this.height : this.width;
    cutAxis(cuts, this[FRAME]);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        if (columns[column] === columns[column + 1] || rows[row] === rows[row + 1]) continue;
        const part = axis ? row : column;
        floats[at + axis] = cuts.size / 2;
        floats[at + axis + 4] = cuts.edges[part + 1] - cuts.edges[part];
        floats[at + axis + 6] = cuts.edges[part];
        at += RECORD_WORDS;
      }
    }
  }

  #check(given: number | Readonly<Border> | undefined, image: Texture | Frame): Readonly<Border> {
    const { left, top, right, bottom } =
      typeof given === "object" && given ? given : { left: given, top: given, right: given, bottom: given };
    const width = texelsOf(image as Frame, (image as Frame)?.sourceWidth) ?? image?.width;
    const height = texelsOf(image as Frame, (image as Frame)?.sourceHeight) ?? image?.height;
    if (!(fits(left, right, width) && fits(top, bottom, height))) {
      const expected = `whole numbers from 0 that leave a middle in the ${width}×${height} picture, unless its atlas has them`;
      this[STATE].refuse(
        "border",
        typeof given === "object" ? `${left}, ${top}, ${right}, ${bottom}` : given,
        expected,
      );
    }
    const isSafe = typeof given === "object" && Object.isFrozen(given);
    return isSafe ? given : Object.freeze({ left, top, right, bottom } as Border);
  }
}

/** Cuts an axis, with its edges from the middle. Margins that do not fit shrink together. */
function cutAxis(cuts: Cuts, { resolution }: Required<Pick<Frame, "resolution">>): void {
  const { before, after, size, edges } = cuts;
  const scale = Math.min(1 / resolution, size / (before + after || 1));
  cuts.near = before * scale;
  cuts.far = after * scale;
  cuts.cut();
  for (let i = 0; i < 4; i++) edges[i] = Math.floor((edges[i] - size / 2) * GRID + 0.5) / GRID;
}

function borderOf(image: Texture | Frame): Readonly<Border> | undefined {
  return (image as { border?: Border })?.border;
}

function fits(before = NaN, after = NaN, size: number): boolean {
  return before >>> 0 === before && after >>> 0 === after && before + after < size;
}
