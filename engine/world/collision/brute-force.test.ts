import { expect, test } from "vitest";
import { Random } from "../../core/random.js";
import { startWorld, Thing } from "../fixtures/rig.js";
import { BroadPhase } from "./broad-phase.js";
import { Collider } from "./collider.js";
import { Bounds, Trial } from "./hull.js";
import { overlap } from "./overlap.js";
import { StaticShapes } from "./static-shapes.js";
import { sweep } from "./sweep.js";
import { TileGrid } from "./tile-grid.js";

function randomShape(random, size = 10) {
  const kind = random.int(0, 2);
  if (kind === 0) return { radius: random.range(0.1, 1) * size };
  if (kind === 1) return { width: random.range(0.1, 2) * size, height: random.range(0.1, 2) * size };
  const count = random.int(3, 7);
  const [wide, tall] = [random.range(0.2, 1) * size, random.range(0.2, 1) * size];
  const angles = Array.from({ length: count }, (_, i) => ((i + random.range(0, 0.8)) / count) * 2 * Math.PI);
  const points = angles.map((angle) => ({ x: Math.cos(angle) * wide, y: Math.sin(angle) * tall }));
  return { points: random.chance(0.5) ? points : points.reverse(), rotation: random.range(0, 7) };
}

function hullOf(shape) {
  const collider = new Collider().reset(shape);
  collider.fit({ rotation: 0 });
  return collider.hull;
}

/** The shape's corners, worked out apart from the engine. A circle has one. */
function cornersOf({ radius, width, height, points, rotation }, x = 0, y = 0) {
  if (radius) return [[x, y]];
  if (width) return [-1, 1].flatMap((i) => [-i, i].map((j) => [x + (i * width) / 2, y + (j * height) / 2]));
  const [c, s] = [Math.cos(rotation), Math.sin(rotation)];
  return points.map((p) => [x + p.x * c - p.y * s, y + p.x * s + p.y * c]);
}

/** How far apart two shapes are, negative if they overlap: the best of every direction that can matter. */
function distance(a, ax, ay, b, bx = 0, by = 0) {
  const [from, to] = [cornersOf(a, ax, ay), cornersOf(b, bx, by)];
  const lines = (ps, qs) => ps.flatMap((p) => qs.map((q) => [p[0] - q[0], p[1] - q[1]]));
  const across = [...lines(from, from), ...lines(to, to)].map(([x, y]) => [y, -x]);
  let best = -Infinity;
  for (const [x, y] of [...lines(from, to), ...across]) {
    const along = (points) => points.map((p) => (p[0] * x + p[1] * y) / Math.hypot(x, y));
    if (x || y) best = Math.max(best, Math.min(...along(from)) - Math.max(...along(to)));
  }
  return best - (a.radius ?? 0) - (b.radius ?? 0);
}

test("an overlap has the depth that brute force finds, and its push parts the shapes exactly", () => {
  const random = new Random("overlap");
  let overlaps = 0;
  for (let i = 0; i < 1500; i++) {
    const [a, b] = [randomShape(random), randomShape(random)];
    const trial = Object.assign(new Trial(), { x: random.range(-14, 14), y: random.range(-14, 14) });
    const { x, y } = trial;
    const gap = distance(a, x, y, b);
    expect(overlap(hullOf(a), hullOf(b), trial)).toBe(gap < 0);
    if (gap > 0) continue;
    overlaps++;
    expect(trial.depth).toBeCloseTo(-gap, 9);
    expect(distance(a, x + trial.normalX * trial.depth, y + trial.normalY * trial.depth, b)).toBeCloseTo(0, 9);
  }
  expect(overlaps).toBeGreaterThan(400);
});

test("a sweep stops where creeping forward first touches", () => {
  const random = new Random("sweep");
  let hits = 0;
  for (let i = 0; i < 700; i++) {
    const [a, b] = [randomShape(random), randomShape(random)];
    const [x, y] = [random.range(-30, 30), random.range(-30, 30)];
    const [moveX, moveY] = [random.range(-20, 20) - x * 1.5, random.range(-20, 20) - y * 1.5];
    const gapAt = (time) => distance(a, x + moveX * time, y + moveY * time, b);
    if (gapAt(0) < 0) continue;
    let time = 0;
    for (let gap = gapAt(0); gap > 1e-9 && time <= 1; gap = gapAt(time)) time += gap / Math.hypot(moveX, moveY);
    const trial = Object.assign(new Trial(), { x, y, moveX, moveY, skin: 1e-6 });
    expect(sweep(hullOf(a), hullOf(b), trial)).toBe(time <= 1);
    if (time > 1) continue;
    hits++;
    expect(trial.time).toBeCloseTo(time, 6);
    const backX = x + moveX * time + trial.normalX * 0.01;
    expect(distance(a, backX, y + moveY * time + trial.normalY * 0.01, b)).toBeCloseTo(0.01, 5);
  }
  expect(hits).toBeGreaterThan(200);
});

test("the broad phase finds what a full search does, in order, whatever the sizes and places", () => {
  const random = new Random("broad");
  const index = new BroadPhase();
  const randomBox = () => {
    const far = random.chance(0.1) ? [1e9, -1e13, 1e300, NaN, Infinity][random.int(0, 4)] : 0;
    const [minX, minY] = [far + random.range(-300, 300), random.range(-300, 300)];
    const size = () => (random.chance(0.1) ? 10 ** random.range(-4, 9) : random.range(0, 20));
    return Object.assign(new Bounds(), { minX, minY, maxX: minX + size(), maxY: minY + size() });
  };
  let pairs = 0;
  for (const count of [0, 1, 900, 30, 400]) {
    const boxes = Array.from({ length: count }, randomBox);
    index.reset(count);
    for (const [i, box] of boxes.entries()) index.set(i, box);
    index.build();
    for (let n = 0; n < 300; n++) {
      const [moved, to] = [random.int(0, Math.max(count - 1, 0)), randomBox()];
      if (count > 0 && n > 100 && index.move(moved, to)) boxes[moved] = to;
      const box = randomBox();
      const after = random.chance(0.5) ? -1 : random.int(0, count);
      const meets = (o) => o.minX <= box.maxX && o.maxX >= box.minX && o.minY <= box.maxY && o.maxY >= box.minY;
      const expected = [...boxes.keys()].filter((i) => i > after && boxes[i].minX < Infinity && meets(boxes[i]));
      expect([...index.found.slice(0, index.find(box, after))]).toEqual(expected);
      pairs += expected.length;
    }
    index.reset(count);
    for (const [i, box] of boxes.entries()) index.set(i, box);
    index.build();
    index.pairUp();
    for (const [i, box] of boxes.entries()) {
      if (!(box.minX < Infinity)) continue;
      const expected = [...index.found.slice(0, index.find(box, i))];
      expect([...index.found.slice(0, index.findAfter(box, i))]).toEqual(expected);
    }
  }
  expect(pairs).toBeGreaterThan(1000);
});

test("pairing up misses no pair among boxes of like size, in tables of any size", () => {
  const random = new Random("partners");
  const index = new BroadPhase();
  let pairs = 0;
  for (let count = 1; count < 150; count++) {
    const side = 8 * Math.sqrt(count);
    const boxes = Array.from({ length: count }, () => {
      const [minX, minY, size] = [random.range(-side, side), random.range(-side, side), random.range(5, 12)];
      return Object.assign(new Bounds(), { minX, minY, maxX: minX + size, maxY: minY + size });
    });
    index.reset(count);
    for (const [i, box] of boxes.entries()) index.set(i, box);
    index.build();
    index.pairUp();
    const meet = (a, b) => a.minX <= b.maxX && a.maxX >= b.minX && a.minY <= b.maxY && a.maxY >= b.minY;
    const expected = boxes.map((box, i) => [...boxes.keys()].filter((j) => j > i && meet(box, boxes[j])));
    expect(boxes.map((box, i) => [...index.found.slice(0, index.findAfter(box, i))])).toEqual(expected);
    pairs += expected.flat().length;
  }
  expect(pairs).toBeGreaterThan(3000);
});

test("circles that are pushed from their rows alone end where the general path puts them, to the bit", async () => {
  const run = async (options) => {
    const { world, step } = await startWorld();
    const random = new Random("discs");
    for (let i = 0; i < 80; i++) {
      const ball = world.spawn(Thing, random.range(-60, 60), random.range(-60, 60), { radius: random.range(3, 6) });
      Object.assign(ball.acceleration, { x: -ball.x, y: -ball.y });
      ball.mass = random.range(1, 3);
    }
    const log = [];
    const onCollide = (a, b, c) => log.push([a.id, b.id, c.depth, c.speed, c.normalX, c.secondCollider.radius].join());
    world.collide(world.factory(Thing), world.factory(Thing), { response: "bounce", onCollide, ...options });
    step(90);
    expect(log.length).toBeGreaterThan(300);
    return [log, world.entities.map(({ x, y }) => [x, y])];
  };
  // Naming the colliders rules the short cut out.
  expect(await run({})).toEqual(await run({ firstCollider: "", secondCollider: "" }));
});

test("a relationship begins and ends exactly the pairs that brute force finds", async () => {
  const { world, step } = await startWorld();
  const random = new Random("pairs");
  const shapes = Array.from({ length: 40 }, (_, i) => randomShape(random, i % 13 ? 10 : 60));
  const things = shapes.map((shape) => world.spawn(Thing, 0, 0, shape));
  const touching = new Set();
  const key = (a, b) => `${Math.min(a.id, b.id)} ${Math.max(a.id, b.id)}`;
  let faults = 0;
  world.collide(world.factory(Thing), world.factory(Thing), {
    onBegin: (a, b) => (touching.has(key(a, b)) ? faults++ : touching.add(key(a, b))),
    onEnd: (a, b) => touching.delete(key(a, b)) || faults++,
  });
  for (let round = 0; round < 6; round++) {
    for (const thing of things)
      if (!round || random.chance(0.5)) thing.teleport(random.range(0, 90), random.range(0, 90));
    step();
    const expected = things.flatMap((a, i) =>
      things.filter((b, j) => j > i && distance(shapes[i], a.x, a.y, shapes[j], b.x, b.y) < 0).map((b) => key(a, b)),
    );
    expect([...touching].sort()).toEqual(expected.sort());
    expect(expected.length).toBeGreaterThan(32);
  }
  expect(faults).toBe(0);
});

test.each([false, true])("a grid (y up: %s) answers like its shapes placed one by one", async (yUp) => {
  const { world } = await startWorld();
  const random = new Random("grid");
  const sign = yUp ? -1 : 1;
  const grid = new TileGrid({ columns: 12, rows: 9, tileWidth: 16, tileHeight: 12, x: -40, y: 7, yUp });
  const shapes = new StaticShapes();
  for (let i = 0; i < 14; i++) {
    const shape = { ...randomShape(random, 8), x: random.range(-8, 24), y: random.range(-8, 20) };
    const [column, row] = [i % 12, (i * 5) % 9];
    grid.set(column, row, grid.define({ shapes: [shape] }));
    const placed = { ...shape, x: shape.x - 40 + column * 16, y: 7 + sign * (shape.y + row * 12) };
    if (shape.points) placed.points = cornersOf(shape).map(([x, y]) => ({ x, y: y * sign }));
    shapes.add({ ...placed, rotation: 0 });
  }
  const place = () => ({ x: random.range(-80, 200), y: sign * random.range(-30, 140) });
  let hits = 0;
  for (let i = 0; i < 1000; i++) {
    const [from, to] = [place(), place()];
    if (i % 5 < 2) to[i % 5 ? "x" : "y"] = from[i % 5 ? "x" : "y"];
    const hit = world.raycast(from, to, shapes);
    expect(world.raycast(from, to, grid)?.distance ?? -1).toBeCloseTo(hit?.distance ?? -1, 6);
    const area = { ...randomShape(random), ...from };
    expect(world.queryArea(area, grid).length).toBe(Math.min(world.queryArea(area, shapes).length, 1));
    if (hit) hits++;
  }
  expect(hits).toBeGreaterThan(200);
});

test("a polygon must be convex, with an area", () => {
  const make = (points) => new Collider().reset({ points });
  const star = [0, 2, 4, 1, 3].flatMap((i) => [Math.cos(i * 0.4 * Math.PI), Math.sin(i * 0.4 * Math.PI)]);
  const dent = [0, 0, 10, 0, 2, 2, 0, 10];
  const spike = [0, 0, 20, 0, 10, 0, 10, 10, 0, 10];
  for (const points of [star, dent, spike, [0, 0, 1, 1, 2, 2], [0, 0, 1, 0], [], [0, 0, 1, 0, NaN, 1], [0, 0, 1]]) {
    expect(() => make(points)).toThrow(expect.objectContaining({ code: "BAD_POLYGON" }));
  }
  expect(make([0, 0, 5, 0, 10, 0, 0, 10, 0, 0]).points).toEqual([0, 0, 10, 0, 0, 10]);
});
