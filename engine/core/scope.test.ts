import { beforeEach, expect, test } from "vitest";
import { Scope } from "./scope.js";

let log: unknown[];
let scope: Scope;
beforeEach(() => {
  log = [];
  scope = new Scope((thrown) => log.push(`error ${thrown}`));
});

test("things of every kind are released once, last made first", () => {
  scope.own(() => log.push("function"));
  scope.keep({ dispose: () => log.push("dispose") });
  scope.own({ [Symbol.dispose]: () => log.push("symbol") });
  scope.dispose();
  scope.dispose();
  expect(log).toEqual(["symbol", "dispose", "function"]);
});

test("a clean-up that throws is reported and stops no other", () => {
  scope.own(() => log.push("first"));
  scope.own(() => {
    throw "boom";
  });
  scope.dispose();
  expect(log).toEqual(["error boom", "first"]);
});

test("an ended scope releases at once what it is given", () => {
  scope.dispose();
  scope.own(() => log.push("late"));
  expect(log).toEqual(["late"]);
});

test("what is disowned is not released, even when that happens during disposal", () => {
  const early = scope.own(() => log.push("early"));
  const late = scope.own(() => log.push("late"));
  scope.own(() => scope.disown(late));
  scope.disown(early);
  expect([scope.owns(early), scope.owns(late)]).toEqual([false, true]);
  scope.dispose();
  expect(log).toEqual([]);
});

test("kept things last until the last hold is let go", () => {
  scope.keep(() => log.push("kept"));
  scope.own(() => log.push("owned"));
  const holds = [scope.hold(), scope.hold()];
  scope.dispose();
  holds[0]();
  holds[0]();
  expect(log).toEqual(["owned"]);
  holds[1]();
  expect(log).toEqual(["owned", "kept"]);
});

test.for([undefined, null, 1, {}])("%o cannot be owned", (item) => {
  expect(() => scope.own(item)).toThrow(expect.objectContaining({ code: "BAD_ARGUMENT" }));
});
