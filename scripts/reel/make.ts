// npm run reel: films samples with `greenroom play --gif`, and joins the clips into the README's picture.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../engine/cli/run.js";
import { OUT, ROOT } from "../files.js";
import { SAMPLES } from "../samples/catalogue.js";
import { joinGifs } from "./join-gifs.js";

/** Each sample, in the order shown, with the options that say where it starts. */
const CLIPS: Record<string, string[]> = {
  platformer: [],
  marble: ["--scene", "level", "--args", '{ "index": 0, "scores": [] }'],
  bricks: [],
  rpg: [
    "--scene",
    "battle",
    "--args",
    '{ "kind": "king", "weapon": "crook", "hero": { "health": 20, "power": 6, "armour": 1, "buns": 2 } }',
  ],
  lanterns: [],
  manor: [],
  retro: ["--scene", "level"],
  gallery: [],
};

const clips: Buffer[] = [];
for (const [name, start] of Object.entries(CLIPS)) {
  const [script, gif] = [join(ROOT, `scripts/reel/clips/${name}.ts`), join(OUT, `reel/${name}.gif`)];
  const args = ["play", join(SAMPLES, name), "--script", script, "--gif", gif, "--draw-every", "0", ...start];
  if ((await run(args, console.log, console.error)) !== 0) process.exit(1);
  clips.push(await readFile(gif));
}
await writeFile(join(ROOT, "docs/images/samples.gif"), joinGifs(clips));
