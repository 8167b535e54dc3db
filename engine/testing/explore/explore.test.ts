import {
  button,
  column,
  fade,
  itemSlot,
  nextPress,
  row,
  Saves,
  Scene,
  slider,
  textField,
  Widgets,
} from "greenroom-engine";
import { describe, expect, test } from "vitest";
import { explore, formatRecording, parseRecording, replay } from "../index.js";
import { gameOf, SHOPS } from "./fixtures/shops.js";

const actions = { go: ["Enter"], back: ["Escape"] };

/** Expects a fault, and that a replay of its recording's text shows the same. */
async function find(game, options) {
  const error = await explore(game, { frames: 20_000, ...options }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "FAULT_FOUND", cause: { repeats: true } });
  const { recording, fault } = error.cause;
  await expect(replay(game, parseRecording(formatRecording(recording)))).rejects.toThrow(fault.split(/\d/)[0]);
  return error.cause;
}

/** A title whose Enter does `leave`, and a level that loads a file and goes back on Escape. */
function twoScenes({ leave = (scene) => scene.scenes.loadAndActivate("level"), level = {}, ...settings } = {}) {
  class Title extends Scene {
    update() {
      if (this.input.pressed("go")) leave(this);
    }
  }
  class Level extends Scene {
    async load() {
      this.name_ = await this.assets.text("data:,cave");
    }
    update() {
      if (this.input.pressed("back")) this.scenes.loadAndActivate("main");
    }
  }
  Object.assign(Level.prototype, level);
  return gameOf({ main: Title, level: Level, secret: Scene }, { actions, ...settings });
}

function withWidgets(make) {
  return gameOf({
    main: class extends Scene {
      activate() {
        this.use(Widgets).add(make(this));
      }
    },
  });
}

function fail() {
  throw new Error("planted");
}

test.for(Object.keys(SHOPS))("it sells from an empty bag three scenes deep, in under 60 frames: %s", async (style) => {
  const { kind, fault, recording, moves } = await find(SHOPS[style], { frames: undefined });
  expect([kind, fault]).toEqual(["error", expect.stringMatching(/scene "shop".*price/)]);
  expect(recording.frames).toBeLessThan(60);
  expect(moves.length).toBeLessThan(16);
});

test("a sound game passes, its failed loads too, and the scenes are listed", async () => {
  const failures = new Set();
  const leave = (scene) => scene.scenes.loadAndActivate("level").catch(({ code }) => failures.add(code));
  const result = await explore(twoScenes({ leave }), { frames: 4000 });
  expect(result).toMatchObject({ seed: 1, reached: ["main", "level"], unreached: ["secret"] });
  expect(result.frames).toBeGreaterThanOrEqual(4000);
  expect([...failures]).toEqual(["ASSET_UNAVAILABLE"]);
});

test("the same seed makes the same moves, and another seed others", async () => {
  const logOf = async (seed) => {
    const log = [];
    await explore(
      twoScenes({
        level: {
          activate: function () {
            log.push(this.app.stats.frames);
          },
        },
      }),
      { frames: 1500, seed },
    );
    return log;
  };
  const first = await logOf("a");
  expect(first.length).toBeGreaterThan(5);
  expect(await logOf("a")).toEqual(first);
  expect(await logOf("b")).not.toEqual(first);
});

test("it starts where it is told to, and leaves given storage as it was", async () => {
  const written = [];
  const storage = { getItem: () => null, setItem: (key) => written.push(key), removeItem() {} };
  function activate() {
    this.app
      .use(Saves)
      .slot("visits", { initial: { count: 0 } })
      .update((data) => void data.count++);
  }
  const { reached } = await explore(twoScenes({ level: { activate } }), {
    frames: 300,
    scene: "level",
    options: { storage },
  });
  expect([reached[0], written]).toEqual(["level", []]);
});

test("a fault at the start takes no moves, and a game that disposes of itself is no fault", async () => {
  expect(await find(twoScenes({ level: { activate: fail } }), { scene: "level" })).toMatchObject({ moves: [] });
  await explore(twoScenes({ leave: (scene) => scene.app.dispose() }), { frames: 500 });
});

describe("it works", () => {
  test("a slider, to its end", async () => {
    const { moves } = await find(withWidgets(() => slider("Zoom", { onChange: (zoom) => zoom === 1 && fail() })));
    expect(moves).toEqual([expect.stringMatching(/click/)]);
  });

  test("a text field", async () => {
    const ages = {};
    const { moves } = await find(
      withWidgets(() => textField({ id: "name", onChange: (name) => ages[name] && fail() })),
    );
    expect(moves).toEqual(['main: type "constructor" into the textField "name"']);
  });

  test("what can be dragged", async () => {
    const slots = () => row([itemSlot(undefined, { drag: "axe" }), itemSlot(undefined, { onDrop: fail })]);
    expect((await find(withWidgets(slots))).recording.frames).toBeLessThan(4);
  });

  test("a key that nothing binds, for nextPress", async () => {
    const rebind = (scene) => button("Rebind", async () => (await nextPress(scene.input)) === "KeyJ" && fail());
    expect((await find(withWidgets(rebind))).moves.at(-1)).toBe("main: press KeyJ");
  });

  test("nothing that a player could not reach", async () => {
    const covered = (scene) => {
      scene.use(Widgets).add(button("Under", fail));
      return column([button("Off", fail, { enabled: false }), button("Over", () => {}, { height: 200 })], {
        width: 400,
      });
    };
    await explore(withWidgets(covered), { frames: 1000 });
  });
});

describe("with bad loads", () => {
  test("it finds code that cannot wait for a slow file", async () => {
    function activate() {
      this.assets.text("data:,late").then(
        (text) => (this.text = text),
        () => (this.text = ""),
      );
      this.timers.after(0.2, () => this.text.length);
    }
    expect((await find(twoScenes({ level: { activate } }))).moves[0]).toMatch(/files take up to \d+ frames$/);
  });

  test("it finds code that throws after a failed file", async () => {
    async function activate() {
      (await this.assets.text("data:,map").catch(() => undefined)).trim();
    }
    expect((await find(twoScenes({ level: { activate } }))).moves[0]).toMatch(
      /text data fails once, after 1 that do not$/,
    );
  });

  test("no scene left is stuck, and a fallback mends it", async () => {
    const leave = (scene) => scene.scenes.loadAndActivate("level", { behaviour: "unload-first" });
    expect(await find(twoScenes({ leave }))).toMatchObject({
      kind: "stuck",
      fault: expect.stringMatching(/no scene is left/),
    });
    await explore(twoScenes({ leave, fallback: "main" }), { frames: 4000 });
  });

  test("a title that cannot be left a second time is stuck", async () => {
    const leave = (scene) => {
      if (!scene.isLeaving) scene.scenes.loadAndActivate("level", { transition: fade({ duration: 0.1 }) });
      scene.isLeaving = true;
    };
    const { kind, fault, moves } = await find(twoScenes({ leave }));
    expect([kind, moves.length]).toEqual(["stuck", 2]);
    expect(fault).toMatch(/scene "main" leads nowhere.*for scene "level" failed/);
  });

  test.for([
    ["frozen", true],
    ["free to walk on", false],
  ])("a hero whose door has failed is stuck only if %s is so", async ([, freezes]) => {
    class Hall extends Scene {
      x = 0;
      hasTried = false;
      fixedUpdate() {
        if (!(freezes && this.hasTried)) this.x += this.input.axis("walk");
        if (Math.abs(this.x) < 20 || this.hasTried) return;
        this.hasTried = true;
        this.scenes.loadAndActivate("main");
      }
      async load() {
        await this.assets.text(`data:,${this.random.next()}`);
      }
    }
    const game = gameOf({ main: Hall }, { axes: { walk: { negative: ["KeyA"], positive: ["KeyD"] } } });
    if (freezes) expect((await find(game)).kind).toBe("stuck");
    else await explore(game, { frames: 8000 });
  });

  test("a way out through another scene's menu may fail, and be taken again", async () => {
    const keys = Object.fromEntries([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((key) => [key, [`Key${key}`]]));
    class Field extends Scene {
      async update() {
        for (const key in keys) this.input.down(key);
        if (!this.input.pressed("back")) return;
        await this.scenes.push("pause");
        this.scenes.loadAndActivate("level");
      }
    }
    class Pause extends Scene {
      update() {
        if (this.input.pressed("go")) this.close();
      }
    }
    class Level extends Scene {
      async load() {
        await this.assets.text("data:,cave");
      }
      activate() {
        this.scenes.loadAndActivate("main");
      }
    }
    await explore(gameOf({ main: Field, pause: Pause, level: Level }, { actions: { ...actions, ...keys } }), {
      frames: 10_000,
    });
  });

  test("a load that never ends is stuck", async () => {
    function load() {
      return new Promise((resolve) =>
        this.assets.text("data:,cave").then(resolve, () => this.timers.frames(1e6).then(resolve, () => {})),
      );
    }
    expect((await find(twoScenes({ level: { load } }))).fault).toMatch(/load of scene "level" does not end/);
  });
});

describe("a leak", () => {
  test.for([
    ["timers", (app) => app.timers.every(1, () => {})],
    ["GPU objects", (app) => app.gpu.target({ width: 1, height: 1 })],
    ["pipelines", (app) => app.createPipeline({ draw() {} })],
  ])("of %s is found", async ([what, make]) => {
    const { kind, fault, recording } = await find(
      twoScenes({
        level: {
          activate: function () {
            make(this.app);
          },
        },
      }),
    );
    expect([kind, fault]).toEqual(["leak", expect.stringContaining(what)]);
    expect(recording.frames).toBeLessThan(30);
  });

  test("is not what ends by itself, or stops growing", async () => {
    function activate() {
      this.app.timers.after(60, () => {});
      if (this.app.compositor.pipelines.length < 24) this.app.createPipeline({ draw() {} });
    }
    await explore(twoScenes({ level: { activate } }), { frames: 3000 });
  });
});

test("it warns of a game that hashes nothing, whose replays could not differ", async () => {
  const warningsOf = async (level) => (await explore(twoScenes({ level }), { frames: 600 })).warnings;
  expect(await warningsOf({})).toEqual([expect.stringContaining("hashState")]);
  expect(await warningsOf({ hashState: (hasher) => hasher.add(1) })).toEqual([]);
});

test("a replay that differs is found", async () => {
  const level = {
    activate() {
      this.luck = Math.random();
    },
    hashState(hasher) {
      hasher.add(this.luck);
    },
  };
  const { kind, fault, moves } = await find(twoScenes({ level }));
  expect([kind, moves]).toEqual(["mismatch", ["main: press Enter"]]);
  expect(fault).toMatch(/section "level.state"/);
});

test("a replay that differs only in a scene which a late run reaches is found", async () => {
  let starts = 0;
  const level = {
    activate() {
      this.luck = Math.random();
    },
    hashState(hasher) {
      hasher.add(this.luck);
    },
  };
  const game = twoScenes({ level, leave: (scene) => starts > 25 && scene.scenes.loadAndActivate("level") });
  const counted = (options) => {
    starts++;
    return game(options);
  };
  expect((await find(counted, { frames: 40_000 })).kind).toBe("mismatch");
});

test("a fault that no recording can hold is still reported, as one that does not repeat", async () => {
  let count = 0;
  const { cause } = await explore(twoScenes({ leave: () => ++count === 3 && fail() })).catch((error) => error);
  expect(cause).toMatchObject({ kind: "error", repeats: false, fault: expect.stringContaining("planted") });
});
