import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/render/fixtures/rig.ts"] });

test("a frame with viewports, a cache, an effect and a transition allocates under 100 bytes", async () => {
  const bytes = await browser.allocatedBytes(async (kit) => {
    const viewport = { x: 1.5, y: 2, width: 30.25, height: 30 };
    const main = {
      load() {
        const cache = this.createPipeline({
          cached: true,
          viewport,
          clear: "#f00",
          update: () => cache.invalidate(viewport),
        });
        this.effects.add(kit.vignette());
      },
    };
    const { app } = await kit.rig({ main }, {}, "width: 12px; height: 9px");
    app.scenes.restart({ transition: kit.crossfade({ duration: 1e6 }) });
    return () => app.step();
  });
  expect(bytes).toBeLessThan(100);
});
