import { afterEach, expect, test, vi } from "vitest";
import { Random } from "../core/random.js";
import { BroadPhase } from "./collision/broad-phase.js";
import { StaticShapes } from "./collision/static-shapes.js";
import { startWorld, Thing } from "./fixtures/rig.js";

afterEach(() => void vi.restoreAllMocks());

test("a relationship for each bullet files the targets once a step, whichever side they are", async () => {
  const { world, step } = await startWorld();
  const targets = world.list();
  let hits = 0;
  for (let i = 0; i < 50; i++) {
    targets.add(world.spawn(Thing, i * 10, 0, { radius: 2 }));
    const bullet = world.spawn(Thing, i * 10, (i % 2) * 50, { radius: 2 });
    world.collide(bullet, targets, { onCollide: () => void hits++ });
    world.collide(targets, bullet, { onCollide: () => void hits++ });
  }
  const filed = vi.spyOn(BroadPhase.prototype, "set");
  step();
  // The targets, and each bullet that is a second side.
  expect([hits, filed.mock.calls.length]).toEqual([50, 100]);
});

test("a relationship for each of many that push one another files them all only now and then", async () => {
  const { world, step } = await startWorld();
  const crowd = world.list();
  let hits = 0;
  for (let i = 0; i < 400; i++) {
    const member = crowd.add(world.spawn(Thing, i * 5 - (i % 2) * 2, 0, { radius: 2 }));
    world.collide(member, crowd, { response: "move-both", onCollide: () => void hits++ });
  }
  const built = vi.spyOn(BroadPhase.prototype, "build");
  step();
  expect(hits).toBe(200);
  expect(built.mock.calls.length).toBeLessThan(6);
});

test.for(["report", "move-both", "solid"] as const)(
  "one entity as a side meets what a list of it alone would, by %s, whatever the callbacks change",
  async (response) => {
    const play = async (isListed: boolean) => {
      const { world, step } = await startWorld();
      const random = new Random(7);
      const targets = world.list();
      const spawn = () => world.spawn(Thing, random.range(0, 60), random.range(0, 60), { radius: 4 });
      const log = [];
      const changes = [
        () => random.pick(targets.all).teleport(random.range(0, 60), random.range(0, 60)),
        () => (random.pick(targets.all).colliders[0].radius = random.range(1, 12)),
        () => targets.add(spawn()),
        () => targets.count > 9 && targets.remove(random.pick(targets.all)),
        () => {},
      ];
      const onCollide = (a, b) => void (log.push([a.id, b.id]) && random.pick(changes)());
      for (let i = 0; i < 20; i++) targets.add(spawn());
      for (let i = 0; i < 10; i++) {
        const bullet = spawn();
        const list = world.list();
        const side = isListed ? list : bullet;
        list.add(bullet).velocity.x = 60;
        world.collide(i % 2 ? side : targets, i % 2 ? targets : side, { response, onCollide });
      }
      step(8);
      return log;
    };
    const shared = await play(false);
    expect(shared.length).toBeGreaterThan(20);
    expect(shared).toEqual(await play(true));
  },
);

test("removals from lists and static shapes keep the order, and disturb no loop", async () => {
  const { world } = await startWorld();
  const list = world.list();
  const all = [0, 1, 2, 3].map((x) => list.add(world.spawn(Thing, x, 0, { radius: 1 })));
  const met = [];
  for (const entity of list) {
    met.push(entity.x);
    list.remove(all[1]);
    list.remove(all[2]);
  }
  list.add(all[1]);
  expect([met, list.count, list.all.map(({ x }) => x)]).toEqual([[0, 1, 2, 3], 3, [0, 3, 1]]);

  const shapes = new StaticShapes([0, 1, 2].map((x) => ({ x, radius: 1 })));
  shapes.remove(shapes.all[0]);
  shapes.add({ x: 3, radius: 1 });
  expect(shapes.all.map(({ x }) => x)).toEqual([1, 2, 3]);
});
