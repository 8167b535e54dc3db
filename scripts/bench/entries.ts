/** Who takes part. `work` is a file and the function of it that sets the work up. */
export interface Entry {
  name: string;
  work: `${"page" | "peers"}/${string}/${string}`;
}

export const ENTRIES = {
  stage: { name: "Stage", work: "page/greenroom/sprites" },
  immediate: { name: "g.sprite", work: "page/greenroom/immediate" },
  field: { name: "SpriteField", work: "page/greenroom/field" },
  pulling: { name: "raw vertex pulling", work: "page/raw/pulling" },
  quads: { name: "raw quads", work: "page/raw/quads" },
  pixi: { name: "Pixi Sprite", work: "peers/pixi/sprites" },
  particles: { name: "Pixi ParticleContainer", work: "peers/pixi/particles" },
  phaser: { name: "Phaser Image", work: "peers/phaser/sprites" },
  objects: { name: "LittleJS EngineObject", work: "peers/littlejs/sprites" },
  drawTile: { name: "LittleJS drawTile", work: "peers/littlejs/immediate" },
  excalibur: { name: "Excalibur drawImage", work: "peers/excalibur/immediate" },
} satisfies Record<string, Entry>;

/** The least game of each peer: one sprite. */
export const FIRST_FRAMES: Entry[] = ["Pixi", "Phaser", "LittleJS", "Excalibur"].map((name) => ({
  name,
  work: `peers/${name.toLowerCase()}/first`,
}));

export function greenroom(work: string, name = "Greenroom"): Entry {
  return { name, work: `page/greenroom/${work}` };
}
