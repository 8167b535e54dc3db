import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import createGame from "./main.js";

const browser = useBrowser({ modules: ["samples/retro/main.ts"] });

test("the palette moves a paused picture, and digging redraws all that it changes", async () => {
  const changed = await browser.run(async (kit) => {
    const app = kit.default({ canvas: kit.canvas(320, 200), loop: "manual", seed: 1 });
    await app.start({ scene: "level" });
    const { mine, terrain } = app.scenes.get("level");
    const frame = (seconds) => {
      app.step(seconds);
      return new Uint32Array(kit.pixels(app.display.gl).buffer);
    };
    const differing = (a, b) => a.filter((pixel, i) => pixel !== b[i]).length;
    frame(0.25);
    frame(0.25);
    app.scenes.active.pause();
    const resting = frame(0.25);
    const cycled = differing(resting, frame(0.25));
    app.scenes.active.unpause();

    // Through a pond and past a boulder, a cell at a time, so that each frame has few enough rectangles.
    const before = frame(0);
    const pond = mine.ground.tiles.indexOf("water");
    const boulder = mine.ground.tiles.indexOf("boulder");
    for (const cell of [pond - 1, pond, pond - 26, boulder + 1, 27]) {
      mine.ground.set(cell, "air");
      frame(0);
    }
    const patched = frame(0);
    terrain.show(mine.ground);
    const stale = differing(patched, frame(0));
    app.dispose();
    return { cycled, dug: differing(before, patched), stale };
  });
  expect(changed.cycled).toBeGreaterThan(1000);
  expect(changed.dug).toBeGreaterThan(400);
  expect(changed.stale).toBe(0);
});

test("the same keys give the same mine in Node and, drawn, in a browser", async () => {
  const playOut = async (kit) => {
    const app = kit.default({ canvas: kit.canvas?.(), loop: "manual", seed: 3 });
    await app.start({ scene: "level" });
    for (const key of ["ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
      app.input.keyDown(key);
      for (let frame = 0; frame < 4; frame++) app.step(0.25);
      app.input.keyUp(key);
    }
    const mine = JSON.stringify(app.scenes.get("level").mine);
    app.dispose();
    return mine;
  };
  const inNode = await playOut({ default: createGame });
  expect(JSON.parse(inNode).steps).toBe(300);
  expect(await browser.run(playOut)).toBe(inNode);
});
