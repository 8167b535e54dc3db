import { beforeEach, expect, test } from "vitest";
import { Emitter } from "./emitter.js";

let log: unknown[];
let emitter: Emitter<{ hit: number; miss: number }>;
beforeEach(() => {
  log = [];
  emitter = new Emitter(["hit", "miss"], (thrown, event) => log.push(`${thrown} in ${event}`));
});

test("listeners hear their own event, in order, until they stop", () => {
  const listener = (n) => log.push(n);
  const stop = emitter.on("hit", listener);
  emitter.on("hit", (n) => log.push(-n));
  emitter.on("hit", listener);
  expect([emitter.emit("hit", 1), emitter.emit("miss", 2)]).toEqual([true, false]);
  stop();
  stop();
  emitter.emit("hit", 3);
  expect(log).toEqual([1, -1, 1, -3, 3]);
});

test("a listener added or removed during an event does not hear it", () => {
  emitter.on("hit", () => {
    stop();
    emitter.on("hit", (n) => log.push(`added ${n}`));
  });
  const stop = emitter.on("hit", () => log.push("removed"));
  emitter.emit("hit", 1);
  emitter.emit("hit", 2);
  expect(log).toEqual(["added 2"]);
});

test("a listener that throws is reported and stops no other", () => {
  emitter.on("hit", () => {
    throw "boom";
  });
  emitter.on("hit", (n) => log.push(n));
  emitter.emit("hit", 1);
  expect(log).toEqual(["boom in hit", 1]);
});

test("an unknown event is refused, with the known ones listed", () => {
  expect(() => emitter.on("hti", () => {})).toThrow(/"hti".*hit, miss/);
});
