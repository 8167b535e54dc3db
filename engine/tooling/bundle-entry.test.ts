import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder } from "../cli/fixtures/folder.js";
import { bundleBeside } from "./bundle-entry.js";
import { findVite } from "./vite/find-vite.js";
import { viteProject } from "./vite/idioms.fixture.js";

function bundleOf(files, make = makeFolder) {
  const folder = make(files);
  onTestFinished(folder.remove);
  const entry = join(folder.path, "main.ts");
  return Object.assign(bundleBeside({ entry, source: 'export * from "./main.ts";', host: "page" }), { entry });
}

test.for([
  ["esbuild", makeFolder],
  ["Vite", viteProject],
])("a bundle by %s ends in a source map that names files by URL, and has its styles beside it", async ([, make]) => {
  const bundling = bundleOf(
    { "main.ts": 'import "./a.css"; export const a = () => 1;', "a.css": "p { top: 0 }" },
    make,
  );
  const { code, files } = await bundling;
  const map = JSON.parse(Buffer.from(/base64,(.*)\n$/.exec(code)[1], "base64"));
  expect(map.sources).toContain(pathToFileURL(bundling.entry).href);
  expect([...files.keys()]).toEqual([expect.stringMatching(/^[^/]+\.css$/)]);
});

test("without Vite, a library's lazy use of Node's modules bundles, and a plain import of one does not", async () => {
  const library = 'exports.a = () => [import("node:fs"), require("path"), require("events")];';
  const { code } = await bundleOf({
    "main.ts": 'export { a } from "library";',
    "node_modules/library/index.js": library,
    "node_modules/events/index.js": 'exports.name = "a stand-in";',
  });
  expect(code).toContain("a stand-in");
  await expect(bundleOf({ "main.ts": 'export * from "node:fs";' })).rejects.toMatchObject({ code: "GAME_INVALID" });
});

test.for([
  "export default import.meta.env.BASE_URL;",
  'export default import.meta.glob("./*.json");',
  'export { default } from "./a.json?url";',
  'export { default } from "./a.json?raw";',
  'export { default } from "./b.ts?worker";',
  'export { default } from "./a.png";',
  'export { default } from "virtual:a";',
])("without Vite, its idiom is refused with its place and the way out: %s", async (line) => {
  await expect(bundleOf({ "main.ts": `\n${line}`, "a.json": "1", "b.ts": "", "a.png": "" })).rejects.toMatchObject({
    code: "GAME_INVALID",
    message: expect.stringMatching(/needs Vite.*npm i -D vite.*main\.ts:2/s),
  });
});

test.for([
  "export const a = import.meta.env?.DEV;",
  "export const a = import.meta.env && import.meta.env.DEV;",
  'export const a = "import.meta.env.DEV"; // import.meta.glob("*")',
  'export { default as a } from "./a.glsl?raw";',
  'export { a } from "./b.svg";',
])("without Vite, what works still bundles: %s", async (line) => {
  const { code } = await bundleOf({ "main.ts": line, "a.glsl": "", "b.svg.ts": "export const a = 1;" });
  expect(code).toContain("export");
});

test.for([
  [{ "package.json": '{ "devDependencies": { "vite": "8" } }' }, "."],
  [{ "package.json": "{}", "vite.config.mts": "" }, "."],
  [{ "package.json": "{}", "game/vite.config.js": "" }, "game"],
  [{ "package.json": '{ "devDependencies": { "vitest": "4" } }', "vitest.config.ts": "", "node_modules/vite/a": "" }],
  [{ "vite.config.js": "", "game/package.json": "{}" }],
])("a project has Vite by its config or its package.json: %j", ([files, top]) => {
  const folder = makeFolder(files);
  onTestFinished(folder.remove);
  expect(findVite(join(folder.path, "game/src/main.ts"))).toBe(top && join(folder.path, top));
});

test("a Vite project says what is wrong: no Vite installed, a broken config, code that does not build", async () => {
  await expect(bundleOf({ "vite.config.js": "", "main.ts": "" })).rejects.toMatchObject({ code: "PACKAGE_MISSING" });
  for (const [files, cause] of [
    [{ "vite.config.js": 'throw new Error("no good");', "main.ts": "" }, /no good/],
    [{ "main.ts": "\nlet = = 1;" }, /main\.ts:2/],
    [{ "main.ts": 'import "missing";' }, /"missing"/],
  ]) {
    const refusal = { code: "GAME_INVALID", message: expect.stringMatching(cause) };
    await expect(bundleOf(files, viteProject)).rejects.toMatchObject(refusal);
  }
});
