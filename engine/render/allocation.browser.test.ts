import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/render/fixtures/rig.ts"] });

test("compositing viewports, dirty rectangles, effects and a transition allocates under 100 bytes a frame", async () => {
  const bytes = await browser.allocatedBytes(async (kit) => {
    const viewport = { x: 1, y: 2, width: 30, height: 30 };
    const dirty = { x: 1.5, y: 2.5, width: 3.25, height: 4 };
    const main = {
      load() {
        const update = () => cache.invalidate(dirty);
        const cache = this.createPipeline({ cache: kit.PictureCache, viewport, clear: "#f80", update });
        this.effects.add(kit.vignette());
      },
    };
    const { app, step } = await kit.rig({ main }, {}, "width: 12px; height: 9px");
    const { compositor } = app;
    app.scenes.restart({ transition: kit.crossfade({ duration: 7 }) });
    // The compositor is measured alone, on the shot that the application last gave it.
    const draw = compositor.draw.bind(compositor);
    compositor.draw = (shot) => Object.assign(kit.state, { shot });
    step();
    return () => {
      compositor.update(0.016);
      draw(kit.state.shot);
    };
  });
  expect(bytes).toBeLessThan(100);
});
