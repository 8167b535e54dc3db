import { explore, replay } from "greenroom-engine/chrome";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { sharedBrowser } from "../fixtures/shared-browser.js";

const browser = await sharedBrowser();

function gameThatDraws(draw) {
  const folder = makeFolder({
    "main.ts": `import { Application, button, Scene, Widgets } from "greenroom-engine";
class Title extends Scene {
  activate() { this.use(Widgets).add(button("Play", async () => { await this.scenes.push("level"); })); }
}
class Level extends Scene {
  async load() { await this.assets.text("data:,cave"); }
  update() { if (this.input.pressed("back")) this.close(); }
  draw(g) { ${draw}; }
}
export default (options) => {
  const app = new Application({ actions: { back: ["Escape"] }, ...options });
  app.scenes.register("main", Title).register("level", Level);
  return app;
};`,
  });
  onTestFinished(folder.remove);
  return `${folder.path}/main.ts`;
}

test("a sound game plays itself in Chrome, run after run on one canvas", async () => {
  const result = await explore(gameThatDraws('g.rect(0, 0, 9, 9, "red")'), { browser, frames: 1200 });
  expect(result).toMatchObject({ reached: ["main", "level"], unreached: [] });
  expect(result.runs).toBeGreaterThan(1);
});

test("a GL error is found there, and a replay in Chrome shows it", async () => {
  const entry = gameThatDraws("this.app.display.gl.enable(1)");
  const { cause } = await explore(entry, { browser }).catch((error) => error);
  expect(cause).toMatchObject({ kind: "error", repeats: true, moves: [expect.stringMatching(/^main: click/)] });
  await expect(replay(entry, cause.recording, { browser })).rejects.toThrow(/INVALID_ENUM.*level.*main\.ts:8/s);
});
