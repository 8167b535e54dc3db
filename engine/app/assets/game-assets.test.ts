import { expect, it } from "vitest";
import { Owner } from "../../core/owner.js";
import { Device } from "../../gl/device.js";
import { FONT, IMAGES } from "./fixtures/files.js";
import { fontLoader } from "./font-loader.js";
import { GameAssetCache, GameAssets } from "./game-assets.js";
import { imageSize } from "./image-size.js";
import { partsOf } from "./parts.js";

function headless(files, options) {
  const report = (error) => expect.unreachable(error.message);
  const device = new Device(null);
  const cache = new GameAssetCache({ device, report, fetch: (url) => new Response(files[url]), ...options });
  const owner = new Owner('scene "level"', report);
  return { device, owner, assets: new GameAssets(cache, owner) };
}

it.each(Object.keys(IMAGES))("knows the size of %s headless, and refuses it cut short", async (name) => {
  const { texture } = await headless(IMAGES).assets.all({ texture: name });
  expect([texture.width, texture.height, texture.handle]).toEqual([32, 16, null]);
  // A PNG needs nothing after the name of its last chunk.
  for (let length = 0; length < IMAGES[name].length - 4; length++) {
    await expect(imageSize(IMAGES[name].subarray(0, length)), `${length} bytes`).rejects.toThrow();
  }
});

it.each([
  ["empty", ""],
  ["HTML page", '<!doctype html><svg width="9" height="9"></svg>'],
  ["corrupt", IMAGES["flag.png"].with(80, IMAGES["flag.png"][80] ^ 1)],
  ["corrupt", "P6 1 1 255 abc"],
])("fails with the scene, the URL and the cause: %s", async (cause, file) => {
  const { assets, device } = headless({ "a.png": file });
  for (const error of await Promise.all([
    assets.texture("a.png").catch((e) => e),
    assets.load(fontLoader, "a.png").catch((e) => e),
  ])) {
    expect(error.code).toBe("ASSET_CORRUPT");
    for (const part of ['scene "level"', "a.png", cause]) expect(error.message).toContain(part);
  }
  expect(device.resources.size).toBe(0);
});

it("shares a texture between requests whose options come to the same", async () => {
  const { assets } = headless(IMAGES, { filter: "nearest" });
  const texture = await assets.texture("flag.png");
  expect(texture.filter).toBe("nearest");
  expect(await assets.texture("flag.png", { filter: "nearest", mipmaps: false })).toBe(texture);
  expect(await assets.texture("flag.png", { wrap: "repeat" })).not.toBe(texture);
});

it("lets a loader load textures, which go when its asset does", async () => {
  const { assets, owner, device } = headless({ "art/atlas": "../flag.png", ...IMAGES });
  const texture = await assets.load({ kind: "atlas", load: (file) => partsOf(file).texture(file.text()) }, "art/atlas");
  expect([texture.width, device.resources.size]).toEqual([32, 1]);
  owner.dispose();
  expect([texture.disposed, device.resources.size]).toEqual([true, 0]);
});

it("names fonts headless, and apart when only their folders differ", async () => {
  const { assets } = headless({ "a/font.otf": FONT, "b/font.otf": FONT });
  const { a, b } = await assets.all({
    a: assets.load(fontLoader, "a/font.otf"),
    b: assets.load(fontLoader, "b/font.otf"),
  });
  expect(a.family).not.toBe(b.family);
  expect((await assets.load(fontLoader, "a/font.otf", { family: "Block" })).family).toBe("Block");
});
