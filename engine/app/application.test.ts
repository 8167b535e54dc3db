import { describe, expect, test, vi } from "vitest";
import { Application } from "./application.js";
import { gate, Harness, lasting, settle, watch } from "./fixtures/harness.js";
import { Scene } from "./scene.js";

describe("frames", () => {
  test("run timers, services and hooks in order", async () => {
    const log = [];
    const say = (word) => () => log.push(word);
    class Probe {
      readInput = say("input");
      fixedUpdate = say("service.fixed");
      afterFixedUpdate = say("service.after");
      update = say("service.update");
      lateUpdate = say("service.late");
    }
    const h = new Harness().add("a", {
      activate() {
        this.use(Probe);
        this.timers.after(0, say("timer"));
      },
      fixedUpdate: say("fixed"),
      update: say("update"),
      lateUpdate: say("late"),
    });
    (await h.start("a")).app.step();
    expect(log.join(" ")).toBe("input timer service.fixed fixed service.after service.update update late service.late");
  });

  test.each([30, 60, 144, 165, 240])("ten seconds at %i Hz are 600 fixed steps with the same state", async (rate) => {
    const run = async (hertz) => {
      const trace = [];
      const h = new Harness({ seed: 5 }).add("a", {
        fixedUpdate(step) {
          trace.push(step, this.age, this.random.next());
        },
      });
      await h.start("a");
      for (let i = 0; i < hertz * 10; i++) h.app.step(1 / hertz);
      return trace;
    };
    const trace = await run(rate);
    expect(trace).toHaveLength(1800);
    expect(trace).toEqual(await run(20));
  });

  test("ten minutes in one frame do not freeze the game or fire timers in a burst", async () => {
    let ticks = 0;
    const h = await new Harness()
      .add("a", {
        activate() {
          this.timers.every(1, () => ticks++);
        },
      })
      .start("a");
    h.app.step(600);
    expect([h.app.stats.steps, ticks]).toEqual([15, 0]);
  });

  test("step() refuses a bad time, and a call from a hook", async () => {
    const h = await new Harness()
      .add("a", {
        update() {
          this.app.step();
        },
      })
      .start("a");
    expect(() => h.app.step(NaN)).toThrow(/NaN/);
    h.app.step();
    expect(h.codes).toEqual(["NESTED_STEP"]);
  });

  test("the automatic loop runs in Node, stops, and resumes in the same scene", async () => {
    const h = await new Harness({ loop: "auto" }).add("a").start("a");
    await vi.waitUntil(() => h.app.stats.steps > 1, { timeout: 20_000 });
    h.app.stop();
    const { frames } = h.app.stats;
    await new Promise((resolve) => setTimeout(resolve, 60));
    expect(h.app.stats.frames).toBe(frames);
    await h.app.start();
    await vi.waitUntil(() => h.app.stats.frames > frames, { timeout: 20_000 });
    expect(h.take()).toBe("");
    h.app.dispose();
  });
});

describe("ownership", () => {
  test("a scene's scope is released after unload, last made first", async () => {
    const log = [];
    class Service {
      dispose() {
        log.push("service");
      }
    }
    const h = new Harness().add("a", {
      load() {
        this.own(() => log.push("first"));
        this.use(Service);
        this.own({ dispose: () => log.push("last") });
      },
      unload: () => log.push("unload"),
    });
    (await h.start("a")).app.dispose();
    expect(log).toEqual(["unload", "last", "service", "first"]);
  });

  test.each([true, false])(
    "after 100 re-entries one event calls one handler (unloadOnDeactivate %s)",
    async (unloadOnDeactivate) => {
      const target = new EventTarget();
      const heard = { dom: 0, scenes: 0, timer: 0 };
      const h = new Harness().add("b").add("a", {
        unloadOnDeactivate,
        activate() {
          this.listen(target, "ping", () => heard.dom++);
          this.scenes.on("cover", () => heard.scenes++);
          this.timers.after(1, () => heard.timer++);
        },
      });
      await h.start("a");
      for (let i = 0; i < 100; i++) {
        h.app.scenes.loadAndActivate("a");
        h.app.step();
      }
      await h.frames(70);
      target.dispatchEvent(new Event("ping"));
      h.app.scenes.push("b");
      h.app.step();
      expect(heard).toEqual({ dom: 1, scenes: 1, timer: 1 });
    },
  );

  test("async code and coroutines never wake in a scene that has left", async () => {
    const log = [];
    const h = new Harness().add("b").add("a", {
      activate() {
        this.timers.delay(0).then(() => log.push("woke"));
        this.coroutines.start(function* () {
          try {
            yield 0.05;
            log.push("stepped");
          } finally {
            log.push("finally");
          }
        });
      },
    });
    await h.start("a");
    // The delay falls due in this frame, but the scene has gone before awaited code gets its turn.
    h.app.step();
    h.app.scenes.loadAndActivate("b");
    h.app.step();
    await h.frames(10);
    expect(log).toEqual(["finally"]);
  });

  test("a persistent pipeline goes on updating, and keeps its scene's GPU objects but not its timers", async () => {
    const seen = { since: 0, ticks: 0 };
    const h = new Harness().add("b").add("a", {
      load() {
        seen.texture = this.gpu.texture({ width: 1, height: 1 });
        seen.pipeline = this.createPipeline({
          persistent: true,
          draw() {},
          update: (tick) => Object.assign(seen, { since: tick.sinceDeactivate }),
        });
        this.timers.every(0.05, () => seen.ticks++);
      },
    });
    (await h.start("a")).app.scenes.loadAndActivate("b");
    await h.frames(30);
    expect([h.take(), seen.texture.disposed, seen.ticks]).toEqual([expect.stringContaining("a.destroy"), false, 0]);
    expect(seen.since).toBeCloseTo(0.5);
    seen.pipeline.dispose();
    expect(seen.texture.disposed).toBe(true);
  });

  test("scenes have a service each, and share the application's", async () => {
    class Counter {
      constructor(host) {
        this.host = host;
      }
    }
    const h = await new Harness().add("a").start("a");
    h.app.scenes.push("a");
    h.app.step();
    const [below, above] = h.app.scenes.stack;
    expect(below.use(Counter).host).toBe(below);
    expect(above.use(Counter).host).toBe(above);
    expect(above.app.use(Counter)).toBe(below.app.use(Counter));
  });

  test("a handle used in a constructor, and a service that needs itself, are clear errors", async () => {
    const { app } = new Harness();
    app.scenes.register(
      "main",
      class Early extends Scene {
        timer = this.timers.after(1, () => {});
      },
    );
    await expect(app.start()).rejects.toMatchObject({
      code: "NOT_LOADED",
      message: expect.stringMatching(/"main".*Early.*load\(\)/),
    });
    class Loop {
      constructor(host) {
        host.use(Loop);
      }
    }
    expect(() => app.use(Loop)).toThrow(expect.objectContaining({ code: "BAD_SERVICE" }));
  });
});

describe("dispose()", () => {
  test("settles what is pending as cancelled, any number of times", async () => {
    const slow = gate();
    const h = await new Harness()
      .add("a")
      .add("b")
      .add("slow", { load: () => slow.promise })
      .start("a");
    const { scenes } = h.app;
    const results = [
      scenes.loadAndActivate("b", { transition: lasting(99) }),
      scenes.preload("slow", { args: 1 }),
      scenes.push("slow"),
    ].map(watch);
    await h.frames(2);
    h.take();
    h.app.dispose();
    h.app.dispose();
    expect(h.take()).toBe("b.deactivate a.unload a.destroy b.unload b.destroy");
    slow.open();
    await h.frames();
    expect(h.take()).toBe("slow.unload slow.destroy slow2.unload slow2.destroy");
    expect([results.map((result) => result.is), await scenes.loadAndActivate("a"), h.errors]).toEqual([
      ["cancelled", "cancelled", undefined],
      "cancelled",
      [],
    ]);
  });

  test.each(["load", "activate", "fixedUpdate", "update"])("from %s lets that hook finish first", async (hook) => {
    const log = [];
    const h = new Harness().add("main", {
      [hook]() {
        this.app.dispose();
        log.push(this.signal.aborted);
      },
      lateUpdate: () => log.push("late"),
    });
    h.app.start();
    await h.frames(2);
    expect([log, h.errors]).toEqual([[false], []]);
    expect(h.take()).toMatch(/main.unload main.destroy$/);
  });

  test("before start() has begun runs no hook", async () => {
    const h = new Harness().add("main");
    const started = watch(h.app.start());
    h.app.dispose();
    await settle();
    expect([started.is, h.take()]).toEqual(["cancelled", ""]);
  });

  test("of one application never harms another", async () => {
    const [one, two] = await Promise.all([1, 2].map(() => new Harness().add("a").start("a")));
    one.app.dispose();
    await two.frames(3);
    expect([two.names, two.app.stats.steps, two.take()]).toEqual([["a"], 3, ""]);
  });
});

test("with no listener an error goes to the console", async () => {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  await new Application({ loop: "manual" }).start().catch(() => {});
  expect(spy.mock.calls).toEqual([[expect.objectContaining({ code: "UNKNOWN_SCENE" })]]);
  spy.mockRestore();
});

test.each([{ width: -1 }, { fixedRate: 0 }, { maxFrameTime: NaN }, { loop: "fast" }, { scale: "big" }])(
  "bad option %o is refused",
  (options) => {
    expect(() => new Application(options)).toThrow(expect.objectContaining({ code: "BAD_ARGUMENT" }));
  },
);

test("start() after stop() resumes a load that has emptied the stack", async () => {
  const slow = gate();
  const h = await new Harness()
    .add("main")
    .add("b", { load: () => slow.promise })
    .start("main");
  h.app.scenes.loadAndActivate("b", { behaviour: "unload-first" });
  await h.frames();
  h.app.stop();
  const resumed = watch(h.app.start());
  slow.open();
  await h.frames();
  expect([h.names, resumed.is]).toEqual([["b"], "activated"]);
});

test("with an infinite maxFrameTime no time is dropped", async () => {
  const h = await new Harness({ maxFrameTime: Infinity }).add("a").start("a");
  h.app.step(2);
  expect(h.app.stats.steps).toBe(120);
});

test("a clock scale set in load() holds for the first visit, and the next visit starts afresh", async () => {
  const h = await new Harness()
    .add("a", {
      unloadOnDeactivate: false,
      load() {
        this.clock.scale = 0.5;
      },
    })
    .start("a");
  const [scene] = h.made;
  await h.frames(3);
  expect(scene.clock.scale).toBe(0.5);
  h.app.scenes.loadAndActivate("a");
  h.app.step(0);
  expect([scene.clock.scale, scene.age]).toEqual([1, 0]);
});
