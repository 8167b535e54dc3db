import { describe, expect, test } from "vitest";
import { Random } from "../core/random.js";
import { StaticShapes } from "./collision/static-shapes.js";
import { TileGrid } from "./collision/tile-grid.js";
import { gridOf, startWorld, Thing } from "./fixtures/rig.js";

const BOX = { width: 12, height: 12 };
const SHAPES = { box: BOX, circle: { radius: 6 }, diamond: { points: [0, -6, 6, 0, 0, 6, -6, 0] } };

// The tests speak y down; `sign` mirrors them.
describe.each([
  ["y down", 1],
  ["y up", -1],
])("%s", (_, sign) => {
  async function level(rows, x, y, shape = BOX) {
    const rig = await startWorld();
    rig.scene.camera.yUp = sign < 0;
    const grid = gridOf(rows, sign < 0);
    const hero = rig.world.spawn(Thing, x, y * sign, shape);
    hero.acceleration.y = 900 * sign;
    rig.world.collide(hero, grid, { response: "solid" });
    return { ...rig, grid, hero };
  }

  test.each(Object.keys(SHAPES))("a %s runs over the seams between tiles without snagging", async (name) => {
    for (const speed of [7, 60, 240, 480, 333.3]) {
      const { hero, step } = await level([" ".repeat(40), "#".repeat(40), "#".repeat(40)], 10, 10, SHAPES[name]);
      hero.velocity.x = speed;
      step(60, () => {
        expect(hero.isOnGround).toBe(true);
        expect(hero.y * sign).toBeCloseTo(10, 9);
      });
      expect(hero.x).toBeCloseTo(10 + speed, 6);
      expect(hero.velocity).toEqual({ x: speed, y: 0 });
    }
  });

  test("pressed against a wall, it falls past the seams as if there were none", async () => {
    const { hero, step } = await level(Array(30).fill(" #"), 10, 10);
    hero.acceleration.y = 0;
    hero.velocity.y = 60 * sign;
    hero.velocity.x = 60;
    step(120, () => {
      expect([hero.isOnRightWall, hero.isOnLeftWall, hero.isOnGround]).toEqual([true, false, false]);
      hero.velocity.x = 60;
    });
    expect(hero.x).toBeCloseTo(10, 9);
    expect(hero.y * sign).toBeCloseTo(130, 6);
  });

  test("no speed takes it through a tile", async () => {
    for (const speed of [1000, 5000, 1e6]) {
      const { hero, step } = await level([" ", " ", " ", "_", " "], 8, 8, { radius: 1 });
      hero.velocity.y = speed * sign;
      step(10);
      expect(hero.y * sign).toBeCloseTo(55, 6);
    }
  });

  test("a ceiling stops a jump", async () => {
    const { hero, step } = await level(["#", " ", " "], 8, 24);
    hero.velocity.y = -400 * sign;
    step();
    expect([hero.isOnCeiling, hero.isOnGround, Math.abs(hero.velocity.y)]).toEqual([true, false, 0]);
    expect(hero.y * sign).toBeCloseTo(22, 9);
  });

  test("a one-way tile lets it up and sideways, holds it, and lets it drop when asked", async () => {
    const { hero, step } = await level(["   ", "   ", " - ", "###"], 6, 42);
    hero.velocity.x = 60;
    step(18);
    expect(hero.x).toBeCloseTo(24);
    hero.velocity.x = 0;
    hero.velocity.y = -250 * sign;
    step(60);
    expect(hero.y * sign).toBeCloseTo(26, 9);
    hero.dropThrough();
    step(60);
    expect(hero.y * sign).toBeCloseTo(42, 9);
  });

  test.each(Object.keys(SHAPES))("a %s keeps its speed and its footing over a hill", async (name) => {
    const hill = ["            ", "    /##\\    ", "   /####\\   ", "############"];
    for (const speed of [60, 170]) {
      const { hero, step } = await level(hill, 10, 42, SHAPES[name]);
      let top = 42;
      hero.velocity.x = speed;
      step(Math.round((170 * 60) / speed), () => {
        expect(hero.isOnGround).toBe(true);
        top = Math.min(top, hero.y * sign);
      });
      expect(top).toBeCloseTo(10, 5);
      expect(hero.x).toBeCloseTo(180, 5);
      expect(hero.y * sign).toBeCloseTo(42, 5);
    }
  });

  test("it does not slip down a slope, nor walk up one that is too steep", async () => {
    const { hero, step, grid } = await level(["    ", " /  ", "####"], 18, 0);
    step(120);
    expect([hero.x, hero.isOnGround]).toEqual([18, true]);
    grid.set(1, 1, grid.define({ shapes: [{ points: [8, 16, 16, 0, 16, 16] }] }));
    hero.teleport(8, 26 * sign);
    step(60, () => {
      hero.velocity.x = 100;
    });
    expect(hero.x).toBeCloseTo(18, 5);
    expect(hero.y * sign).toBeCloseTo(26, 5);
  });

  test("spawned half inside a floor, it comes up and not sideways", async () => {
    const { hero, step } = await level(["  ", "##", "##"], 16, 18);
    step();
    expect(hero.x).toBe(16);
    expect(hero.y * sign).toBeCloseTo(10, 9);
  });

  test.each(["solid", "one-way"])("it rides a %s platform in every direction, until a wall", async (response) => {
    const { hero, world, step } = await level(["        #"], 20, 8);
    const lift = world.spawn(Thing, 20, 18 * sign, { width: 200, height: 8 });
    world.collide(hero, lift, { response });
    step(2);
    for (const [x, y] of [
      [0, 300],
      [0, -300],
      [50, 40],
      [-50, -40],
    ]) {
      Object.assign(lift.velocity, { x, y });
      step(20, () => {
        expect(hero.platform).toBe(lift);
        expect(hero.x - lift.x).toBeCloseTo(0, 6);
        expect((lift.y - hero.y) * sign).toBeCloseTo(10, 6);
      });
    }
    lift.velocity.y = 0;
    step(65, () => {
      lift.x += 2;
      lift.velocity.x = 0;
    });
    expect(hero.x).toBeCloseTo(122, 6);
    expect(hero.isOnGround).toBe(true);
  });

  test("random running and jumping never leaves a closed room or ends inside a tile", async () => {
    const room = ["##########", "#        #", "#  #  -- #", "#    _   #", "#\\ /#\\  /#", "##########"];
    const random = new Random(`room${sign}`);
    const solids = gridOf(
      room.map((row) => row.replaceAll("-", " ")),
      sign < 0,
    );
    for (const shape of Object.values(SHAPES)) {
      const { hero, world, step } = await level(room, 24, 24, shape);
      let faults = 0;
      step(3000, () => {
        const inside = hero.x > 16 && hero.x < 144 && hero.y * sign > 16 && hero.y * sign < 80;
        const core = shape === SHAPES.diamond ? { radius: 4.24 } : shape === BOX ? BOX : { radius: 5.9999 };
        if (!inside || world.queryArea({ ...core, x: hero.x, y: hero.y }, solids).length > 0) faults++;
        if (random.next() < 0.1) hero.velocity.x = 60 * Math.round(random.range(-30, 30));
        if (random.next() < 0.05) hero.velocity.y = random.range(-1500, 1500);
      });
      expect(faults).toBe(0);
    }
  });
});

test("a floor of separate static boxes or entities has no seams either", async () => {
  const { world, step } = await startWorld();
  const boxes = Array.from({ length: 20 }, (_, i) => ({ x: i * 16, y: 24, width: 16, height: 16 }));
  const crates = world.list();
  for (const { x, y } of boxes) crates.add(world.spawn(Thing, x, y, { width: 16, height: 16 }));
  const heroes = [new StaticShapes(boxes), crates].map((floor) => {
    const hero = world.spawn(Thing, 0, 10, BOX);
    hero.acceleration.y = 900;
    hero.velocity.x = 120;
    world.collide(hero, floor, { response: "solid" });
    return hero;
  });
  step(120);
  for (const hero of heroes) expect([hero.x, hero.y, hero.isOnGround]).toEqual([240, 10, true]);
});

test("a fast bullet is reported with each tile on its way, and a move by hand is swept too", async () => {
  const { world, step } = await startWorld();
  const grid = gridOf(["    # #   "]);
  const bullet = world.spawn(Thing, 0, 8, { radius: 1 });
  const seen = [];
  bullet.velocity.x = 9000;
  world.collide(bullet, grid, {
    onCollide: (_, hit, c) => seen.push([hit === grid, c.column, c.row, c.tile, c.normalX]),
  });
  step(2);
  expect(seen).toEqual([4, 6].map((column) => [true, column, 0, TileGrid.SOLID, -1]));

  const walker = world.spawn(Thing, 40, 8, BOX);
  walker.fixedUpdate = () => {
    walker.x += 11;
  };
  world.collide(walker, grid, { response: "move-first" });
  step(20);
  expect(walker.x).toBeCloseTo(58 + 11);
});

test("an elastic ball keeps its height, and a soft one comes to rest", async () => {
  const { world, step } = await startWorld();
  const floor = new StaticShapes([{ y: 110, width: 100, height: 10 }]);
  const [lively, soft] = [1, 0.5].map((elasticity) => {
    const ball = world.spawn(Thing, 0, 0, { radius: 5 });
    ball.acceleration.y = 900;
    world.collide(ball, floor, { response: "bounce", elasticity });
    return ball;
  });
  let top = 100;
  step(1200);
  step(100, () => {
    top = Math.min(top, lively.y);
  });
  expect(Math.abs(top)).toBeLessThan(3);
  expect([soft.velocity.y, soft.isOnGround]).toEqual([0, true]);
  expect(soft.y).toBeCloseTo(100, 6);
});
