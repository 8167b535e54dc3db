import { expect, test } from "vitest";
import { ANCHOR } from "../render/camera-keys.js";
import { Entity } from "./entity.js";
import { startWorld } from "./fixtures/rig.js";

const at = ({ x, y }) => [x, y];

test("it is on its target in the first frame, also one too short for a step, and cuts on a teleport", async () => {
  const { world, scene, harness, step } = await startWorld();
  const hero = world.spawn(Entity, 0, 0);
  world.follow(hero, { smoothing: 5, offset: { x: 0, y: -10 } });
  hero.x = 900;
  harness.app.step(0.001);
  expect(at(scene.camera)).toEqual([900, -10]);
  step(3);
  hero.teleport(-500, 40);
  harness.app.step(0.001);
  expect(at(scene.camera)).toEqual([-500, 30]);
});

test("smoothing closes the same share of the gap each second at any fixed rate", async () => {
  for (const fixedRate of [30, 60, 240]) {
    const { world, step } = await startWorld({}, { fixedRate });
    const camera = world.follow({ x: 0, y: 0 }, { smoothing: 0.5 });
    step(2);
    camera.target = { x: 100, y: 0 };
    step(60);
    expect(camera.x).toBeCloseTo(100 * (1 - Math.exp(-2)), 9);
  }
});

test("the target is free inside the dead zone, and a list is followed by its middle", async () => {
  const { world, step } = await startWorld();
  const [a, b] = [world.spawn(Entity, -10, 0), world.spawn(Entity, 10, 0)];
  const camera = world.follow(world.factory(Entity), { deadZone: { width: 40, height: 20 } });
  step();
  b.x += 38;
  step();
  expect(at(camera)).toEqual([0, 0]);
  b.x += 22;
  a.y = -30;
  step();
  expect(at(camera)).toEqual([10, -5]);
});

test("the view stays inside the bounds at any zoom, and is centred on ones that are too small", async () => {
  const { world, scene, step } = await startWorld();
  world.follow(world.spawn(Entity, 5, 5), { bounds: { x: 0, y: -100, width: 1000, height: 100 } });
  expect(at(scene.camera)).toEqual([160, -50]);
  scene.camera.zoom = 2;
  step(2);
  expect(at(scene.camera)).toEqual([80, -45]);
});

test("a shake stays within its strength, goes on in a hit stop, ends, and uses no random numbers", async () => {
  const [shaken, calm] = [await startWorld({}, { seed: 1 }), await startWorld({}, { seed: 1 })];
  const { world, scene, step } = shaken;
  const camera = world.follow({ x: 0, y: 0 });
  const offsets = [];
  scene.clock.freeze(1);
  camera.shake(8, 0.5);
  camera.shake(1, 5);
  step(31, () => offsets.push(Math.max(...at(scene.camera).map(Math.abs))));
  expect(Math.max(...offsets)).toBeGreaterThan(4);
  expect(Math.max(...offsets)).toBeLessThanOrEqual(8);
  expect([offsets.at(-1), ...at(camera)]).toEqual([0, 0, 0]);
  expect([scene.random.next(), scene.app.random.next()]).toEqual([
    calm.scene.random.next(),
    calm.scene.app.random.next(),
  ]);
});

test("the camera's anchor for pixel art is where its target is drawn, be that a pair or an entity with no node", async () => {
  const { world, scene, harness, step } = await startWorld();
  const anchor = () => scene.camera.viewProjection && [...scene.camera[ANCHOR]];
  const camera = world.follow([30, 40], { offset: { x: 5, y: 0 } });
  step();
  expect(anchor()).toEqual([30, 40, 1]);
  const hero = world.spawn(Entity, 0, 0);
  hero.velocity.x = 600;
  camera.target = hero;
  step(3);
  harness.app.step(1 / 120);
  expect(hero.drawX).toBeLessThan(hero.x);
  expect(anchor()).toEqual([Math.fround(hero.drawX), 0, 1]);
});
