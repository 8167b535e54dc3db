import { beforeEach, expect, test } from "vitest";
import { Emitter } from "./emitter.js";

let log: unknown[];
let emitter: Emitter<{ hit: number; miss: number }>;
beforeEach(() => {
  log = [];
  emitter = new Emitter(["hit", "miss"]);
});

test("listeners hear their own event, in order, until they stop", () => {
  const stop = emitter.on("hit", (n) => log.push(n));
  emitter.on("hit", (n) => log.push(-n));
  emitter.on("hit", (n) => log.push(n));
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

test("an unknown event is refused, with the known ones listed", () => {
  expect(() => emitter.on("hti", () => {})).toThrow(/"hti".*hit, miss/);
});
