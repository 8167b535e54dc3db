import type { Rect } from "../core/geometry.js";
import type { Frame } from "../graphics/options.js";
import { MapLayer } from "./map-layer.js";
import type { ImageLayerData } from "./model.js";

/** A repeating image is drawn in patches of whole copies, about this long, through a texture that wraps. */
const PATCH = 1024;
/** Each way. Further copies are left out, which shows only from so far off that 64 patches fit the view. */
const MOST_PATCHES = 64;

/** One image, which may repeat without end. */
export class ImageLayer extends MapLayer<ImageLayerData> {
  readonly #patch = patchOf(this.data);

  /** @internal */
  protected paint(): void {
    const { brush, seen } = this;
    const { repeatX, repeatY } = this.data;
    const patch = this.#patch;
    if (!patch) return;
    const isEndless = seen.width === Infinity;
    const left = Math.max(isEndless ? -MOST_PATCHES / 2 : Math.floor(seen.x / patch.width), repeatX ? -Infinity : 0);
    const top = Math.max(isEndless ? -MOST_PATCHES / 2 : Math.floor(seen.y / patch.height), repeatY ? -Infinity : 0);
    const columns = Math.min((seen.x + seen.width) / patch.width, repeatX ? left + MOST_PATCHES : 1) - left;
    const rows = Math.min((seen.y + seen.height) / patch.height, repeatY ? top + MOST_PATCHES : 1) - top;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        brush.left = (left + column) * patch.width;
        brush.top = (top + row) * patch.height;
        brush.paste(patch);
      }
    }
  }

  /** @internal */
  protected extent(out: Rect): boolean {
    const { texture } = this.data;
    out.x = out.y = 0;
    out.width = texture?.width ?? 0;
    out.height = texture?.height ?? 0;
    return !!texture;
  }
}

function patchOf({ texture, repeatX, repeatY }: ImageLayerData): Frame | undefined {
  if (!texture) return undefined;
  const width = texture.width * (repeatX ? Math.ceil(PATCH / texture.width) : 1);
  const height = texture.height * (repeatY ? Math.ceil(PATCH / texture.height) : 1);
  return { texture, x: 0, y: 0, width, height };
}
