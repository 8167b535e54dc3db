import { expect, test } from "vitest";
import { importSideEffects } from "./package.js";

test.for([
  ["export const a = 1", []],
  ["globalThis.leak = 1", [expect.stringContaining("adds the global leak")]],
  ["setInterval(() => {}, 1000).unref()", [expect.stringContaining("sets a timer")]],
  ["document.title", [expect.stringContaining("document is not defined")]],
])("the side effects of importing %s are found", ([source, expected]) => {
  expect(importSideEffects(`data:text/javascript,${source}`)).toEqual(expected);
});
