import { refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";
import type { Frame, SpriteOptions } from "../graphics/options.js";
import type { Skin } from "./skin.js";
import { Widget, type WidgetOptions } from "./widget.js";

/** The options of `image`. */
export interface ImageOptions extends WidgetOptions {
  tint?: Color;
}

/** A picture, as large as fits its box without distortion. */
export class ImageWidget extends Widget {
  source: Texture | Frame;
  tint: Color | undefined;

  readonly #sprite: SpriteOptions = { width: 0, height: 0, originX: 0, originY: 0, tint: undefined };

  /** @internal */
  constructor(source: Texture | Frame, options: ImageOptions) {
    super("image", options);
    if (!(source?.width >= 0)) refuse("An image's source", source, "a Texture or a Frame");
    this.source = source;
    this.tint = options.tint;
  }

  get #sourceWidth(): number {
    return (this.source as Frame).sourceWidth ?? this.source.width;
  }

  get #sourceHeight(): number {
    return (this.source as Frame).sourceHeight ?? this.source.height;
  }

  /** @internal */
  fit(): void {
    const width = this.#sourceWidth;
    const height = this.#sourceHeight;
    this.box.width = Math.round((width * (this.height ?? height)) / height) | 0;
    this.box.height = Math.round((height * (this.width ?? width)) / width) | 0;
  }

  /** @internal */
  paint(skin: Skin): void {
    const { box } = this;
    const scale = Math.min(box.width / this.#sourceWidth, box.height / this.#sourceHeight);
    const width = Math.round(this.#sourceWidth * scale) | 0;
    const height = Math.round(this.#sourceHeight * scale) | 0;
    const sprite = this.#sprite;
    sprite.width = width;
    sprite.height = height;
    sprite.tint = this.tint;
    skin.g.sprite(this.source, box.x + ((box.width - width) >> 1), box.y + ((box.height - height) >> 1), sprite);
  }
}

/** Makes a picture. Given only one of `width` and `height`, the other follows. */
export function image(source: Texture | Frame, options: ImageOptions = {}): ImageWidget {
  return new ImageWidget(source, options);
}
