/** One page of the reference. */
export interface Topic {
  /** The page's name, and the folder of `engine/` whose declarations it holds, with those below it. */
  readonly folder: string;
  readonly title: string;
  /** The pages of `docs/` that teach it. */
  readonly guides: readonly string[];
}

/** In the order of the index. A declaration goes to the topic with the longest folder that holds its file. */
export const TOPICS: readonly Topic[] = [
  { folder: "app", title: "Application and Scene", guides: ["application", "scenes", "display", "ownership"] },
  { folder: "scenes", title: "The scene manager", guides: ["scenes", "stack"] },
  { folder: "transitions", title: "Transitions", guides: ["transitions"] },
  { folder: "app/assets", title: "Loading assets", guides: ["assets"] },
  { folder: "assets", title: "Loaders and groups", guides: ["assets"] },
  { folder: "atlas", title: "Atlases", guides: ["assets", "stage"] },
  { folder: "input", title: "Input", guides: ["input"] },
  { folder: "time", title: "Timers, tweens and coroutines", guides: ["time"] },
  { folder: "core", title: "Errors, easings, maths and random numbers", guides: ["errors", "determinism"] },
  { folder: "graphics", title: "Graphics and text", guides: ["graphics", "text"] },
  { folder: "stage", title: "The stage", guides: ["stage", "nodes"] },
  { folder: "render", title: "Pipelines, cameras and effects", guides: ["pipelines", "effects"] },
  { folder: "gl", title: "GPU objects", guides: ["gpu", "raw-webgl"] },
  { folder: "world", title: "Entities and collisions", guides: ["world", "collisions"] },
  { folder: "widgets", title: "Widgets", guides: ["widgets"] },
  { folder: "audio", title: "Audio", guides: ["audio"] },
  { folder: "saves", title: "Saves", guides: ["saves"] },
  { folder: "3d", title: "3D", guides: ["3d"] },
  { folder: "palette", title: "Palettes", guides: ["palette"] },
  { folder: "debug", title: "The debug overlay", guides: ["debugging"] },
  { folder: "three", title: "three.js", guides: ["three"] },
  { folder: "pixi", title: "PixiJS", guides: ["pixi"] },
  { folder: "tiled", title: "Tiled maps", guides: ["tiled"] },
  { folder: "gum", title: "Gum interfaces", guides: ["gum"] },
  { folder: "glue", title: "Glue projects", guides: ["glue"] },
  { folder: "testing", title: "Testing in Node", guides: ["testing", "replay"] },
  { folder: "testing/flight", title: "The flight recorder", guides: ["replay"] },
  { folder: "testing/chrome", title: "Testing in Chrome", guides: ["chrome"] },
  { folder: "tooling", title: "The browser", guides: ["chrome"] },
  { folder: "dev", title: "The Vite plugin", guides: ["vite", "hot-reload"] },
];

export function topicOf(path: string): Topic {
  const holders = TOPICS.filter(({ folder }) => path.startsWith(`engine/${folder}/`));
  const [nearest] = holders.sort((a, b) => b.folder.length - a.folder.length);
  if (!nearest) throw new Error(`${path} is in no folder that scripts/reference/topics.ts names`);
  return nearest;
}

export function fileOf({ folder }: Topic): string {
  return `${folder.replaceAll("/", "-")}.md`;
}
