// Compiled, never run: what the type checker must accept and refuse.

import type { Texture } from "../../gl/texture.js";
import type { Font } from "../../graphics/fonts.js";
import { type AssetLoader, type Assets, fontLoader, partsOf } from "./index.js";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

export async function groupsAreTyped(assets: Assets, index: number, anyUrl: string): Promise<true> {
  const group = await assets.all({
    ship: "art/ship.v2.PNG?x=1",
    tiles: `tiles${index}.webp`,
    words: "words.txt",
    font: assets.load(fontLoader, "font.woff2"),
    data: "data.json",
    level: assets.json<{ coins: number }>("level"),
    other: anyUrl,
  });
  type Expected = {
    ship: Texture;
    tiles: Texture;
    words: string;
    font: Font;
    data: unknown;
    level: { coins: number };
    other: unknown;
  };
  return true satisfies Same<typeof group, Expected>;
}

export function loadersAreTyped(assets: Assets, atlas: AssetLoader<Texture, { page: number }>): Promise<Texture> {
  const plain: AssetLoader<Texture> = { kind: "atlas", load: (file) => partsOf(file).texture(file.text()) };
  assets.load(plain, "a") satisfies Promise<Texture>;
  // @ts-expect-error The options are required.
  assets.load(atlas, "a");
  // @ts-expect-error They are of the wrong type.
  assets.load(atlas, "a", { page: "one" });
  return assets.load(atlas, "a", { page: 1 });
}
