import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { expectRefusal, inFolder } from "../../cli/fixtures/greenroom.js";
import { hotGame, png } from "../../cli/fixtures/hot-game.js";
import { DevSite } from "../../dev/dev-site.js";
import { noEngine } from "../bundler.js";
import { BASELINE_MARK, markPng } from "../picture-marks.js";
import { findProject } from "../project.js";
import { serve } from "../server.js";

const read = (path) => readFileSync(path, "utf8");
const listing = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replace(/-\w{8}\./, "."))
    .sort();

const blank = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const game = (code = "") => `${code}\nexport default () => ({ step() {} });`;

/** `build` gives the published paths, and the reason for each that is not. */
function project(files) {
  const folder = inFolder(files);
  const build = async (...args) => {
    const { out, err } = await folder.greenroom("build", ...args, "--json");
    expect(err).toBe("");
    const { assets, leftOut } = JSON.parse(out);
    return { assets: assets.sort(), leftOut: Object.fromEntries(leftOut.map(({ path, reason }) => [path, reason])) };
  };
  return { ...folder, build };
}

test("build copies assets and nothing else, and gives a lazy scene its own chunk", async () => {
  const outside = makeFolder({ "private.txt": "private" });
  onTestFinished(outside.remove);
  const others = [
    ".env",
    ".git/config",
    "node_modules/a/a.png",
    "test/a.png",
    "a.test.json",
    "unused.ts",
    "README.md",
    "out/shot.png",
  ];
  const { greenroom } = inFolder({
    ...hotGame(),
    "maps/é 1.tmx": "",
    "package.json": "{}",
    ...Object.fromEntries(others.map((path) => [path, ""])),
  });
  symlinkSync(outside.path, "linked");
  symlinkSync(".env", "env.txt");
  symlinkSync("..", "maps/up");
  expect((await greenroom("build", "--out", "site")).code).toBe(0);
  expect((await greenroom("build")).code).toBe(0);
  expect(listing("dist").filter((path) => path !== "chunk.js")).toEqual([
    "badge.png",
    "game.js",
    "greenroom-build.json",
    "index.html",
    "level.js",
    "level.json",
    "maps",
    "maps/é 1.tmx",
    "ship.png",
  ]);
  const scripts = readdirSync("dist").filter((name) => name.endsWith(".js"));
  const holding = (text) => scripts.filter((name) => read(join("dist", name)).includes(text));
  expect(holding("level.json")).toEqual([expect.stringMatching(/^level-/)]);
  expect(["WebSocket", "greenroomLoan", "sourceMappingURL"].flatMap(holding)).toEqual([]);
});

test("build replaces and removes its own files, and never the user's", async () => {
  const { greenroom, write } = inFolder({ ...hotGame(), "dist/CNAME": "mine", "site/index.html": "mine" });
  expectRefusal(await greenroom("build", "--out", "site"), /site.index\.html is in the way/);
  expect([listing("site"), read("site/index.html")]).toEqual([["index.html"], "mine"]);
  expectRefusal(await greenroom("build", "--out", "."), /holds the game's source/, 2);

  await greenroom("build");
  const first = listing("dist");
  write({ "level.ts": read("level.ts").replace("#f00", "#0f0"), "level.json": "{}" });
  expect((await greenroom("build")).code).toBe(0);
  expect([listing("dist"), read("dist/CNAME"), read("dist/level.json")]).toEqual([first, "mine", "{}"]);

  write({ "dist/index.html": "edited" });
  expectRefusal(await greenroom("build"), /dist.index\.html is in the way/);
  expect(read("dist/index.html")).toBe("edited");
});

test("what a game spells out is published: a Worker with its imports, an inline script's module, an odd extension", async () => {
  const { build } = project({
    "main.ts": game(
      'import "./grid.js"; new Worker("work/paths.js"); use("story/captain.log", "test/" + n);\n// "server.js"',
    ),
    "index.html": '<script type="module">import "./menu.js";</script><!-- <script src="old.js"></script> -->',
    "work/paths.js": 'import "../grid.js"; importScripts("heap.js");',
    ...blank("grid.js", "work/heap.js", "menu.js", "story/captain.log", "test/1.json", "levels/test/1.json"),
    ...blank("server.js", "old.js", "players.sqlite", "art.psd", "tests/a.json", "baselines/boss.png"),
  });
  const { assets, leftOut } = await build();
  expect(assets).toEqual([
    "grid.js",
    "levels/test/1.json",
    "menu.js",
    "story/captain.log",
    "test/1.json",
    "work/heap.js",
    "work/paths.js",
  ]);
  expect(leftOut).toEqual({
    "art.psd": "kind",
    "baselines/": "test",
    "old.js": "script",
    "players.sqlite": "kind",
    "server.js": "script",
    "tests/": "test",
  });
});

const CREDENTIALS = {
  ...blank("steam_password.txt", "aws-keys.json", "env.prod.json", "config/secret_key.txt", "recovery-codes.txt"),
  ...blank("id_rsa", "prod.env", "secrets.json", "keys/release.keystore", "data/client_secret_1.json", "token.txt"),
  "data/config.json": '{ "private_key": "-----BEGIN PRIVATE KEY-----" }',
  "notes.txt": Buffer.from("\uFEFFpostgres://game:made-up@localhost/scores", "utf16le"),
};

test("a credential stays out, even if it is named, linked or matched, until it is included by name", async () => {
  const { build, greenroom } = project({
    ...CREDENTIALS,
    "main.ts": game('use("secrets.json");'),
    "levels/secret.json": '{ "password": "swordfish" }',
    "keys.json": '{ "jump": "Space" }',
  });
  symlinkSync("prod.env", "alias.txt");
  const { assets, leftOut } = await build("--include", "**");
  expect(assets).toEqual(["keys.json", "levels/secret.json", "main.ts"]);
  expect(leftOut).toEqual(
    Object.fromEntries([...Object.keys(CREDENTIALS), "alias.txt"].map((path) => [path, "credential"])),
  );
  expect((await greenroom("build")).out).toMatch(/Credentials: alias\.txt, .*id_rsa.*The game names secrets\.json/s);
  expect((await build("--include", "secrets.json")).assets).toContain("secrets.json");
});

test("a credential does not get out inside the bundle either", async () => {
  const { build, greenroom } = project({
    "main.ts": game('import s from "./secrets.json"; use(s);'),
    "secrets.json": "1",
  });
  expectRefusal(await greenroom("build"), /imports secrets\.json, which looks like a credential/);
  expect(existsSync("dist")).toBe(false);
  await build("--include", "secrets.json");
});

test.for([
  ["../secrets.json", "1"],
  ["../config.json", '{ "client_secret": "0123456789abcdef0123" }'],
  [".keys/deploy-token.json", "1"],
])("nor does %s, which lies where a build does not look", async ([path, text]) => {
  const { greenroom } = project({
    "src/main.ts": game(`import s from "./${path}"; use(s);`),
    [join("src", path)]: text,
  });
  expectRefusal(await greenroom("build"), new RegExp(`imports ${path}, which looks like a credential`));
});

test("--include takes a file, a folder or a glob, from the page's folder or the present one", async () => {
  const wanted = [".well-known/a.json", "a[1].x", "deep/b.dat", "mods/c.lua", "node_modules/lib/d.js"];
  const others = [".hidden.dat", "node_modules/lib/e.dat.png", "f.lua"];
  const { greenroom, build } = project({
    "src/main.ts": game(),
    ...blank(...[...wanted, ...others].map((path) => `src/${path}`)),
  });
  const includes = [".well-known", "a[1].x", "*.dat", "src/mods/", "node_modules/lib/d.js"];
  expect((await build(...includes.flatMap((include) => ["--include", include]))).assets).toEqual(wanted);
  expectRefusal(await greenroom("build", "--include", "*.dta"), /\*\.dta matches no file/, 2);
});

test("a baseline stays out wherever it is stored", async () => {
  const { build } = project({
    "main.ts": game(),
    "art/a.png": png(0, 0, 0),
    "art/b.png": markPng(png(0, 0, 0), BASELINE_MARK),
  });
  expect(PNG.sync.read(readFileSync("art/b.png")).width).toBe(16);
  expect(await build()).toEqual({ assets: ["art/a.png"], leftOut: { "art/b.png": "test" } });
});

test("a folder that was once the output keeps its own files, and one that the game loads from is refused", async () => {
  const { build, greenroom, write } = project({ "main.ts": game(), "assets/a.txt": "a", "b.txt": "b" });
  expect((await build("--out", "assets")).leftOut).toEqual({ "assets/a.txt": "output" });
  expect(await build()).toEqual({ assets: ["assets/a.txt", "b.txt"], leftOut: { "assets/": "built" } });
  write({ "main.ts": game('use("assets/a.txt");') });
  expectRefusal(await greenroom("build", "--out", "assets"), /from which the game loads assets\/a\.txt/, 2);
});

test("--define gives JSON or text, and --sourcemap maps with no absolute path", async () => {
  const { build, greenroom, path } = project({ "main.ts": game("globalThis.seen = [A, B, C, process.env.D];") });
  await build(
    "--sourcemap",
    ...["A=false", 'B=it\'s "x"', "C=1.10", "process.env.D=2"].flatMap((it) => ["--define", it]),
  );
  const [script, map] = readdirSync("dist")
    .filter((name) => name.startsWith("game-"))
    .map((name) => read(`dist/${name}`));
  expect(script).toContain('[!1,`it\'s "x"`,"1.10",2]');
  expect(JSON.parse(map).sources).toContain("../main.ts");
  expect(map).not.toContain(path);
  expectRefusal(await greenroom("build", "--define", "A"), /NAME=value/, 2);
});

test("--zip holds the site with its page at the top, and replaces only its own archive", async () => {
  const { build, greenroom } = project({ "main.ts": game(), "é/a.png": png(0, 0, 0), "mine.zip": "mine" });
  expectRefusal(await greenroom("build", "--zip", "mine.zip"), /mine\.zip is in the way/);
  expect([read("mine.zip"), existsSync("dist")]).toEqual(["mine", false]);
  await build("--zip", ".");
  const first = readFileSync("dist.zip");
  await build("--zip");
  expect(readFileSync("dist.zip")).toEqual(first);
  const entries = Object.entries(unzipSync(first));
  expect(entries.map(([path]) => path)).toEqual(["é/a.png", expect.stringMatching(/^game-/), "index.html"]);
  for (const [path, bytes] of entries) expect(readFileSync(`dist/${path}`).equals(bytes)).toBe(true);
});

test("dev serves what build publishes, and says why it withholds a file", async () => {
  const files = { ...CREDENTIALS, ...blank("a.png", "paths.js", "server.js", "x.dat", "y.bin2", "test/a.json") };
  const { build, write } = project({ ...files, "main.ts": game('new Worker("paths.js");') });
  const said = [];
  const client = { code: "", lendEngine: noEngine() };
  const site = new DevSite({ ...findProject(), include: ["*.dat"] }, client, { onLeftOut: (why) => said.push(why) });
  const server = await serve((path, _, response) => site.answer(path.slice(1), response));
  onTestFinished(() => site.close().then(server.close));
  const served = async () => {
    const paths = [...Object.keys(files), "main.ts"].sort();
    const answers = await Promise.all(paths.map((path) => fetch(server.url + path)));
    return paths.filter((_, index) => answers[index].ok);
  };
  expect(await served()).toEqual((await build("--include", "*.dat")).assets);
  expect(said).toContainEqual(expect.stringMatching(/"y\.bin2" is not served.*--include/));
  write({ "main.ts": game('new Worker("paths.js"); use("y.bin2");') });
  expect(await served()).toEqual(["a.png", "paths.js", "x.dat", "y.bin2"]);
});
