import type { Asset } from "../../assets/asset.js";
import { BYTES_A_FRAME, STEP_BYTES } from "../../assets/frame-budget.js";
import type { Loader } from "../../assets/loader.js";
import type { Traffic } from "../../assets/traffic.js";
import type { Device } from "../../gl/device.js";
import { Texture, type TextureFilter, type TextureWrap } from "../../gl/texture.js";
import { decodeImage } from "./decode-image.js";
import { imageSize } from "./image-size.js";

/** How a loaded texture is sampled. Requests share a texture only if these are the same. */
export interface TextureAssetOptions {
  /** Default: the application's. */
  filter?: TextureFilter;
  /** Default `"clamp"`. */
  wrap?: TextureWrap;
  /** Default false. */
  mipmaps?: boolean;
}

export function textureLoader(device: Device, traffic: Traffic): Loader<Texture, TextureAssetOptions> {
  return {
    kind: "image",
    async load({ url, bytes, owner, signal, own }, sampling) {
      const options = { ...sampling, name: url.slice(-100).replace(/.*\//, "") };
      if (!device.gl) return new Texture(device, owner, { ...options, ...(await imageSize(bytes, url)) });
      await traffic.spend(owner as Asset, STEP_BYTES.decode, signal);
      // The image stays open, so that the first frame after a context loss is whole.
      const source = await decodeImage(bytes, url);
      own(() => source.close());
      const { width, height } = source;
      const rows = Math.floor(BYTES_A_FRAME / (width * 4));
      const turn = (top: number): Promise<void> =>
        traffic.spend(owner as Asset, Math.max(Math.min(rows, height - top) * width * 4, STEP_BYTES.upload), signal);
      await turn(0);
      if (height <= rows) return new Texture(device, owner, { ...options, source });
      const texture = new Texture(device, owner, { ...options, width, height });
      // From here on a restore uploads all of it, whatever strips were lost.
      texture.kept = source;
      for (let top = 0; top < height; top += rows) {
        if (top > 0) await turn(top);
        texture.uploadStrip(source, top, Math.min(rows, height - top));
      }
      return texture;
    },
  };
}
