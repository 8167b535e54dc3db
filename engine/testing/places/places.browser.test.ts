import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { inFolder } from "../../cli/fixtures/greenroom.js";
import { openGame, record, replay } from "../chrome/index.js";
import { atMark, gameWith } from "../fixtures/marked-game.js";
import { sharedBrowser } from "../fixtures/shared-browser.js";
import { playGame } from "../play/play-game.js";

const browser = await sharedBrowser();
const options = { browser, viewport: { width: 16, height: 16 }, drawEvery: 1 };

function folderOf(source, more = {}) {
  const folder = makeFolder({ "main.ts": source, ...more });
  onTestFinished(folder.remove);
  return (name) => join(folder.path, name);
}

async function open(source) {
  const game = await openGame({ ...options, entry: folderOf(source)("main.ts") });
  onTestFinished(() => game.close().catch(() => {}));
  return game;
}

/** Runs a method of the scene, and then frames. */
const call = (game, name, frames = 1) =>
  game.evaluate((app, key) => void app.scenes.active[key](), name).then(() => game.step(frames));

test("throws, rejections, GL errors and leaks in a page name the game's line", async () => {
  const source = gameWith(`
    get gl() { return this.gpu.gl; }
    hook() { this.update = () => {
      null.x; // hook
    }; }
    async rejection() {
      await 0;
      throw new Error("nobody awaits"); // rejection
    }
    listener() { queueMicrotask(() => {
      JSON.parse("?"); // listener
    }); }
    outside() {
      this.gl.enable(0); // outside
    }
    /** After so many good calls that it is not checked by itself. */
    late(name, isBad) {
      let frame = 0;
      this.createPipeline({ name: "innocent", draw: ({ g }) => g.rect(0, 0, 1, 1, "#fff") });
      const pipeline = (this.bad = this.createPipeline({ name, draw: ({ gl }) => {
        gl.viewport(0, 0, 1, 1);
        gl.viewport(0, 0, isBad(++frame) ? -1 : 1, 1); // late
        gl.viewport(0, 0, 1, 1);
      } }));
    }
    lasting() { this.late("gbuffer", (frame) => frame > 6); }
    once() { this.bad.dispose(); this.late("bloom", (frame) => frame === 6); }
    leak() {
      this.gl.createBuffer(); // buffer
      addEventListener("resize", () => {}); // resize
    }`);
  const game = await open(source);
  const fails = (work, text, mark) => expect(work).rejects.toThrow(new RegExp(`${text}[^\\n]*${atMark(source, mark)}`));
  await fails(call(game, "hook"), '^HOOK_FAILED: update.. of scene "main"', "hook");
  await fails(call(game, "rejection"), "^Page error: .*nobody awaits", "rejection");
  await fails(call(game, "listener"), "^Page error: SyntaxError", "listener");
  await fails(call(game, "outside"), '^GL error INVALID_ENUM from enable.. outside .*scene "main"', "outside");
  await fails(call(game, "lasting", 20), 'INVALID_VALUE from viewport.. in pipeline "gbuffer" of scene "main"', "late");
  await fails(call(game, "once", 20), 'from viewport.. in pipeline "bloom" of scene "main". It is one of[^]*', "late");

  const leaked = game.assertNoLeaks(() => call(game, "leak"));
  await fails(leaked, "2 × buffer .GL.", "buffer");
  await fails(leaked, "2 × window:resize listener", "resize");
  await fails(game.close(), "3 × buffer .GL.", "buffer");
});

const LOSING = gameWith(`
  draw(g) { g.rect(0, 0, 16, 16, "#f00"); }
  lose() {
    this.extension = this.gpu.gl.getExtension("WEBGL_lose_context");
    this.extension.loseContext(); // here
  }`);
const LOSE = "await game.step(3); await game.evaluate((app) => app.scenes.active.lose()); await game.step(6);";

function play(script) {
  const at = folderOf(LOSING, { "play.ts": `export default async (game) => { ${script} };` });
  const plan = { frames: 0, script: at("play.ts"), screenshot: at("a.png"), gif: at("a.gif") };
  return { ...plan, played: playGame({ ...options, entry: at("main.ts") }, plan, () => {}) };
}

test("a context that stays lost fails the run at the line that lost it, with no blank picture", async () => {
  const { played, screenshot, gif } = play(LOSE);
  await expect(played).rejects.toThrow(new RegExp(`context was lost[^\\n]*${atMark(LOSING)}`));
  expect(existsSync(screenshot)).toBe(false);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(`file://${gif}`);
  const last = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(data) });
      const context = new OffscreenCanvas(640, 360).getContext("2d");
      context.drawImage((await decoder.decode({ frameIndex: 2 })).image, 0, 0);
      return [...context.getImageData(320, 180, 1, 1).data];
    },
    [...readFileSync(gif)],
  );
  expect(last).toEqual([255, 0, 0, 255]);
});

test("a context that the script loses and restores passes, and its picture is drawn anew", async () => {
  const { played, screenshot } = play(
    `${LOSE} await game.evaluate((app) => app.scenes.active.extension.restoreContext());`,
  );
  await played;
  expect([...PNG.sync.read(readFileSync(screenshot)).data.subarray(0, 3)]).toEqual([255, 0, 0]);
});

test("a replay in Chrome that differs points at the game's call", async () => {
  const source = gameWith(
    "hashState(hasher) { hasher.add(this.x); }\nfixedUpdate() {\n this.x = Math.random(); // here\n}",
  );
  const entry = folderOf(source)("main.ts");
  const recording = await record(entry, (game) => game.step(3), options);
  await expect(replay(entry, recording, options)).rejects.toThrow(new RegExp(`Math.random[^\\n]*${atMark(source)}$`));
});

test("play gives the line of a script that fails, also in JSON", async () => {
  const script =
    'type Shift = 1;\n\nexport default async (game) => {\n  await game.waitForScene("none", { frames: 1 }); // here\n};';
  const { greenroom } = inFolder({ "main.ts": gameWith(""), "play.ts": script });
  const { out, err } = await greenroom("play", "--script", "play.ts", "--json");
  expect(JSON.parse(out).error).toMatchObject({ code: "WAIT_TIMED_OUT", file: "play.ts", line: 4 });
  expect(err).toMatch(new RegExp(`^WAIT_TIMED_OUT[^\\n]*${atMark(script, "here", "play.ts")}$`));
});
