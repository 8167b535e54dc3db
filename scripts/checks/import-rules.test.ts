import { expect, test } from "vitest";
import { importFaults } from "./import-rules.js";

const faults = (files) => importFaults(new Map(Object.entries(files)));

test("imports from earlier layers, the same folder, shaders and libraries pass", () => {
  const source = `import "../gl/a.js"; import "./b.js"; import "../../shaders/a.glsl"; import "twgl.js";
    // import "../app/commented.js";
    const text = 'import "../app/quoted.js"';`;
  expect(faults({ "engine/render/a.ts": source })).toEqual([]);
});

test.for([
  'import { a } from "../app/a.js";',
  'import type { A } from "../app/a.js";',
  'export * from "../app/a.js";',
  'export type { A } from "../app/a.js";',
  'const load = () => import("../app/a.js");',
  'type A = import("../app/a.js").A;',
])("an import from a later layer fails: %s", (source) => {
  expect(faults({ "engine/core/a.ts": source })).toEqual([expect.stringContaining('imports "../app/a.js"')]);
});

test.for([
  ["engine/scenes/a.ts", "../gl/a.js"],
  ["engine/widgets/a.ts", "../world/a.js"],
  ["engine/tiled/a.ts", "../glue/a.js"],
  ["engine/app/a.ts", "../index.js"],
  ["engine/app/a.ts", "greenroom-engine"],
  ["engine/app/a.ts", "node:fs"],
  ["engine/app/a.ts", "./fixtures/a.js"],
  ["engine/index.ts", "./testing/index.js"],
  ["engine/testing/a.ts", "../../scripts/files.js"],
  ["samples/one/main.ts", "../../engine/index.js"],
  ["samples/one/main.ts", "../one-more/main.js"],
  ["samples/shared/pause.ts", "../one/main.js"],
])("%s may not import %s", ([file, specifier]) => {
  expect(faults({ [file]: `import "${specifier}";` })).toHaveLength(1);
});

test("a sample imports its own files, the shared ones and the package", () => {
  const source =
    'import "greenroom-engine"; import "greenroom-engine/chrome"; import "../art.js"; import "../../shared/a.js";';
  expect(faults({ "samples/one/scenes/title.ts": source })).toEqual([]);
});

test("a folder that has no layer fails", () => {
  expect(faults({ "engine/misc/a.ts": "" })).toEqual([expect.stringContaining("no layer")]);
});

test("a cycle is named, even one closed by a type import; a diamond is none", () => {
  const files = {
    "engine/gl/a.ts": 'import "./b.js"; import "./c.js";',
    "engine/gl/b.ts": 'import "./c.js";',
    "engine/gl/c.ts": "",
  };
  expect(faults(files)).toEqual([]);
  expect(faults({ ...files, "engine/gl/c.ts": 'import type { B } from "./b.js";' })).toEqual([
    "Import cycle: engine/gl/b.ts -> engine/gl/c.ts -> engine/gl/b.ts",
  ]);
});
