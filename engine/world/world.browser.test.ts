import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import { buildCrowd } from "./fixtures/crowd.js";
import { startWorld } from "./fixtures/rig.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/world/fixtures/crowd.ts"] });

test("a steady step allocates nothing", async () => {
  const bytes = await browser.allocatedBytes(
    async (kit) => {
      const app = new kit.Application({ loop: "manual", seed: 1, width: 64, height: 64 });
      app.scenes.register("main", kit.Scene);
      await app.start();
      const world = kit.buildCrowd(app.scenes.active, 36);
      app.step(0.02);
      return () => {
        world.fixedUpdate(1 / 60);
        world.afterFixedUpdate();
        world.lateUpdate();
      };
    },
    { warmUp: 60_000, calls: 300 },
  );
  // One boxed number a step would be 12 bytes. The warm-up is long because much of this runs only once a step.
  expect(bytes).toBeLessThan(12);
});

test("a crowd ends in the same state, to the bit, in Node and in the browser", async () => {
  const { scene, step } = await startWorld({}, { seed: 7 });
  const { entities } = buildCrowd(scene, 36);
  step(600);
  const inBrowser = await browser.run(async (kit) => {
    const app = new kit.Application({ loop: "manual", seed: 7 });
    app.scenes.register("level", kit.Scene);
    await app.start({ scene: "level" });
    const world = kit.buildCrowd(app.scenes.active, 36);
    for (let i = 0; i < 600; i++) app.step(1 / 60);
    return world.entities.map(({ x, y, rotation }) => `${x} ${y} ${rotation}`);
  });
  expect(inBrowser).toEqual(entities.map(({ x, y, rotation }) => `${x} ${y} ${rotation}`));
});

test.each([60, 144, 165])("a sprite that the camera follows holds still on screen at %i Hz", async (rate) => {
  const runs = await browser.run(async (kit, hz) => {
    const results = [];
    for (const smoothing of [0, 0.05]) {
      const canvas = kit.canvas(64, 64);
      const app = new kit.Application({ canvas, loop: "manual", width: 64, height: 64 });
      app.scenes.register("main", kit.Scene);
      await app.start();
      const scene = app.scenes.active;
      const world = scene.use(kit.World);
      const hero = world.spawn(kit.Entity, 0, 0);
      hero.attach(new kit.CircleNode({ radius: 6, color: "#f00" }));
      hero.velocity.x = 217;
      world.follow(hero, { smoothing });
      for (let i = 0; i < 4; i++) app.step(0.25);
      scene.use(kit.Stage).add(new kit.CircleNode({ x: scene.camera.x + 24, y: 20, radius: 5, color: "#0f0" }));
      const centres = [];
      for (let i = 0; i < 14; i++) {
        app.step(i ? 1 / hz : 0.004);
        const pixels = kit.pixels(canvas.getContext("webgl2"));
        const centre = (channel) => {
          let [moment, sum] = [0, 0];
          for (let p = 0; p < 64 * 64; p++) {
            moment += pixels[4 * p + channel] * (p % 64);
            sum += pixels[4 * p + channel];
          }
          return moment / sum;
        };
        centres.push([centre(0), centre(1)]);
      }
      results.push(centres);
      app.dispose();
    }
    return results;
  }, rate);
  for (const centres of runs) {
    for (let i = 1; i < centres.length; i++) {
      expect(Math.abs(centres[i][0] - centres[0][0])).toBeLessThan(0.02);
      // And the scenery passes evenly.
      expect(Math.abs(centres[i - 1][1] - centres[i][1] - 217 / rate)).toBeLessThan(0.1);
    }
  }
});

test.each(["unload-after", "unload-first"])("a scene that leaves by %s shows its latest state", async (behaviour) => {
  const [before, after] = await browser.run(async (kit, how) => {
    const canvas = kit.canvas(64, 64);
    const app = new kit.Application({ canvas, loop: "manual", width: 64, height: 64 });
    app.scenes.register("main", kit.Scene).register("next", kit.Scene);
    await app.start();
    const hero = app.scenes.active.use(kit.World).spawn(kit.Entity, 10, 32);
    hero.attach(new kit.CircleNode({ radius: 4, color: "#f00" }));
    hero.velocity.x = 2400;
    const look = () => [20, 50].map((x) => kit.pixel(canvas.getContext("webgl2"), x, 32)[0] > 200);
    app.step(1.25 / 60);
    const blended = look();
    app.scenes.loadAndActivate("next", { behaviour: how, transition: kit.crossfade({ duration: 100 }) });
    app.step(0.001);
    app.step(0.001);
    return [blended, look()];
  }, behaviour);
  expect([before, after]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("after 200 level changes no entity, node or GL object is left over", async () => {
  const { early, late, spawned, left, nodes, afterDispose } = await browser.run(async (kit) => {
    const app = new kit.Application({ canvas: kit.canvas(32, 32), loop: "manual", width: 32, height: 32 });
    const worlds = [];
    const entities = [];
    class Level extends kit.Scene {
      load() {
        worlds.push(kit.buildCrowd(this, 12));
        entities.push(...worlds.at(-1).entities);
      }
    }
    app.scenes.register("main", Level).register("end", kit.Scene);
    await app.start();
    const change = async (name, i) => {
      const behaviour = i % 2 ? "unload-first" : "unload-after";
      const changed = app.scenes.loadAndActivate(name, { behaviour, transition: kit.crossfade({ duration: 0.02 }) });
      for (let frame = 0; frame < 3; frame++) app.step(1 / 60);
      await changed;
    };
    const counts = [];
    for (let i = 0; i < 200; i++) {
      await change("main", i);
      if (i === 9 || i === 199) counts.push([kit.liveGlObjects(), kit.Stage.liveNodes(app)]);
    }
    await change("end", 0);
    const result = {
      early: counts[0],
      late: counts[1],
      spawned: entities.length,
      left: entities.filter((entity) => !entity.isDestroyed).length + worlds.flatMap((world) => world.entities).length,
      nodes: kit.Stage.liveNodes(app),
    };
    app.dispose();
    return { ...result, afterDispose: kit.liveGlObjects() };
  });
  expect(late).toEqual(early);
  expect([early[1], spawned, left, nodes, afterDispose]).toEqual([24, 201 * 13, 0, 0, {}]);
});

test("game code sees the same camera and nodes with and without a canvas, also when a picture is held", async () => {
  const [headless, drawn] = await browser.run(async (kit) => {
    const runs = [];
    for (const canvas of [undefined, kit.canvas(16, 16)]) {
      const seen = [];
      class Level extends kit.Scene {
        activate() {
          this.hero = this.use(kit.World).spawn(kit.Entity, 0, 0);
          this.hero.attach(new kit.CircleNode({ radius: 4 }));
          this.hero.velocity.x = 600;
          this.use(kit.World).follow(this.hero);
        }
        update() {
          seen.push([this.camera.x, this.hero.node.x]);
        }
        deactivate() {
          this.update();
        }
      }
      const app = new kit.Application({ canvas, loop: "manual", width: 16, height: 16 });
      app.scenes.register("main", Level);
      await app.start();
      for (let frame = 0; frame < 12; frame++) {
        const transition = kit.crossfade({ duration: 1 });
        if (frame % 4 === 3) app.scenes.loadAndActivate("main", { behaviour: "unload-first", transition });
        app.step(1.25 / 60);
      }
      app.dispose();
      runs.push(seen);
    }
    return runs;
  });
  expect(headless[2][0]).toBeGreaterThan(0);
  expect(drawn).toEqual(headless);
});
