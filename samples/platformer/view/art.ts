import { AnimatedSprite, type Assets, type Atlas, atlasLoader, Group, Sprite, type Texture } from "greenroom-engine";

export interface Art {
  wick: Atlas;
  cast: Atlas;
  sparks: Atlas;
  glow: Texture;
}

/** Every scene asks for all of it. Assets are shared, so only the first one downloads anything. */
export async function loadArt(assets: Assets): Promise<Art> {
  const [wick, cast, sparks, glow] = await Promise.all([
    assets.load(atlasLoader, "assets/wick.json"),
    assets.load(atlasLoader, "assets/cast.json"),
    assets.load(atlasLoader, "assets/sparks.json"),
    assets.texture("assets/glow.png"),
  ]);
  return { wick, cast, sparks, glow };
}

export function halo(art: Art, y: number, alpha: number): Sprite {
  return new Sprite(art.glow, { y, alpha, blend: "add" });
}

export function flame(art: Art, y: number, glow: number): Group {
  const group = new Group({ y });
  group.add(halo(art, 0, glow));
  group.add(new AnimatedSprite(art.sparks, { clip: "flame" }));
  return group;
}
