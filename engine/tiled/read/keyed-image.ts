import type { AssetLoader } from "../../app/assets/game-assets.js";
import { partsOf } from "../../app/assets/parts.js";
import type { TextureAssetOptions } from "../../app/assets/texture-loader.js";
import { redrawn } from "../../gl/images.js";
import type { Texture } from "../../gl/texture.js";

/** An image in which the colour `key`, as `#rrggbbaa`, is made clear. Those who load it as it is get another texture. */
export const keyedImageLoader: AssetLoader<Texture, TextureAssetOptions & { key: string }> = {
  kind: "image",
  async load(file, { key, ...sampling }) {
    const texture = await partsOf(file).cache.textures.load(file, sampling);
    if (!texture.kept) return texture;
    const image = redrawn(texture.kept as ImageBitmap).getImageData(0, 0, texture.width, texture.height);
    const pixels = new DataView(image.data.buffer);
    const rgba = Number.parseInt(`${key.slice(1, 7)}ff`, 16);
    for (let at = 0; at < pixels.byteLength; at += 4) if (pixels.getUint32(at) === rgba) pixels.setUint32(at, 0);
    texture.update(image);
    return texture;
  },
};
