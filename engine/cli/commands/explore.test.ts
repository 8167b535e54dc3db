import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startCommand } from "../fixtures/command.js";
import { expectRefusal, inFolder } from "../fixtures/greenroom.js";

/** Its bag is a variable of the module, so each run leaves it emptier for the next. */
const shop = (sell) => ({
  "main.ts": `import { Application, label, Scene, Widgets } from "greenroom-engine";
const bag = ["rope", "axe"];
class Title extends Scene {
  update() { if (this.input.pressed("use")) this.scenes.push("shop"); }
}
class Shop extends Scene {
  update() { if (this.input.pressed("use")) ${sell}; }
  hashState(hasher) { hasher.add(bag); }
}
export default (options) => {
  const app = new Application({ actions: { use: ["Enter"] }, ...options });
  app.scenes.register("main", Title).register("shop", Shop).register("vault", Scene);
  return app;
};`,
});

test("with no fault it lists the scenes and writes nothing, though the game keeps state in its module", async () => {
  const { greenroom } = inFolder(shop("bag.pop()"));
  expect(await greenroom("explore", "--frames", "1000")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Scenes reached: main, shop\nScenes not reached: vault\n\d+ frames/),
  });
  expect(existsSync("out")).toBe(false);
});

test("at a fault it exits with 1, names the line, and writes a recording whose replay fails likewise", async () => {
  const { greenroom } = inFolder(shop("bag.pop().length"));
  const { code, out } = await greenroom("explore", "--seed", "tuesday", "--json");
  const { error } = JSON.parse(out);
  expect([code, error]).toMatchObject([1, { code: "FAULT_FOUND", kind: "error", seed: "tuesday", line: 7 }]);
  expect(error).toMatchObject({ recordedFrames: 5, repeats: true, unreached: ["vault"] });
  expect(await greenroom("replay", "out/explore.replay")).toMatchObject({
    code: 1,
    err: `GAME_FAILED: ${error.fault}`,
  });
});

test.for([
  ["leak", "this.app.timers.every(1, () => {}), this.scenes.pop()", /^Leaked.*timers.*\n.*made\n.*main\.ts:7/],
  ["leak", 'this.app.scenes.on("cover", () => {}), this.scenes.pop()', /^Leaked.*listeners.*\n.*made\n.*main\.ts:7/],
  ["leak", "this.app.use(Widgets).add(label('$')), this.scenes.pop()", /^Leaked.*widgets.*\n.*made\n.*main\.ts:7/],
  ["mismatch", "bag[0] = Math.random()", /section "shop.state".*Math\.random.*main\.ts:7/s],
])("a %s names the line that it comes from", async ([kind, code, fault]) => {
  const { out } = await inFolder(shop(code)).greenroom("explore", "--json");
  expect(JSON.parse(out).error).toMatchObject({ kind, fault: expect.stringMatching(fault), repeats: true });
});

test("a rejection that nothing catches is a fault, and not the end of the process", async () => {
  const { path } = inFolder(shop('Promise.reject(new Error("lost"))'));
  process.chdir(import.meta.dirname);
  const line = await startCommand(["explore", path, "--json", "--record", `${path}/lost.replay`]).firstLine();
  expect(JSON.parse(line).error).toMatchObject({ fault: expect.stringMatching(/^Uncaught: lost/), repeats: true });
});

test("it refuses a file that is no recording before it plays, and wrong usage", async () => {
  const { greenroom } = inFolder({ ...shop("bag.pop()"), "notes.txt": "mine" });
  expectRefusal(await greenroom("explore", "--record", "notes.txt"), /notes\.txt.*earlier recording/);
  expectRefusal(await greenroom("explore", "--record", "notes.txt/a.replay"), /a\.replay.*a new one/);
  expect(readFileSync("notes.txt", "utf8")).toBe("mine");
  expectRefusal(await greenroom("explore", "--frames", "many"), /--frames is "many"/, 2);
  expectRefusal(await greenroom("explore", "--scene", "attic"), /"attic" is not registered/);
  expectRefusal(await greenroom("explore", "--scene", "shpo"), /^GAME_FAILED.*"shpo" is not registered/);
  expect(existsSync("out")).toBe(false);
  expectRefusal(await greenroom("explore", "nowhere.ts"), /nowhere\.ts does not exist/);
});
