import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import { replay } from "./replay.fixture.js";

const giant = readFileSync(new URL("assets/giant.svg", import.meta.url));
const browser = useBrowser({ modules: ["samples/orbit/replay.fixture.ts"], files: { "assets/giant.svg": giant } });

test("a race that is drawn in a browser ends in the same state, to the bit, as one run headless at another frame rate", async () => {
  const headless = await replay({ baseUrl: "http://localhost/", fetch: async () => new Response(giant) }, 1);
  const drawn = await browser.run((kit) => {
    const canvas = kit.canvas();
    canvas.style.cssText = "width: 96px; height: 54px";
    return kit.replay({ canvas, samples: undefined }, 15);
  });
  expect(JSON.parse(headless).ships[1].score).toBeGreaterThan(0);
  expect(drawn).toBe(headless);
});
