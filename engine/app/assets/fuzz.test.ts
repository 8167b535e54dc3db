import fc from "fast-check";
import { expect, test } from "vitest";
import { damagedBytes, fuzz } from "../../../scripts/test/fuzz.js";
import { IMAGES } from "./fixtures/files.js";
import { imageSize } from "./image-size.js";

// The texture loader gives whatever is thrown here the code ASSET_CORRUPT.
test("gives a size or an error, and never hangs, on damaged images", async () => {
  const images = Object.values(IMAGES).flatMap((image) => [damagedBytes(image, 300), damagedBytes(image)]);
  await fuzz(3000, fc.oneof(...images), async (bytes) => {
    const size = await imageSize(bytes).catch(() => undefined);
    if (size) expect([size.width, size.height].every((side) => side > 0 && side < Infinity)).toBe(true);
  });
});
