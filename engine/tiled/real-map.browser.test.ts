import { existsSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/files.js";
import { useBrowser } from "../../scripts/test/browser.js";
import { filesIn } from "./fixtures/files.js";

const CONTENT = join(ROOT, "../shared/glue/projects/DoorsDemo/Content");
const MAP = "Screens/Level1/Level1Map.tmx";
const isPresent = existsSync(CONTENT);
const files = isPresent ? filesIn(CONTENT) : {};
const browser = useBrowser({ modules: ["engine/tiled/fixtures/studio.ts"], files });

/** The same map painted by plain copying, with nothing of the engine's. It has no flips or half-clear pixels. */
function paint(width, height) {
  const sheets = ["Screens/Level1/FRBPlatformer.png", "StandardTilesetIcons.png"].map((it) => PNG.sync.read(files[it]));
  const pixels = Buffer.alloc(width * height * 4, Uint8Array.of(0, 0, 0, 255));
  const stamp = (gid, left, top) => {
    const { data } = sheets[(gid - 1) >> 10];
    const id = (gid - 1) % 1024;
    for (let i = 0; i < 256; i++) {
      const from = (((id >> 5) * 16 + (i >> 4)) * 512 + (id % 32) * 16 + (i % 16)) * 4;
      const to = ((top + (i >> 4)) * width + left + (i % 16)) * 4;
      if (data[from + 3]) data.copy(pixels, to, from, from + 4);
    }
  };
  const things = /<layer [^>]*>\s*<data[^>]*>([^<]*)|gid="(\d+)" x="(\d+)" y="(\d+)"/g;
  for (const [whole, csv, gid, x, y] of files[MAP].toString().matchAll(things)) {
    if (gid) stamp(+gid, +x, y - 16);
    else if (!whole.includes('visible="0"')) {
      for (const [i, cell] of csv.split(",").entries()) if (+cell) stamp(+cell, (i % 80) * 16, Math.floor(i / 80) * 16);
    }
  }
  return pixels;
}

test.skipIf(!isPresent && !process.env.GREENROOM_REQUIRE_SHARED).for([false, true])(
  "a map from a real project draws pixel for pixel (y up: %s)",
  async (yUp) => {
    expect(isPresent, `${CONTENT} must exist in CI`).toBe(true);
    const result = await browser.run(
      async (kit, url, yUp) => {
        const studio = await kit.Studio.open(1280, 960);
        const map = await studio.show(url, yUp);
        studio.app.step(0);
        const picture = studio.canvas.toDataURL().split(",")[1];
        const doors = map.spawn({ Door: ({ name, x, y }) => [name, x, y] }).Door;
        const grid = map.collision({ solid: { class: "SolidCollision" }, oneWay: { class: "CloudCollision" } });
        const kinds = Array.from({ length: 4800 }, (_, i) => grid.get(i % 80, Math.floor(i / 80)));
        studio.app.dispose();
        return { picture, doors, kinds, codes: studio.codes };
      },
      MAP,
      yUp,
    );
    expect(result.codes).toEqual([]);
    expect(PNG.sync.read(Buffer.from(result.picture, "base64")).data.equals(paint(1280, 960))).toBe(true);
    expect(result.doors).toHaveLength(4);
    expect(result.doors[0]).toEqual(["B 1", 368, yUp ? -400 : 400]);
    const hidden = /visible="0">\s*<data[^>]*>([^<]*)/.exec(files[MAP].toString())[1].split(",");
    expect(result.kinds).toEqual(hidden.map((gid) => ({ 0: 0, 1025: 1, 1028: 2 })[+gid]));
  },
);
