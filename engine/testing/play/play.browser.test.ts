import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { startCommand } from "../../cli/fixtures/command.js";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { inFolder } from "../../cli/fixtures/greenroom.js";
import { hotGame } from "../../cli/fixtures/hot-game.js";
import { sendFile } from "../../tooling/serve-files.js";
import { serve } from "../../tooling/server.js";
import { sharedBrowser } from "../fixtures/shared-browser.js";
import { checkReplaceable, isOurPicture } from "./pictures.js";

const browser = await sharedBrowser();

/** Opens a page of a folder that is served under a sub-path. */
async function visit(folder, page) {
  const missed = [];
  const server = await serve((path, _, response) => {
    if (!path.startsWith("/games/mine/") && path !== "/favicon.ico") missed.push(path);
    return sendFile(response, folder, path.slice("/games/mine/".length));
  });
  const context = await browser.createBrowserContext();
  onTestFinished(() => context.close().then(server.close));
  const tab = await context.newPage();
  await tab.goto(`${server.url}games/mine/${page}`);
  return { tab, missed };
}

test("play runs a script that imports the engine, the game and a shader, and writes a PNG, a GIF and a recording", async () => {
  const { greenroom, path } = inFolder({
    ...hotGame(),
    "blank.html": "",
    "main.ts": hotGame()["main.ts"].replace(
      "class Title extends Scene {",
      '$& update() { if (this.input.pointer.pressed) this.scenes.loadAndActivate("level"); }',
    ),
    "play.ts": `
      import assert from "node:assert";
      import { Entity } from "greenroom-engine";
      import createGame from "./main.js";
      export default async (game) => {
        assert.equal(typeof createGame, "function");
        await game.step(3);
        await game.click(1, 1);
        await game.waitForScene("level");
        assert.equal((await game.entities()).ofType(Entity).count, 1);
      };`,
  });
  const flags = [
    "--script",
    "play.ts",
    "--frames",
    "4",
    "--screenshot",
    "o/a.png",
    "--gif",
    "o/a.gif",
    "--record",
    "o/a.json",
  ];
  const { code, out, err } = await greenroom("play", ...flags, "--json");
  expect({ code, err }).toEqual({ code: 0, err: "" });
  const { frames, visited } = JSON.parse(out);
  expect(visited).toEqual(["main", "level"]);

  const { data, width } = PNG.sync.read(readFileSync("o/a.png"));
  expect([...data.subarray((40 * width + 250) * 4).subarray(0, 3)]).toEqual([255, 0, 0]);
  for (const picture of ["o/a.png", "o/a.gif"]) checkReplaceable(picture, isOurPicture);

  // The browser's own decoder says what the GIF holds: the title's sky, and in the end the level.
  const { tab } = await visit(path, "blank.html");
  const gif = await tab.evaluate(async () => {
    const decoder = new ImageDecoder({ type: "image/gif", data: await (await fetch("o/a.gif")).arrayBuffer() });
    await decoder.tracks.ready;
    const count = decoder.tracks.selectedTrack.frameCount;
    const context = new OffscreenCanvas(640, 360).getContext("2d");
    const colours = [];
    for (const frameIndex of [0, count - 1]) {
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      colours.push([160, 300].map((x) => context.getImageData(x, x - 130, 1, 1).data.join()));
    }
    return { count, colours };
  });
  const [sky, red] = ["255,0,255,255", "255,0,0,255"];
  expect(gif).toEqual({
    count: Math.ceil(frames / 3),
    colours: [
      [sky, sky],
      [red, sky],
    ],
  });

  for (const host of [[], ["--chrome"]]) {
    expect(JSON.parse((await greenroom("replay", "o/a.json", ...host, "--json")).out)).toMatchObject({
      ok: true,
      frames,
    });
  }
});

test("a scene that never comes is named, and the pictures are still written", async () => {
  const { greenroom } = inFolder({
    ...hotGame(),
    "play.js": 'export default (game) => game.waitForScene("menu", { frames: 7 });',
  });
  const { code, err } = await greenroom("play", "--script", "play.js", "--gif", "a.gif");
  expect({ code, err }).toEqual({ code: 1, err: expect.stringMatching(/"menu" did not come in 7 frames/) });
  expect(existsSync("a.gif")).toBe(true);
});

test("play names a wrong export", async () => {
  const { code, err } = await inFolder({ "main.ts": "export default 42;" }).greenroom("play");
  expect({ code, err }).toEqual({ code: 1, err: expect.stringContaining("default-export createGame") });
});

test.for([
  ["SIGTERM", 143],
  ["SIGKILL", null],
])("%s leaves no browser running, none of its files and no half of a GIF", async ([signal, exit]) => {
  const script = `export default (game) => {
    const { pid, spawnargs } = game.page.browser().process();
    console.log(JSON.stringify([pid, spawnargs.find((arg) => arg.startsWith("--user-data-dir=")).slice(16)]));
    return game.step(1e9);
  };`;
  const folder = makeFolder({ ...hotGame(), "play.ts": script });
  onTestFinished(folder.remove);
  const gif = join(folder.path, "run.gif");
  const play = startCommand(["play", folder.path, "--script", join(folder.path, "play.ts"), "--gif", gif]);
  const [pid, profile] = JSON.parse(await play.firstLine());
  const sockets = process.platform === "win32" ? [] : [dirname(readlinkSync(join(profile, "SingletonSocket")))];
  const isRunning = () => {
    try {
      // In a container nobody may be there to reap it.
      return (
        process.kill(pid, 0) &&
        !(process.platform === "linux" && /\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
      );
    } catch {
      return false;
    }
  };
  expect(isRunning()).toBe(true);
  expect(await play.stop(signal)).toBe(exit);
  await expect.poll(isRunning, { timeout: 60_000 }).toBe(false);
  await expect.poll(() => [profile, ...sockets, gif].filter(existsSync), { timeout: 60_000 }).toEqual([]);
});

test("a rejection that nobody awaits in a script fails play with its line, also in JSON", async () => {
  const script = 'export default (game) => {\n  Promise.reject(new Error("stray"));\n  return game.step(1e9);\n};';
  const folder = makeFolder({ ...hotGame(), "play.ts": script });
  onTestFinished(folder.remove);
  const file = join(folder.path, "play.ts");
  const play = startCommand(["play", folder.path, "--script", file, "--json"]);
  expect(JSON.parse(await play.firstLine())).toMatchObject({ ok: false, error: { file, line: 2 } });
  expect((await play.hangUp()).code).toBe(1);
});

const PAGE =
  '<!doctype html><title>Mine</title><link rel="stylesheet" href="/look.css"><script src="old.js"></script><body><canvas></canvas>';
test.for([
  ["no script of its own", "", ""],
  ["the entry as its script", '<script type="module" src="/src/main.ts"></script>', ""],
  [
    "a script that starts the game",
    '<script type="module" src="./start.ts"></script>',
    'import createGame from "./src/main.js"; createGame({ canvas: document.querySelector("canvas"), baseUrl: "src" }).start();',
  ],
])("a build works from a sub-path, with the project's page and %s", async ([, tag, start]) => {
  const game = hotGame();
  game["main.ts"] = game["main.ts"].replace("return app;", "globalThis.apps = [...(globalThis.apps ?? []), app]; $&");
  const { greenroom, path } = inFolder({
    ...Object.fromEntries(Object.entries(game).map(([name, data]) => [`src/${name}`, data])),
    "package.json": "{}",
    "index.html": `\uFEFF${PAGE}${tag}<script type="module" src="extra.ts"></script></body>`,
    "look.css": "canvas { width: 100px }",
    "old.js": "var old = 1;",
    "extra.ts": "globalThis.extra = 2 as number;",
    "start.ts": start,
  });
  expect(await greenroom("build")).toMatchObject({ code: 0 });
  const { tab, missed } = await visit(join(path, "dist"), "index.html");
  await tab.waitForFunction(() => globalThis.extra && globalThis.apps?.[0].scenes.active !== undefined);
  const seen = await tab.evaluate(async () => {
    await apps[0].scenes.loadAndActivate("level");
    const { files } = apps[0].scenes.active;
    return [document.title, apps.length, old, extra, document.querySelector("canvas").clientWidth, files.ship.width];
  });
  expect([seen, missed]).toEqual([["Mine", 1, 1, 2, 100, 16], []]);
});
