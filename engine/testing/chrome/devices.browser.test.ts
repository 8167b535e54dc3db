import { describe, expect, onTestFinished, test } from "vitest";
import { sharedBrowser } from "../fixtures/shared-browser.js";
import { bootGame, replay } from "../index.js";
import { openGame } from "./index.js";

const browser = await sharedBrowser();
const entry = new URL("fixtures/probe/devices.ts", import.meta.url);
const viewport = { width: 96, height: 96, deviceScaleFactor: 2 };

describe.each([
  ["Node", () => bootGame(entry, { record: true })],
  ["Chrome, at a fractional scale and a pixel ratio of 2", () => openGame({ entry, browser, record: true, viewport })],
])("in %s", (_, open) => {
  test("the wheel, a finger and a gamepad reach the game on the next frame, and replay", async () => {
    const game = await open();
    onTestFinished(() => game.close());
    const next = async () => {
      await game.step();
      return JSON.parse(await game.describe());
    };
    const at = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });

    await game.wheel(120);
    await game.wheel(-20);
    expect(await next()).toMatchObject({ scrolled: 100 });

    const finger = await game.touch(11, 21);
    expect(await next()).toMatchObject({ ...at(11, 21), down: true, device: "touch" });
    await finger.move(13, 21);
    expect(await next()).toMatchObject({ ...at(13, 21), down: true });
    await (await game.touch(5, 5)).end();
    expect(await next()).toMatchObject({ ...at(13, 21), down: true });
    await finger.move(51, 41);
    await finger.end();
    expect(await next()).toMatchObject({ ...at(51, 41), down: false });

    await game.gamepadButton("GamepadA", true);
    await game.gamepadStick("left", -1, 0);
    await game.step(5);
    expect(await next()).toMatchObject({ jumps: 1, move: -1, device: "gamepad" });
    await game.gamepadStick("left", 0, 0);
    await game.gamepadButton("GamepadRT", 1, 1);
    expect(await next()).toMatchObject({ jumps: 1, move: 1 });

    expect((await replay(entry, await game.recording())).hashes).toEqual(await game.hashes());
  });
});
