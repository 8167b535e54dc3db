import { setImmediate as settle } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import { beforeEach, expect, test } from "vitest";
import { GreenroomError } from "./error.js";
import { Owner } from "./owner.js";

let log: unknown[];
let errors: GreenroomError[];
let owner: Owner;
beforeEach(() => {
  log = [];
  errors = [];
  owner = new Owner('scene "level"', (error) => errors.push(error));
});

const watch = (promise) =>
  owner.wait(promise).then(
    (value) => log.push(value),
    (thrown) => log.push(`rejected ${thrown.code ?? thrown}`),
  );

test("what is made in a visit ends with it, and what was made before lasts until unload", () => {
  owner.activity.own(() => log.push("load"));
  for (const visit of [1, 2]) {
    owner.beginVisit();
    owner.activity.own(() => log.push(visit));
    owner.endVisit();
  }
  owner.activity.own(() => log.push("late"));
  expect([log, owner.signal.aborted]).toEqual([[1, 2, "late"], false]);
  owner.dispose();
  expect([log, owner.signal.aborted]).toEqual([[1, 2, "late", "load"], true]);
});

test("abort signals, and releases nothing", () => {
  owner.scope.own(() => log.push("released"));
  owner.abort();
  expect([owner.signal.reason.code, log]).toEqual(["CANCELLED", []]);
});

test("a wait passes on values and rejections", async () => {
  watch(Promise.resolve(1));
  watch(Promise.reject("no"));
  await settle();
  expect(log).toEqual([1, "rejected no"]);
});

test("async code never wakes in a scene that has left, even one that has come back", async () => {
  owner.beginVisit();
  watch(Promise.resolve(1));
  watch(Promise.reject("no"));
  owner.endVisit();
  owner.beginVisit();
  await settle();
  expect(log).toEqual([]);
});

test("cancelling a load rejects its waits, and those that nobody awaits stay silent", async () => {
  owner.isLoading = true;
  watch(new Promise(() => {}));
  owner.wait(new Promise(() => {}));
  owner.abort();
  watch(Promise.resolve(1));
  await settle();
  expect(log).toEqual(["rejected CANCELLED", "rejected CANCELLED"]);
});

test("a report names the owner and the cause, and the engine's own errors keep their code", () => {
  const cause = new Error("boom");
  owner.report("update()", cause);
  owner.report("load()", new GreenroomError("BAD_ARGUMENT", "bad"));
  expect(errors).toMatchObject([
    { code: "HOOK_FAILED", message: 'update() of scene "level" failed: boom', cause },
    { code: "BAD_ARGUMENT", message: 'load() of scene "level" failed: bad' },
  ]);
  expect(owner.blame("Another", errors[0])).toBe(errors[0]);
});

test("a failure on every frame is heard once, and one that keeps changing only a few times", () => {
  for (let frame = 0; frame < 100; frame++) owner.reportOnce("update()", "same");
  expect(errors).toHaveLength(1);
  for (let frame = 0; frame < 100; frame++) owner.reportOnce("draw()", frame);
  expect(errors).toHaveLength(9);
});

test("a noisy callback silences no other, and is itself heard again when it fails in another way", () => {
  const [noisy, other] = [() => {}, () => {}];
  for (let frame = 0; frame < 100; frame++) owner.report("A timer", `at ${frame / 7}`, undefined, noisy);
  expect(errors.splice(0)).toHaveLength(8);
  owner.report("A timer", "at 3.5", undefined, other);
  owner.report("A timer", "the disk is full", undefined, noisy);
  expect(errors.splice(0)).toHaveLength(2);
  for (let frame = 1; frame < 100; frame++) owner.report("A timer", "a".repeat(frame), undefined, noisy);
  expect(errors).toHaveLength(7);
});

test("a fault that a crowd of callbacks share is heard ever more rarely, and never silenced", () => {
  for (let i = 0; i < 1024; i++) owner.report("A timer", `enemy ${i} has no target`, undefined, () => {});
  expect(errors.splice(0)).toHaveLength(16 + 6);
  for (let i = 0; i < 1024; i++) owner.report("A clean-up", "the same");
  expect(errors.splice(0)).toHaveLength(16 + 6);
  for (let i = 1; i <= 40; i++) owner.report("A clean-up", "a".repeat(i));
  expect(errors).toHaveLength(40);
});

test("a rejection is reported, whether of a promise, a promise of another realm or a bare thenable", async () => {
  owner.guard("A", () => Promise.reject("ours"));
  owner.guard("B", () => runInNewContext("Promise.reject('theirs')"));
  // biome-ignore lint/suspicious/noThenProperty: a thenable is what is tested
  owner.scope.own(() => ({ then: (_, reject) => reject("bare") }));
  owner.dispose();
  await settle();
  expect(errors.map(({ cause }) => cause).sort()).toEqual(["bare", "ours", "theirs"]);
});

test("a signal that is first asked for after the abort is aborted, with the same reason", () => {
  const late = new Owner('scene "late"', () => {});
  late.abort();
  expect([late.isAborted, late.signal.aborted, late.signal.reason.code]).toEqual([true, true, "CANCELLED"]);
});
