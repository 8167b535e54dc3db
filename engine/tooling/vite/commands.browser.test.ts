import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startCommand } from "../../cli/fixtures/command.js";
import { run } from "../../cli/run.js";
import { sharedBrowser } from "../../testing/fixtures/shared-browser.js";
import { sendFile } from "../serve-files.js";
import { serve } from "../server.js";
import { viteProject } from "./idioms.fixture.js";

const GAME = `
  import { Application, Scene } from "greenroom-engine";
  class Main extends Scene {
    async load() { globalThis.seen = [import.meta.env.VITE_SERVER, PORTAL, [await this.assets.json("a.json"), await this.assets.json("b.json")]]; }
  }
  export default function createGame(options) {
    const app = new Application({ width: 16, height: 16, ...options });
    app.scenes.register("main", Main);
    return app;
  }`;
const ENV = { ".env.development": "VITE_SERVER=test", ".env.production": "VITE_SERVER=live" };
/** Its page starts it. */
const OWN_PAGE = {
  ...ENV,
  "index.html": '<!doctype html><body><canvas></canvas><script type="module" src="/src/main.ts"></script></body>',
  "src/main.ts":
    'import createGame from "./game.ts"; createGame({ canvas: document.querySelector("canvas") }).start();',
  "src/game.ts": GAME,
  "public/a.json": "1",
  "public/b.json": "2",
};
/** The command starts it. */
const NO_PAGE = { ...ENV, "src/main.ts": GAME, "public/a.json": "1", "src/b.json": "2", "src/secrets.json": "{}" };
const TINY = { "index.html": '<script type="module" src="/page.js"></script>', "page.js": "console.log(1);" };

function project(files) {
  const folder = viteProject(files);
  onTestFinished(folder.remove);
  const build = async (...args) => {
    const said = [];
    await run(
      ["build", folder.path, "--json", ...args],
      (text) => said.push(text),
      () => {},
    );
    return JSON.parse(said[0]);
  };
  return { ...folder, build, list: (path) => readdirSync(join(folder.path, path), { recursive: true }).sort() };
}

async function seenAt(url) {
  const context = await (await sharedBrowser()).createBrowserContext();
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(url, { timeout: 120_000 });
  return (await page.waitForFunction("globalThis.seen", { timeout: 120_000 })).jsonValue();
}

test.for([
  ["its own page", OWN_PAGE],
  ["no page", NO_PAGE],
])("the build of a project with %s runs from a sub-path, and asks for files by version", async ([, files]) => {
  const { path, build, list } = project(files);
  expect(await build("--define", "PORTAL=itch")).toMatchObject({ ok: true, assets: ["a.json", "b.json"] });
  const asked = [];
  const server = await serve((name, request, response) => {
    asked.push(request.url);
    return sendFile(response, path, name);
  });
  onTestFinished(server.close);
  expect(await seenAt(`${server.url}dist/index.html`)).toEqual(["live", "itch", [1, 2]]);
  expect(asked).toContainEqual(expect.stringMatching(/^\/dist\/a\.json\?v=/));
  expect(list("dist").filter((name) => !name.startsWith("assets"))).toEqual([
    "a.json",
    "b.json",
    "greenroom-build.json",
    "index.html",
  ]);
});

test("dev starts a game that has no page, with the files of public/ and those beside its entry", async () => {
  const dev = startCommand(["dev", project(NO_PAGE).path, "--port", "0", "--json", "--define", "PORTAL=itch"]);
  onTestFinished(() => dev.stop("SIGINT"));
  const { url } = JSON.parse(await dev.firstLine());
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await seenAt(url)).toEqual(["test", "itch", [1, 2]]);
});

test("a build goes where the config says, keeps the user's files there, and replaces none", async () => {
  const { path, build, write, list } = project({
    ...TINY,
    "vite.config.js": 'export default { build: { outDir: "site", emptyOutDir: true } };',
    "site/CNAME": "mine",
  });
  expect(await build()).toMatchObject({ ok: true, out: join(path, "site") });
  expect(list("site")).toContain("CNAME");
  write({ "public/CNAME": "another" });
  expect((await build()).error.code).toBe("FILE_EXISTS");
  expect(readFileSync(join(path, "site/CNAME"), "utf8")).toBe("mine");
  for (const out of [".", "public", "public/site"]) {
    expect((await build("--out", join(path, out))).error.code).toBe("BAD_USAGE");
  }
});

test("a source map names files from the project's top, and the build leaves nothing else behind", async () => {
  const { path, build, list } = project(TINY);
  await build("--sourcemap");
  const map = list("dist").find((name) => name.endsWith(".map"));
  expect(JSON.parse(readFileSync(join(path, "dist", map), "utf8")).sources).toEqual(["../../page.js"]);
  expect(readdirSync(path).sort()).toEqual(["dist", "index.html", "node_modules", "package.json", "page.js"]);
});

test("a credential in public/ is left out unless it is included by name", async () => {
  const key = "-----BEGIN PRIVATE KEY-----";
  const { build, list } = project({ ...TINY, "public/.env": "A=1", "public/a.txt": key, "public/.nojekyll": "" });
  expect((await build("--include", "*.txt")).error.code).toBe("BAD_USAGE");
  expect((await build()).leftOut.map(({ path }) => path)).toEqual(["public/.env", "public/a.txt"]);
  expect(list("dist").filter((name) => /^(\.|a\.)/.test(name))).toEqual([".nojekyll"]);
  expect((await build("--include", "public/a.txt")).assets).toContain("a.txt");
});

test.for([
  'import text from "./deploy.pem?raw"; console.log(text);',
  'import url from "./deploy.pem?url"; console.log(url);',
  'console.log(new URL("./deploy.pem", import.meta.url));',
  'import Work from "./work.js?worker"; new Work();',
])("code that would carry a credential out is refused: %s", async (code) => {
  const work = 'import text from "./deploy.pem?raw"; console.log(text);';
  const { path, build } = project({ ...TINY, "page.js": code, "work.js": work, "deploy.pem": "private" });
  expect((await build()).error.message).toContain("deploy.pem, which looks like a credential");
  expect(existsSync(join(path, "dist"))).toBe(false);
});
