import { refuse } from "../core/validate.js";
import { Texture } from "../gl/texture.js";
import type { Border } from "../graphics/border.js";
import { Cuts, texelsOf } from "../graphics/cuts.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Frame, SpriteOptions } from "../graphics/options.js";

/** A picture that is stretched to a box, all but its corners. */
export type SkinPicture =
  | Texture
  | Frame
  | {
      image: Texture | Frame;
      /** The corners' size in texels. Default: the atlas's, else a third of the shorter side. */
      border?: number | Border;
    };

/** Pictures that take the place of a theme's coloured shapes. What is left out keeps its shape. */
export interface WidgetSkin {
  panel?: SkinPicture;
  /** A control at rest, and in the next two states unless they have their own. */
  face?: SkinPicture;
  hover?: SkinPicture;
  pressed?: SkinPicture;
  /** Over the focused control. */
  focus?: SkinPicture;
  /** What is sunk in: slots, tracks and text fields. */
  well?: SkinPicture;
  /** What is filled or switched on. */
  accent?: SkinPicture;
  /** Of sliders, toggles and scroll bars. */
  knob?: SkinPicture;
  /** Default: the panel. */
  tooltip?: SkinPicture;
  /** Multiplies the size of their corners. Default 1. */
  scale?: number;
}

/** @internal Draws pictures in nine parts. */
export class Stretcher {
  readonly #across = new Cuts();
  readonly #down = new Cuts();
  readonly #part = { texture: undefined as unknown as Texture, x: 0, y: 0, width: 0, height: 0, rotated: false };
  readonly #options: SpriteOptions = { width: 0, height: 0, originX: 0, originY: 0 };

  draw(g: Graphics, picture: SkinPicture, x: number, y: number, width: number, height: number, scale: number): void {
    const given = picture as { image?: Texture | Frame; border?: number | Border };
    const image = (given.image ?? picture) as Frame & { border?: Border };
    const isWhole = (image as unknown) instanceof Texture;
    if (!isWhole && !(image.texture instanceof Texture)) refuse("A skin's picture", picture, "a Texture or a Frame");
    const sourceWidth = texelsOf(image, image.sourceWidth) ?? image.width;
    const sourceHeight = texelsOf(image, image.sourceHeight) ?? image.height;
    const border = given.border ?? image.border ?? (Math.min(sourceWidth, sourceHeight) / 3) | 0;
    const isEven = typeof border === "number";
    const across = this.#across;
    const down = this.#down;
    across.trim = texelsOf(image, image.offsetX) ?? 0;
    across.extent = image.width;
    across.source = sourceWidth;
    cutAxis(across, isEven ? border : border.left, isEven ? border : border.right, width, scale, image);
    down.trim = texelsOf(image, image.offsetY) ?? 0;
    down.extent = image.height;
    down.source = sourceHeight;
    cutAxis(down, isEven ? border : border.top, isEven ? border : border.bottom, height, scale, image);

    const part = this.#part;
    part.texture = isWhole ? (image as unknown as Texture) : image.texture;
    part.rotated = !!image.rotated;
    for (let i = 0; i < 9; i++) {
      const column = i % 3;
      const row = (i / 3) | 0;
      const u = across.texels[column];
      const v = down.texels[row];
      part.width = across.texels[column + 1] - u;
      part.height = down.texels[row + 1] - v;
      if (!part.width || !part.height) continue;
      part.x = (image.x ?? 0) + (part.rotated ? image.height - v - part.height : u);
      part.y = (image.y ?? 0) + (part.rotated ? u : v);
      const left = (x + across.edges[column]) | 0;
      const top = (y + down.edges[row]) | 0;
      this.#options.width = ((x + across.edges[column + 1]) | 0) - left;
      this.#options.height = ((y + down.edges[row + 1]) | 0) - top;
      g.sprite(part, left, top, this.#options);
    }
  }
}

/** Cuts an axis, with margins of whole pixels. Those that do not fit shrink together. */
function cutAxis(cuts: Cuts, before: number, after: number, length: number, scale: number, frame: Frame): void {
  if (!(before >= 0 && after >= 0 && before + after < cuts.source)) {
    const expected = `0 or more, and together under its ${cuts.source} texels`;
    refuse("A skin picture's borders", `${before} and ${after}`, expected);
  }
  const both = Math.min(length, Math.round(((before + after) * scale) / (frame.resolution ?? 1)));
  cuts.before = before | 0;
  cuts.after = after | 0;
  cuts.size = length;
  cuts.near = both && Math.round((both * before) / (before + after));
  cuts.far = both - cuts.near;
  cuts.cut();
}
