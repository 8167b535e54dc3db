import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera2D } from "./camera-2d.js";

test("a camera that was never placed keeps the world's origin in its corner at any size", () => {
  const camera = new Camera2D();
  for (const [width, height] of [
    [640, 360],
    [100, 250],
  ]) {
    camera.resize(width, height);
    camera.yUp = false;
    expect(camera.worldToScreen({ x: 0, y: 0 })).toEqual({ x: 0, y: 0 });
    camera.yUp = true;
    expect(camera.worldToScreen({ x: 0, y: 0 })).toEqual({ x: 0, y: height });
  }
});

test("the position is the world point at the centre of the viewport, wherever that lies", () => {
  const camera = new Camera2D({ x: 5, y: -7, zoom: 4 });
  camera.resize(100, 50, 200, 10);
  expect(camera.screenToWorld({ x: 250, y: 35 })).toEqual({ x: 5, y: -7 });
  expect(camera.visibleBounds()).toEqual({ x: -7.5, y: -13.25, width: 25, height: 12.5 });
});

test.each([false, true])("turning the camera clockwise turns the world the other way (y up: %s)", (yUp) => {
  const camera = new Camera2D({ x: 0, y: 0, rotation: Math.PI / 2, yUp, width: 100, height: 100 });
  const { x, y } = camera.worldToScreen({ x: 10, y: 0 });
  expect(x).toBeCloseTo(50);
  expect(y).toBeCloseTo(40);
});

test("the matrix, both mappings and the bounds agree", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const options = fc.record({
    x: between(-500, 500),
    y: between(-500, 500),
    zoom: between(0.1, 10),
    rotation: between(-7, 7),
    yUp: fc.boolean(),
  });
  const property = fc.property(options, between(0, 1), between(0, 1), (settings, across, down) => {
    const camera = new Camera2D(settings);
    camera.resize(320, 200, 30, 40);
    const screen = { x: 30 + across * 320, y: 40 + down * 200 };
    const world = camera.screenToWorld(screen);
    const back = camera.worldToScreen(world);
    expect(Math.hypot(back.x - screen.x, back.y - screen.y)).toBeLessThan(1e-8);
    const m = camera.viewProjection;
    expect(m[0] * world.x + m[4] * world.y + m[12]).toBeCloseTo(across * 2 - 1, 4);
    expect(m[1] * world.x + m[5] * world.y + m[13]).toBeCloseTo(1 - down * 2, 4);
    const bounds = camera.visibleBounds();
    expect(Math.abs(world.x - camera.x)).toBeLessThan(bounds.width / 2 + 1e-8);
    expect(Math.abs(world.y - camera.y)).toBeLessThan(bounds.height / 2 + 1e-8);
  });
  fc.assert(property, { seed: 1 });
});

test("a position or zoom that cannot be drawn is refused", () => {
  for (const options of [{ x: NaN }, { y: Infinity }, { zoom: 0 }]) {
    expect(() => new Camera2D(options)).toThrow(expect.objectContaining({ code: "BAD_ARGUMENT" }));
  }
});
