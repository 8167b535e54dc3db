import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { World } from "../index.js";
import { CHAINS, cave, MAP, object, project, references, state, TABLE, variable } from "./fixtures/authoring.js";
import { linesOf, read, run, site } from "./fixtures/site.js";
import { bootGlue, listGlueFiles, loadGlueProject } from "./index.js";

const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

function onDisk(files) {
  const folder = mkdtempSync(join(tmpdir(), "glue #1 "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "game", path)), { recursive: true });
    writeFileSync(join(folder, "game", path), content);
  }
  return join(folder, "game");
}

test.for([
  [undefined, "ASSET_NOT_FOUND", /missing/],
  ["", "GLUE_INVALID", /empty/],
  ['{"FileVersion": 4', "GLUE_INVALID", /not valid JSON/],
  ["[]", "GLUE_INVALID", /a list/],
  ['{"name": "package"}', "GLUE_INVALID", /no FileVersion/],
  ['\uFEFF<?xml version="1.0"?><GlueProjectSave/>', "GLUE_UNSUPPORTED", /old XML format/],
  ["<!DOCTYPE html><p>", "ASSET_NOT_FOUND", /HTML page/],
  [JSON.stringify({ Screens: Array(5000).fill({}) }), "GLUE_TOO_LARGE", /over 4096/],
])("an unusable root is an error that names the file and the cause: %$", async ([text, code, cause]) => {
  const error = await read(text === undefined ? {} : { "Game.gluj": text }).catch((thrown) => thrown);
  expect([error.code, error.message, error.message]).toEqual([code, ...like(/Game\.gluj/, cause)]);
});

test("a .glux is refused by its name", async () => {
  await expect(loadGlueProject("Old.glux", site({}))).rejects.toThrow(/Old\.glux.*old XML format/);
});

test.for([true, false])(
  "a missing or invalid element is left out, and the rest runs (listed: %s)",
  async (isListed) => {
    const files = project({
      "Screens/S": { NamedObjects: [object("A1", "Entities\\A"), object("Ring", "Circle")] },
      "Entities/A": {},
      "Entities/B": {},
    });
    delete files["Entities/A.glej"];
    files["Entities/B.glej"] = "{,";
    const { app, screen } = await run(files, isListed ? {} : { files: undefined });
    expect(linesOf(app.project)).toEqual(
      like(
        /^error Entities\/A.glej: .*missing/,
        /^error Entities\/B.glej: .*not valid JSON/,
        /^error Screens\/S.glsj: .*"A1".*missing/,
      ),
    );
    expect([app.project.hasErrors, screen.element.hasErrors, Object.keys(screen.objects)]).toEqual([
      true,
      true,
      ["Ring"],
    ]);
    expect(() => screen.glue.spawn("Entities/B")).toThrow(/Entities\/B.glej.*not valid JSON/);
  },
);

test("a missing base and an inheritance cycle are errors", async () => {
  const from = (name) => ({ BaseEntity: `Entities\\${name}` });
  const game = await read(
    project({
      "Entities/D": from("A"),
      "Entities/A": from("B"),
      "Entities/B": from("A"),
      "Entities/C": from("C"),
      "Entities/E": from("Gone"),
    }),
  );
  expect(linesOf(game)).toEqual(
    like(
      /A.glej: .*cycle \(Entities\\A → Entities\\B → Entities\\A\)/,
      /B.glej: .*cycle/,
      /C.glej: .*cycle/,
      /^error Entities\/E.glej: .*"Entities\\Gone" is missing/,
    ),
  );
  expect(game.findEntity("Entities/D").ancestors).toEqual(["Entities\\A"]);
});

test("an entity that contains itself is built without that instance", async () => {
  const holds = (name) => ({ NamedObjects: [object("Inner", `Entities\\${name}`)] });
  const { app, screen } = await run(
    project({
      "Screens/S": holds("A"),
      "Entities/A": holds("B"),
      "Entities/B": holds("A"),
      "Entities/Base": holds("Heir"),
      "Entities/Heir": { BaseEntity: "Entities\\Base" },
    }),
  );
  expect(linesOf(app.project)).toEqual(
    like(/^error Entities\/B.glej: .*Entities\\A would contain itself/, /Heir.glej: .*contain itself/),
  );
  screen.glue.spawn("Entities/Base");
  expect(screen.use(World).entities).toHaveLength(4);
});

test("instances that multiply without end stop at the limit", async () => {
  const levels = Array.from({ length: 30 }, (_, i) => [
    `Entities/E${i}`,
    { NamedObjects: i < 29 ? ["A", "B", "C"].map((name) => object(name, `Entities\\E${i + 1}`)) : [] },
  ]);
  expect(linesOf(await read(project(Object.fromEntries(levels))))[0]).toMatch(/over 50000 objects/);
});

test("inheritance stops at its limits of depth and of size", async () => {
  const heirs = (count, baseOf) =>
    Array.from({ length: count }, (_, i) => [`Entities/E${i + 1}`, { BaseEntity: `Entities/E${baseOf(i)}` }]);
  const deep = project(Object.fromEntries([["Entities/E0", {}], ...heirs(33, (i) => i)]));
  expect(linesOf(await read(deep))).toEqual(like(/E33.glej: .*over 32 bases/));
  const States = Array.from({ length: 20_000 }, (_, i) => ({ Name: `${i}` }));
  const wide = project(Object.fromEntries([["Entities/E0", { States }], ...heirs(51, () => 0)]));
  expect(linesOf(await read(wide))).toEqual(like(/E51.glej: .*over 1000000 entries/));
});

test.for([
  [100, /nested more than 16.*nested more than 8/],
  [100_000, /nested more than 256/],
])("nesting %i deep is a diagnostic, not an overflow", async ([depth, cause]) => {
  const files = project({ "Entities/A": {} });
  const objects = `${'[{"InstanceName":"N","SourceType":2,"SourceClassType":"ShapeCollection","ContainedObjects":'.repeat(depth)}[]${"}]".repeat(depth)}`;
  files["Entities/A.glej"] =
    `{"NamedObjects":${objects},"CustomVariables":[{"Name":"V","DefaultValue":${"[".repeat(depth)}${"]".repeat(depth)}}]}`;
  expect(JSON.stringify((await read(files)).describe())).toMatch(cause);
});

test.for([
  ["Content/Bat/Moves.achx", undefined, /^warning Entities\/Bat.glej: .*"Bat\/Moves.achx" is missing/],
  ["Content/Bat/Moves.achx", CHAINS.slice(0, 300), /^error Entities\/Bat.glej: "Bat\/Moves.achx".*corrupt/],
  ["Content/Bat/Moves.achx", CHAINS.replaceAll("sheet.PNG", "gone.png"), /^warning .*Moves.achx.*gone.png.*404/],
  ["Content/Bat/Kinds.csv", TABLE.replace("200", "2x"), /^error .*Kinds.csv.*line 4, "Speed" is "2x"/],
  ["Content/Maps/Cave.tmx", MAP.slice(0, 99), /^error Screens\/Cave.glsj: "Maps\/Cave.tmx".*truncated/],
  ["Content/Maps/Cave.tmx", MAP.replace("SHEET", "gone"), /Cave.tmx.*gone.png.*404/],
])("a missing or damaged asset is a diagnostic, and the screen runs: %$", async ([path, content, line]) => {
  const files = { ...cave(), [path]: content };
  if (!content) delete files[path];
  const { app, screen, step } = await run(files);
  step(2);
  expect(linesOf(app.project)[0]).toMatch(line);
  expect(screen.objects.First.x).toBe(5);
});

test.for([
  [503, "Cave.tmx", true],
  [503, "sheet", true],
  [403, "Cave.tmx", false],
])("a server's %i for %s fails the screen's load only if it may pass", async ([status, name, fails]) => {
  const files = cave();
  const { fetch } = site(files);
  const isHit = (url) => url.toLowerCase().includes(name.toLowerCase());
  const app = await bootGlue("game/Game.gluj", {
    ...site(files),
    loop: "manual",
    fetch: (url, init) => (isHit(url) ? new Response("", { status }) : fetch(url, init)),
  });
  onTestFinished(() => app.dispose());
  app.on("error", () => {});
  expect(await app.start().catch(({ code }) => code)).toBe(fails ? "ASSET_UNAVAILABLE" : "activated");
});

test("a bad value is a diagnostic, which in strict mode fails the load", async () => {
  const files = project({
    "Screens/S": { NamedObjects: [object("A1", "Entities\\A")] },
    "Entities/A": { NamedObjects: [object("Ring", "Circle", { Radius: "wide", Glow: 1, X: "3" })] },
  });
  const { app, screen } = await run(files);
  expect(linesOf(app.project)).toEqual(
    like(/A.glej: "Radius" of "Ring" is not set.*"wide"/, /"Ring" has no member "Glow"/),
  );
  expect(screen.objects.A1.objects.Ring).toMatchObject({ Radius: 1, X: 3 });
  const strict = await bootGlue("game/Game.gluj", { ...site(files), strict: true, loop: "manual" });
  strict.on("error", () => {});
  await expect(strict.start()).rejects.toMatchObject({ code: "GLUE_STRICT" });
  strict.dispose();
});

test("names such as __proto__ stay data", async () => {
  const names = ["__proto__", "constructor", "toString", "destroy", "x", "scene"];
  const CustomVariables = names.map((name) => variable(name, "int", 7));
  const NamedObjects = names.map((name) => object(name, "Circle", Object.fromEntries([[name, { Polluted: 1 }]])));
  const element = {
    CustomVariables,
    NamedObjects: [...NamedObjects, object("Odd", "constructor")],
    StateCategoryList: [{ Name: "__proto__", States: [state("__proto__")] }],
  };
  const { app, screen } = await run(project({ "Screens/__proto__": element, "Entities/constructor": element }));
  const entity = screen.glue.spawn("Entities/constructor", 1, 2);
  for (const holder of [screen, entity]) {
    holder.enterState("__proto__");
    expect(names.map((name) => holder.get(name))).toEqual(names.map(() => 7));
    expect(Object.keys(holder.objects)).toEqual(names);
    expect(holder.objects.toString.get("toString")).toEqual({ Polluted: 1 });
  }
  expect([entity.x, {}.Polluted, JSON.stringify(app.project.describe().screens[0].categories)]).toEqual([
    1,
    undefined,
    '{"__proto__":["__proto__"]}',
  ]);
});

test.for([true, false])("no name makes a request outside the project's folder (listed: %s)", async (isListed) => {
  const escapes = [
    "../../x",
    "..\\..\\x",
    "/x",
    "//other.invalid/x",
    "https://other.invalid/x",
    "C:\\x",
    "a/../../../x",
    ".. /.. /x",
    "%2e%2e/%2e%2e/x",
    "x\0",
  ];
  const files = {
    ...cave(),
    ...project(
      {
        "Screens/S": {
          ReferencedFiles: references(
            "Bat/Moves.achx",
            ...escapes.map((it) => `${it}.png`),
            ...escapes.map((_, i) => `${i}.tmx`),
          ),
        },
      },
      { EntityReferences: references(...escapes, ...escapes.map((it) => `Entities\\${it}`)) },
      Object.fromEntries(escapes.map((it, i) => [`${i}.tmx`, MAP.replace("../art/SHEET", it)])),
    ),
    "Content/Bat/Moves.achx": CHAINS.replaceAll("../art", "../../.."),
  };
  const requests = [];
  const { app } = await run(files, { ...site(files, requests), ...(!isListed && { files: false }) });
  expect(requests.length).toBeGreaterThan(10);
  expect(
    requests.filter((url) => !new URL(url, "http://site.invalid/").href.startsWith("http://site.invalid/game/")),
  ).toEqual([]);
  expect(linesOf(app.project).filter((line) => line.includes("outside the project's folder")).length).toBeGreaterThan(
    20,
  );
});

test("from disk, files are found in any case, and links do not lead outside", async () => {
  const files = {
    ...cave(),
    "../Secret.glej": "{}",
    "bin/Debug/x.png": "",
    "obj/x.json": "",
    "Entities/Obj/x.png": "",
  };
  files["Game.gluj"] = files["Game.gluj"].replace(
    '"Entities\\\\Bat"',
    '"Entities\\\\BAT"}, {"Name": "Entities\\\\Link"',
  );
  const folder = onDisk(files);
  symlinkSync(join(folder, "../Secret.glej"), join(folder, "Entities/Link.glej"));
  symlinkSync(folder, join(folder, "Entities/Loop"));
  expect(listGlueFiles(folder).filter((path) => /x\.|Link|Loop/.test(path))).toEqual(["Entities/Obj/x.png"]);
  const app = await bootGlue(join(folder, "Game.gluj"), { loop: "manual", log: false });
  await app.start();
  expect(linesOf(app.project)).toEqual(like(/Link.glej: .*missing/));
  expect(app.scenes.active.objects.First.objects.Look.Width).toBe(2);
  app.dispose();
  const unlisted = await loadGlueProject(join(folder, "Game.gluj"), { files: false, log: false });
  expect(unlisted.findEntity("Entities/Link")).toBeUndefined();
});

test("a request that stalls ends by time-out or abort", async () => {
  const fetch = () => new Promise(() => {});
  await expect(loadGlueProject("Game.gluj", { fetch, timeout: 0.01 })).rejects.toMatchObject({ code: "ASSET_TIMEOUT" });
  const abort = new AbortController();
  const reading = loadGlueProject("Game.gluj", { fetch, signal: abort.signal });
  abort.abort();
  await expect(reading).rejects.toMatchObject({ name: "AbortError" });
});
