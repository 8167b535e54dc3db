import { setImmediate as settle } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { easeInQuad, easeOutBack } from "../core/easing.js";
import type { GreenroomError } from "../core/error.js";
import { Owner } from "../core/owner.js";
import { sequence } from "./sequence.js";
import { Timeline } from "./timeline.js";

const STEP = 1 / 60;

let log: unknown[];
let errors: GreenroomError[];
let owner: Owner;
let app: Timeline;
let time: Timeline;
let paused: boolean;

/** Makes a scene that has not been activated yet. */
function create() {
  log = [];
  errors = [];
  paused = false;
  app = new Timeline(new Owner("the application", (error) => errors.push(error)));
  owner = new Owner('scene "level"', (error) => errors.push(error));
  time = new Timeline(owner, app);
}

function activate() {
  owner.isLoading = false;
  owner.beginVisit();
  time.reset();
}

/** Frames of one fixed step each. */
function run(count = 1, timeline = time) {
  for (let i = 0; i < count; i++) {
    timeline.fixedStep(STEP, paused);
    timeline.frame(STEP, 0, paused);
  }
}

/** The same, letting async code go on after each. */
async function runAsync(count = 1, timeline = time) {
  await settle();
  for (let i = 0; i < count; i++) {
    run(1, timeline);
    await settle();
  }
}

const note = (what) => () => void log.push(`${what}@${time.steps}`);
const start = (routine, options?) => time.coroutines.start(routine, options);
const heard = () => errors.splice(0).map((error) => error.message);
const boom = () => {
  throw new Error("boom");
};

beforeEach(() => {
  create();
  activate();
});
afterEach(() => expect(errors).toEqual([]));

describe("timers", () => {
  test.for([30, 50, 60, 144, 240])("fire on exactly the right step at %i Hz, even after an hour", (rate) => {
    const fired = [];
    for (const seconds of [0, 1, 3600]) time.timers.after(seconds, () => fired.push(time.steps));
    let ticks = 0;
    let late = 0;
    time.timers.every(0.1, () => {
      if (time.steps !== Math.ceil((++ticks * rate) / 10)) late++;
    });
    for (let i = 0; i < 3600 * rate; i++) time.fixedStep(1 / rate, false);
    expect([fired, ticks, late]).toEqual([[1, rate, 3600 * rate], 36_000, 0]);
  });

  test("a period shorter than a step is caught up, until the timer is cancelled", () => {
    let calls = 0;
    const timer = time.timers.every(0.001, () => ++calls === 1005 && timer.cancel());
    run(60);
    expect(calls).toBe(1000);
    run(60);
    expect([calls, timer.isDone]).toEqual([1005, true]);
  });

  test("delay, until and frames resolve when due", async () => {
    time.timers.delay(0.05).then(note("delay"));
    time.timers.until(() => time.steps > 3).then(note("until"));
    time.timers.frames(2).then(note("frames"));
    await runAsync(5);
    expect(log).toEqual(["frames@2", "delay@3", "until@4"]);
  });

  test("callbacks that throw are reported, repeating ones once, and stop nothing else", () => {
    time.timers.after(0, boom);
    time.timers.every(STEP, () => log.push("tick") && boom());
    time.timers.until(boom);
    run(3);
    expect(log).toHaveLength(3);
    expect(heard()).toEqual(
      ["A timer", "A timer", "timers.until()"].map((it) => `${it} of scene "level" failed: boom`),
    );
  });
});

describe("coroutines", () => {
  test("wait for seconds, a step, frames, a condition, a tween, a wait, a coroutine and a generator", () => {
    function* child(result) {
      yield;
      return result;
    }
    start(function* () {
      note("start")();
      const waits = [
        () => 1,
        () => undefined,
        () => time.timers.frames(3),
        () => () => time.steps === 70,
        () => time.tweens.to({ x: 0 }, { x: 1 }, { duration: 0.5, fixed: true }),
        () => time.timers.delay(0.5),
        () => start(child("other")),
        () => child("inner"),
      ];
      for (const wait of waits) note(yield wait())();
    });
    expect(log).toEqual([]);
    run(200);
    expect(log.join(" ").replaceAll("undefined", "")).toBe("start@1 @61 @62 @64 @70 true@101 @131 other@134 inner@135");
  });

  test("a promise's value comes back on a step, and its rejection is thrown in", async () => {
    const coroutine = start(function* () {
      note(yield Promise.resolve("value"))();
      try {
        yield Promise.reject("refusal");
      } catch (thrown) {
        note(thrown)();
      }
      return 7;
    });
    await runAsync(3);
    expect([log, await coroutine]).toEqual([["value@2", "refusal@3"], 7]);
  });

  test("a coroutine whose scene has gone takes no further step, and its finally runs once", async () => {
    function* guarded(name, wait) {
      try {
        yield wait;
        log.push("went on");
      } finally {
        log.push(name);
      }
    }
    const coroutine = start(guarded("outer", guarded("inner", Promise.resolve())));
    run();
    owner.endVisit();
    coroutine.cancel();
    activate();
    await runAsync(3);
    expect(log).toEqual(["inner", "outer"]);
  });

  test.for(["yields", "returns", "throws"])("one cancelled from inside itself ends when it next %s", async (how) => {
    function* inner() {
      coroutine.cancel();
      if (how === "yields") yield;
      if (how === "throws") boom();
    }
    const coroutine = start(function* () {
      try {
        yield inner();
        log.push("went on");
      } catch {
        log.push("caught");
      } finally {
        log.push("finally");
      }
    });
    run();
    expect(log).toEqual(["finally"]);
    run(3);
    expect([log, await coroutine, heard().length]).toEqual([["finally"], undefined, how === "throws" ? 1 : 0]);
  });

  test("a finally that yields or throws does not keep the outer ones from running", () => {
    function* inner() {
      try {
        yield 9;
      } finally {
        boom();
      }
    }
    const coroutine = start(function* () {
      try {
        try {
          yield inner();
        } finally {
          yield 1;
        }
      } finally {
        log.push("outer");
      }
    });
    run();
    coroutine.dispose();
    expect([log, heard().length]).toEqual([["outer"], 1]);
  });

  test("one that throws is reported once, and throws into whatever waits for it", async () => {
    const failing = start(function* () {
      yield;
      boom();
    });
    const parent = start(function* () {
      yield failing;
    });
    run(4);
    expect(heard()).toEqual(['A coroutine of scene "level" failed: boom']);
    await expect(Promise.resolve(parent)).rejects.toThrow("boom");
  });

  test("a bad yield, or a condition that throws, is an error at that yield", () => {
    const bad = [NaN, -1, Infinity, "soon", {}, { frames: 1.5 }, boom];
    const coroutine = start(function* () {
      for (const value of [...bad, coroutine]) {
        try {
          yield value;
        } catch (thrown) {
          log.push(thrown.code ?? thrown.message);
        }
      }
    });
    run(10);
    expect(log).toEqual([...Array(6).fill("BAD_ARGUMENT"), "boom", "BAD_ARGUMENT"]);
  });
});

describe("tweens", () => {
  /** `x` after each of `count` frames. */
  const trace = (target, count) =>
    Array.from({ length: count }, () => {
      run();
      return Math.round(target.x * 1e6) / 1e6;
    });

  test("ease, tell of each write, and land exactly on the end values", async () => {
    const target = { x: 0.1, y: 1e9 };
    const options = { duration: 4 * STEP, easing: easeInQuad, onUpdate: (t) => log.push(t), onComplete: note("end") };
    const tween = time.tweens.to(target, { x: 0.3, y: 0.1 }, options);
    run(9);
    expect([target, log, await tween]).toEqual([{ x: 0.3, y: 0.1 }, [1 / 16, 1 / 4, 9 / 16, 1, "end@4"], true]);
  });

  test.for([
    [{ duration: 0 }, [4, 4]],
    [{ delay: 2 * STEP }, [0, 0, 2, 4, 4]],
    [{ repeat: 1 }, [2, 4, 2, 4, 4]],
    [{ yoyo: true }, [2, 4, 2, 0, 0]],
    [{ yoyo: true, repeat: 2 }, [2, 4, 2, 0, 2, 4, 4]],
    [{ yoyo: true, repeat: Infinity }, [2, 4, 2, 0, 2, 4, 2, 0, 2]],
    [{ duration: 1e-12, repeat: 1e6, easing: () => 0.5 }, [4]],
  ])("%o", ([options, expected]) => {
    const target = { x: 0 };
    time.tweens.to(target, { x: 4 }, { duration: 2 * STEP, ...options });
    expect(trace(target, expected.length)).toEqual(expected);
  });

  test("each part of a sequence starts where and when the one before ended", () => {
    const target = { x: 0 };
    const tween = sequence(time.tweens)
      .to(target, { x: 3 }, { duration: 1.5 * STEP, onComplete: note("first") })
      .to(target, { x: 5 }, { duration: STEP })
      .to(target, { x: 0 }, { duration: STEP, delay: 2 * STEP, onComplete: note("last") });
    expect(trace(target, 6)).toEqual([2, 4, 5, 5, 2.5, 0]);
    expect([log, tween.isDone]).toEqual([["first@2", "last@6"], true]);
    expect(() => tween.to(target, { x: 1 }, { duration: 1 })).toThrow(/finished/);
  });

  test("a sequence may begin with a jump, grow while it runs, and be cancelled whole", async () => {
    const target = { x: 0 };
    const run = sequence(time.tweens, { fixed: true })
      .to(target, { x: 10 }, { duration: 0 })
      .to(target, { x: 14 }, { duration: 2 * STEP });
    expect(trace(target, 1)).toEqual([12]);
    run.to(target, { x: 0 }, { duration: 2 * STEP }).to(target, { x: 99 }, { duration: 0 });
    expect(trace(target, 2)).toEqual([14, 7]);
    run.cancel();
    expect([trace(target, 2), await run]).toEqual([[7, 7], false]);
  });

  test("a newer tween takes over a property, and a tween left with none is cancelled", async () => {
    const target = { x: 0, y: 0 };
    const old = time.tweens.to(target, { x: 60, y: 60 }, { duration: 1, onComplete: note("old") });
    run(30);
    time.tweens.to(target, { x: 0 }, { duration: STEP });
    run(15);
    expect([target, old.isDone]).toEqual([{ x: 0, y: expect.closeTo(45) }, false]);
    app.tweens.to(target, { y: 0 }, { duration: 1 });
    run(60);
    expect([await old, log, target.y]).toEqual([false, [], expect.closeTo(45)]);
  });

  test("a delayed tween takes over when it begins, and is itself replaced while it waits", () => {
    const target = { x: 0 };
    const stale = time.tweens.to(target, { x: -9 }, { duration: 0, delay: STEP });
    time.tweens.to(target, { x: 60 }, { duration: 1 });
    time.tweens.to(target, { x: 0 }, { duration: 2 * STEP, delay: 2 * STEP });
    expect([trace(target, 5), stale.isDone]).toEqual([[1, 2, 1, 0, 0], true]);
  });

  test("a callback that throws is reported and the tween goes on; a target that throws ends it", () => {
    const target = { x: 0 };
    time.tweens.to(Object.freeze({ x: 0 }), { x: 1 }, { duration: 1 });
    time.tweens.to(target, { x: 1 }, { duration: 0.1, onUpdate: boom, onComplete: boom });
    run(9);
    expect(target.x).toBe(1);
    expect(heard().map((text) => text.split(" of ")[0])).toEqual([
      "A tween",
      "A tween's onUpdate",
      "A tween's onComplete",
    ]);
  });
});

describe("steps and frames", () => {
  function startAll(name, seconds = 0, options = {}) {
    time.tweens.to({}, {}, { duration: seconds, onComplete: note(`${name} tween`), ...options });
    time.tweens.to({}, {}, { duration: seconds, fixed: true, onComplete: note(`${name} fixed`), ...options });
    start(function* () {
      if (seconds) yield seconds - STEP;
      note(`${name} coroutine`)();
    }, options);
    time.timers.after(seconds, note(`${name} timer`), options);
  }
  const all = (name, step) => ["timer", "coroutine", "fixed", "tween"].map((kind) => `${name} ${kind}@${step}`);

  test("timers run first, then coroutines, then tweens, each in the order started", () => {
    startAll("a");
    startAll("b");
    run();
    expect(log).toEqual(all("a", 1).flatMap((entry) => [entry, entry.replace("a", "b")]));
  });

  test("what is started during a step first runs in the next", () => {
    time.timers.after(0, () => startAll("a"));
    time.fixedStep(STEP, false);
    run();
    expect(log).toEqual(all("a", 2));
  });

  test("a paused scene's age, timers, tweens and coroutines resume from where they stood", () => {
    startAll("a", 1);
    run(30);
    paused = true;
    run(100);
    expect([time.age, log, time.fixedStep(STEP, true), time.frame(0.01, 0.01, true)]).toEqual([0.5, [], STEP, 0.01]);
    paused = false;
    run(30);
    expect(log).toEqual(all("a", 60));
  });

  test("frames(n) goes on while paused", async () => {
    start(function* () {
      yield time.timers.frames(3);
      log.push("yielded");
      yield time.timers.frames(2);
      log.push("yielded again");
    });
    run();
    paused = true;
    time.timers.frames(1).then(() => log.push("awaited"));
    await runAsync(3);
    expect(log).toEqual(["awaited", "yielded"]);
    run();
    expect(log.at(-1)).toBe("yielded again");
  });

  test("scale changes the step and dt, and only the things that ask for it", () => {
    time.clock.scale = 0.5;
    startAll("plain", 1);
    startAll("scaled", 1, { scaled: true });
    run(120);
    expect(log.sort()).toEqual([...all("plain", 60), ...all("scaled", 120).with(1, "scaled coroutine@119")].sort());
    expect([time.age, time.fixedStep(STEP, false), time.frame(0.01, 0, false)]).toEqual([2, STEP / 2, 0.005]);
    expect([time.clock.unscaledStep, time.clock.unscaledDt]).toEqual([STEP, 0.01]);
  });

  test("a freeze stops scaled time for just that long, and overlapping ones do not add up", () => {
    time.timers.after(0.05, note("plain"));
    time.timers.after(0.05, note("scaled"), { scaled: true });
    for (const seconds of [0.05, 0.1, 0.05]) time.clock.freeze(seconds);
    const seen = Array.from({ length: 9 }, () => [
      time.clock.isFrozen,
      time.fixedStep(STEP, false),
      time.frame(STEP, 0, false),
    ]);
    expect(seen).toEqual([...Array(6).fill([true, 0, 0]), ...Array(3).fill([false, STEP, STEP])]);
    expect(log).toEqual(["plain@3", "scaled@9"]);
  });

  test("each activation starts at age 0 and normal speed", () => {
    run(5);
    time.clock.scale = 2;
    time.clock.freeze(9);
    activate();
    expect([time.age, time.frame(0.01, 0.01, false), time.age, time.fixedStep(STEP, false)]).toEqual([
      0,
      0.01,
      0.01,
      STEP,
    ]);
  });

  test("age never falls from frame to frame, whenever a pause begins and ends", () => {
    time.frame(0.01, 0.01, false);
    const ages = [
      [0.015, true],
      [0.001, false],
      [0.012, false],
    ].map(([remainder, isPaused]) => {
      time.frame(0.005, remainder, isPaused);
      return time.age;
    });
    expect(ages).toEqual([0.01, 0.01, 0.012]);
  });

  test("state after 600 fixed steps is the same at 60, 144 and 165 Hz, and age is smooth", () => {
    const [first, ...others] = [60, 144, 165].map((rate) => {
      create();
      activate();
      const body = { x: 0 };
      time.timers.every(0.7, () => time.clock.freeze(0.11));
      start(function* () {
        for (let x = 1; ; x *= -2) {
          yield time.tweens.to(body, { x }, { duration: 0.33, easing: easeOutBack, fixed: true, scaled: true });
          time.clock.scale = x > 0 ? 0.3 : 1.7;
          yield 0.21;
        }
      });
      for (let frame = 1, unspent = 0; time.steps < 600; frame++) {
        for (unspent += 1 / rate; unspent >= STEP; unspent -= STEP) {
          log.push([time.fixedStep(STEP, false), time.age, body.x]);
        }
        time.frame(1 / rate, unspent, false);
        expect(time.age).toBeCloseTo(frame / rate, 9);
      }
      return log;
    });
    expect(new Set(first.map((state) => state[2])).size).toBeGreaterThan(100);
    expect(others).toEqual([first, first]);
  });

  test("nothing runs after a callback has ended the activity, nor when it is started in an ended one", () => {
    time.timers.every(0.001, () => log.push("ender") && owner.endVisit());
    startAll("same step");
    run();
    startAll("late");
    activate();
    time.tweens.to({}, {}, { duration: 0, onUpdate: () => owner.endVisit(), onComplete: note("completed") });
    run(3);
    expect(log).toEqual(["ender"]);
  });

  test("an awaited delay never resumes into a dead scene, nor does any other wait", async () => {
    const tween = time.tweens.to({}, {}, { duration: 1 });
    const waits = [time.timers.delay(0), time.timers.until(() => true), time.timers.frames(1), start(function* () {})];
    for (const wait of waits) wait.then(note("woke"), note("rejected"));
    // `await` asks for the outcome a microtask later, by when the scene is on its next visit.
    Promise.resolve(tween).then(note("woke"));
    run();
    owner.endVisit();
    activate();
    await runAsync(3);
    expect(log).toEqual([]);
  });

  test("what has ended is forgotten, also while paused", () => {
    const handles = [time.timers.after(0, () => {}), start(function* () {}), time.tweens.to({}, {}, { duration: 0 })];
    expect(handles.map((handle) => owner.activity.owns(handle))).toEqual([true, true, true]);
    run();
    expect(handles.map((handle) => owner.activity.owns(handle))).toEqual([false, false, false]);
    time.timers.after(1, () => {}).dispose();
    paused = true;
    run();
    expect([time.timerQueue.tasks, time.coroutineQueue.tasks, time.tweenQueue.tasks]).toEqual([[], [], []]);
  });

  test("bad arguments are coded errors at the call, which name the scene and start nothing", () => {
    const { timers, tweens, clock } = time;
    const calls = [NaN, -1, Infinity, undefined, "1"].flatMap((bad) => [
      () => timers.after(bad, boom),
      () => timers.every(bad, boom),
      () => timers.delay(bad),
      () => timers.frames(bad),
      () => timers.after(1, bad),
      () => timers.until(bad),
      () => start(bad),
      () => clock.freeze(bad),
      () => Object.assign(clock, { scale: bad }),
      () => tweens.to({}, {}, { duration: bad }),
      () => tweens.to({}, {}, bad),
    ]);
    calls.push(
      () => timers.every(0, boom),
      () => start(async function* () {}),
      () => tweens.to({ x: 0 }, { y: 1 }, { duration: 1 }),
      () => tweens.to({ x: 0 }, { x: NaN }, { duration: 1 }),
      () => tweens.to(undefined, { x: 1 }, { duration: 1 }),
      () => tweens.to({ x: 0 }, undefined, { duration: 1 }),
      ...[{ delay: -1 }, { repeat: -1 }, { easing: "linear" }, { duration: 0, repeat: Infinity }].map(
        (bad) => () => tweens.to({}, {}, { duration: 1, ...bad }),
      ),
    );
    const refusal = expect.objectContaining({
      code: "BAD_ARGUMENT",
      message: expect.stringContaining('scene "level"'),
    });
    for (const call of calls) expect(call, `${call}`).toThrow(refusal);
    run();
    expect([time.timerQueue.tasks, time.coroutineQueue.tasks, time.tweenQueue.tasks]).toEqual([[], [], []]);
  });
});

describe("inside load()", () => {
  beforeEach(() => {
    create();
    owner.isLoading = true;
  });

  test("waits run on the application's clock, and the rest waits for activation", async () => {
    const target = { x: 0 };
    time.timers.after(0, note("timer"));
    time.tweens.to({}, {}, { duration: 0, onComplete: note("tween") });
    (async () => {
      await time.timers.delay(0.05);
      await time.timers.until(() => app.steps > 4);
      await time.timers.frames(2);
      await time.tweens.to(target, { x: 1 }, { duration: 0.05 });
      log.push(app.steps);
      await start(function* () {
        yield time.tweens.to(target, { x: 2 }, { duration: 0.05 });
      });
      log.push("loaded");
    })();
    await runAsync(20, app);
    expect([log, target.x]).toEqual([[10, "loaded"], 2]);
    activate();
    run();
    expect(log.slice(2)).toEqual(["timer@1", "tween@1"]);
  });

  test("a wait that outlasts the load is not advanced twice", async () => {
    time.tweens.to({}, {}, { duration: 4 * STEP }).then(() => log.push(app.steps));
    activate();
    for (let i = 0; i < 6; i++) {
      run(1, app);
      await runAsync();
    }
    expect(log).toEqual([4]);
  });

  test("cancelling the load rejects its waits and stops them", async () => {
    const coroutine = start(function* () {
      for (;;) yield void log.push("step");
    });
    const waits = Promise.allSettled([time.timers.delay(1), coroutine]);
    await runAsync(1, app);
    owner.abort();
    await runAsync(2, app);
    expect((await waits).map((wait) => wait.reason.code)).toEqual(["CANCELLED", "CANCELLED"]);
    expect([log, app.timerQueue.tasks, app.coroutineQueue.tasks]).toEqual([["step"], [], []]);
  });
});
