import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { Scene, Widgets, World } from "../../index.js";
import { viteProject } from "../../tooling/vite/idioms.fixture.js";
import { bootGame } from "../index.js";

const FILES = {
  "parts.js": `import { Entity, label, Scene, Widgets, World } from "greenroom-engine";
    export class State { #coins = 0; add() { return ++this.#coins; } }
    export class Settings { lives = 3; }
    export class Combo { hits = 0; }
    export class Coin extends Entity {}
    export class Gem extends Coin {}
    export default class { volume = 1; }
    export class Level extends Scene {
      activate() {
        this.app.use(State).add();
        this.use(Combo).hits = 4;
        this.coin = this.use(World).spawn(Coin, 0, 0);
        this.app.use(Widgets).add(label("", { id: "score" }));
        class Settings { lives = 0; }
        this.local = this.app.use(Settings);
      }
      lives() { return this.app.use(Settings).lives; }
    }`,
  "a.js": "export class Bag { items = 1; }",
  "b.js": "export class Bag { items = 2; }",
  "shop.js": `import { Scene } from "greenroom-engine";
    export class Till { sum = 0; }
    export default class Shop extends Scene { activate() { this.app.use(Till).sum = 7; } }`,
  "main.js": `import { Application } from "greenroom-engine";
    import { Bag } from "./a.js";
    import { Bag as Other } from "./b.js";
    import Sound, { Level } from "./parts.js";
    export default function createGame(options) {
      const app = new Application(options);
      app.use(Sound).volume = app.use(Bag).items + app.use(Other).items;
      app.scenes.register("main", Level).register("shop", { import: () => import("./shop.js") });
      return app;
    }`,
};

describe.for([
  ["esbuild", makeFolder],
  ["Vite", viteProject],
])("a game that %s has bundled", async ([, make]) => {
  const folder = make(FILES);
  afterAll(folder.remove);
  const load = (name) => import(pathToFileURL(join(folder.path, name)).href);
  const [parts, { Bag }, { Till }] = await Promise.all(["parts.js", "a.js", "shop.js"].map(load));
  const { State, Settings, Combo, Coin, Gem, Level } = parts;
  async function boot() {
    const game = await bootGame(join(folder.path, "main.js"));
    onTestFinished(() => game.close());
    return { game, app: game.app, level: game.app.scenes.active };
  }

  test("gives the test its own services, whichever asks first, and leaves the test's and its namesakes apart", async () => {
    const { app, level } = await boot();
    expect([app.use(State).add(), level.use(Combo).hits, app.use(parts.default).volume]).toEqual([2, 4, 3]);
    expect(app.use(Widgets).find("score")).toBeDefined();
    app.use(Settings).lives = 9;
    expect([level.lives(), level.local.lives]).toEqual([9, 0]);
    class Probe {}
    expect(app.use(Probe).constructor).toBe(Probe);
  });

  test("takes the test's classes for its own in a world and after instanceof", async () => {
    const { app, level } = await boot();
    const world = level.use(World);
    expect(world.spawn(Coin, 1, 1).constructor).toBe(level.coin.constructor);
    expect([...world.factory(Coin)]).toHaveLength(2);
    const holds = [
      level instanceof Scene,
      level instanceof Level,
      level.coin instanceof Coin,
      app.use(State) instanceof State,
    ];
    expect(holds).toEqual([true, true, true, true]);
    expect([level.coin instanceof Gem, level.coin instanceof Level]).toEqual([false, false]);
  });

  test("refuses a class that it cannot match", async () => {
    const { game, app } = await boot();
    expect(() => app.use(Bag)).toThrow(expect.objectContaining({ code: "CLASS_UNMATCHED" }));
    expect(() => app.use(Till)).toThrow(/has yet to import/);
    app.scenes.loadAndActivate("shop");
    await game.waitForScene("shop");
    expect(app.use(Till).sum).toBe(7);
  });
});
