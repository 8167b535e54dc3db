import { expect, test } from "vitest";
import { bundleEntry } from "../tooling/bundle-entry.js";
import { evaluatorOf } from "./evaluator.js";

const entry = `${import.meta.dirname}/fixtures/yard/main.ts`;

test.for([
  ["a function", "", false],
  ["a module, if it imports a part of Node", 'import { EOL } from "node:os"; globalThis.String(EOL);', true],
])("a bundle is evaluated anew as %s", async ([, imports, isModule]) => {
  const boot = `${imports} let count = 0; export default { count: ++count, stack: new Error().stack };`;
  const evaluate = evaluatorOf((await bundleEntry(entry, boot, { host: "node" })).code);
  const [first, second] = [await evaluate(), await evaluate()];
  expect([first.count, second.count, first === second]).toEqual([1, 1, false]);
  expect(second.stack.includes("eval at")).toBe(!isModule);
});
