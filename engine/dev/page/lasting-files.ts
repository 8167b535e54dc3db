import type { Application } from "../../app/application.js";
import { decodeImage } from "../../app/assets/decode-image.js";
import type { Asset } from "../../assets/asset.js";
import { invalidate } from "../../assets/cache.js";
import { Texture } from "../../gl/texture.js";

/** Makes later requests read the files at these decoded paths afresh. Returns the assets that stood for them. */
export function forgetFiles(app: Application, paths: readonly string[]): Asset[] {
  const { cache } = app.assets;
  const changed = new Set(paths);
  const stale = [...cache.assets.keys()].filter(({ url }) => changed.has(pathOf(url)));
  for (const { url } of stale) invalidate(cache, url);
  return stale;
}

/** Puts new pixels into a texture that is still held after a reload, as by a service or a persistent pipeline. */
export async function repaint(asset: Asset): Promise<void> {
  const texture = await asset.value.catch(() => undefined);
  if (!(texture instanceof Texture) || texture.disposed) return;
  const image = await decodeImage(new Uint8Array(await (await fetch(asset.url)).arrayBuffer()), asset.url);
  if (!texture.disposed && image.width === texture.width && image.height === texture.height) texture.update(image);
  asset.scope.own(() => image.close());
}

function pathOf(url: string): string {
  try {
    return decodeURIComponent(new URL(url).pathname);
  } catch {
    return "";
  }
}
