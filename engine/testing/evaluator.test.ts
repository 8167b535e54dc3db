import { expect, test } from "vitest";
import { bundleEntry } from "../tooling/bundle-entry.js";
import { evaluatorOf } from "./evaluator.js";
import { locateInNode } from "./places/locate.js";

const entry = `${import.meta.dirname}/fixtures/yard/main.ts`;

test.for([
  ["a function", "", false],
  ["a module, if it imports a part of Node", 'import { EOL } from "node:os"; globalThis.String(EOL);', true],
])("a bundle is evaluated anew as %s", async ([, imports, isModule]) => {
  const boot = `${imports} let count = 0; export default { count: ++count, stack: new Error().stack };`;
  const evaluate = evaluatorOf((await bundleEntry(entry, boot, { host: "node" })).code);
  const [first, second] = [await evaluate(), await evaluate()];
  expect([first.count, second.count, first === second]).toEqual([1, 1, false]);
  expect(second.stack.includes("at eval")).toBe(!isModule);
});

test("the stacks of each evaluation name the game's lines", async () => {
  const boot = "export default () => createGame({ get seed() { throw new Error(); } });";
  const evaluate = evaluatorOf((await bundleEntry(entry, boot, { host: "node" })).code);
  const placeOf = async () => {
    const { stack } = await evaluate()
      .then((fail) => fail())
      .catch((error) => error);
    const { file, line, column } = locateInNode(stack).find(({ file }) => file.endsWith("main.ts")) ?? {};
    return { file, line, column };
  };
  const first = await placeOf();
  expect(first.line).toBeGreaterThan(1);
  expect(await placeOf()).toEqual(first);
});
