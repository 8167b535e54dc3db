import { describe, expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts"] });

/**
 * A level with a pause menu, on a canvas of 100 px. Escape opens the menu; Escape or a click closes it.
 * Every edge that a hook sees is logged, as in "level update pressed jump".
 */
const start = (closeOn = "pressed") =>
  browser.run(async (kit, closeOn) => {
    const actions = { pause: ["Escape"], jump: ["Space"], right: ["ArrowRight"], click: ["Pointer"] };
    const log = [];
    class Logged extends kit.Scene {
      note(hook) {
        for (const action of Object.keys(actions)) {
          for (const edge of ["pressed", "released"]) {
            if (this.input[edge](action)) log.push(`${this.name} ${hook} ${edge} ${action}`);
          }
        }
      }
      fixedUpdate() {
        this.note("fixed");
      }
      update() {
        this.note("update");
      }
      lateUpdate() {
        this.note("late");
      }
    }
    class Level extends Logged {
      update() {
        super.update();
        if (this.input.pressed("pause")) this.scenes.push("menu");
      }
    }
    class Menu extends Logged {
      isOverlay = true;
      update() {
        super.update();
        if (this.input.pressed("pause") || this.input.pointer[closeOn]) this.close();
      }
    }
    const app = new kit.Application({
      canvas: kit.canvas(100, 100),
      width: 100,
      height: 100,
      loop: "manual",
      actions,
      axes: { x: { positive: ["right"] } },
    });
    app.on("error", reportError);
    app.scenes.register("main", Level).register("next", Level).register("menu", Menu);
    await app.start();
    Object.assign(kit.state, { app, log });
  }, closeOn);

/** Runs frames, then returns the stack, what was logged, and what the bottom scene polls. */
const step = (frames = 3, rate = 60) =>
  browser.run(
    async (kit, frames, rate) => {
      const { app, log } = kit.state;
      const pointers = kit.trackPointers(app.scenes.stack[0].input);
      for (let i = 0; i < frames; i++) {
        app.step(1 / rate);
        await Promise.resolve();
      }
      const { input } = app.scenes.stack[0];
      return {
        stack: app.scenes.stack.map((scene) => scene.name).join(" "),
        log: log.splice(0),
        down: ["pause", "jump", "right", "click"].filter((action) => input.down(action)),
        x: input.axis("x"),
        pointer: { ...input.pointer },
        pointers: pointers.length,
      };
    },
    frames,
    rate,
  );
const of = (scene, { log }) => log.filter((line) => line.startsWith(scene));

test("one press acts in one scene: Escape, held with auto-repeat, opens the pause menu once and does not close it", async () => {
  const { keyboard } = browser.page;
  await start();
  for (let i = 0; i < 5; i++) {
    await keyboard.down("Escape");
    await step(1);
  }
  await keyboard.up("Escape");
  expect(await step()).toMatchObject({ stack: "main menu", log: [] });

  await keyboard.down("Escape");
  await step(1);
  for (let i = 0; i < 5; i++) {
    await keyboard.down("Escape");
    expect(await step(1)).toMatchObject({ stack: "main", log: [], down: [] });
  }
  await keyboard.up("Escape");
  expect(await step()).toMatchObject({ stack: "main", log: [] });
});

test("a key released in another scene reads as up, and one still held as down", async () => {
  const { keyboard } = browser.page;
  await start();
  await keyboard.down(" ");
  await keyboard.down("ArrowRight");
  await keyboard.press("Escape");
  await step();
  await keyboard.up(" ");
  await step();
  await browser.run((kit) => void kit.state.app.scenes.pop());
  expect(await step()).toMatchObject({ stack: "main", log: [], down: ["right"], x: 1 });
  await keyboard.up("ArrowRight");
  expect(await step()).toMatchObject({ down: [], x: 0 });
});

test("a key released while the window lacked focus reads as up", async () => {
  await start();
  await browser.page.keyboard.down("ArrowRight");
  expect(await step()).toMatchObject({ down: ["right"], x: 1 });
  // A focused frame really blurs this window, and takes the keyup.
  await browser.run(() => document.body.appendChild(document.createElement("iframe")).contentWindow.focus());
  await browser.page.keyboard.up("ArrowRight");
  expect(await step()).toMatchObject({ down: [], x: 0 });
  await browser.run(() => window.focus());
});

test.each(["pressed", "released"])(
  "no part of the click that closes a modal (when %s) reaches the scene below",
  async (closeOn) => {
    const { keyboard, mouse } = browser.page;
    await start(closeOn);
    await keyboard.press("Escape");
    expect((await step()).stack).toBe("main menu");
    await mouse.move(40, 60);
    for (const part of ["down", "up"]) {
      await mouse[part]();
      // At 240 Hz the fixed step that is owed the edge comes only after the modal has gone.
      const seen = await step(8, 240);
      expect(of("main", seen)).toEqual([]);
      expect(seen).toMatchObject({ down: [], pointer: { down: false }, pointers: 0 });
    }
    await mouse.click(40, 60);
    const seen = await step();
    expect(seen).toMatchObject({ stack: "main", pointer: { x: 40, y: 60 } });
    expect(seen.log).toContain("main update pressed click");
  },
);

describe("while input is blocked, polling is neutral too", () => {
  const NEUTRAL = { down: [], x: 0, pointer: { down: false, pressed: false, released: false }, pointers: 0 };

  test("under a menu", async () => {
    const { keyboard, mouse } = browser.page;
    await start();
    await keyboard.down("ArrowRight");
    await mouse.move(10, 10);
    await mouse.down();
    expect(await step()).toMatchObject({ down: ["right", "click"], x: 1, pointers: 1 });
    await keyboard.press("Escape");
    expect(await step()).toMatchObject({ ...NEUTRAL, stack: "main menu" });
    expect(await browser.run((kit) => kit.state.app.input.down("right"))).toBe(true);
    await mouse.up();
    await keyboard.up("ArrowRight");
  });

  test("in a transition, after which held keys go on without a press", async () => {
    const { keyboard } = browser.page;
    await start();
    await keyboard.down("ArrowRight");
    await step();
    await browser.run((kit) => {
      kit.state.app.scenes.loadAndActivate("next", { transition: kit.crossfade({ duration: 0.2 }) });
    });
    await step();
    await keyboard.down(" ");
    await keyboard.press("Escape");
    expect(await step()).toMatchObject({ ...NEUTRAL, stack: "next", log: [] });
    expect(await step(12)).toMatchObject({ stack: "next", log: [], down: ["jump"], x: 1 });
    await keyboard.up(" ");
    await keyboard.up("ArrowRight");
  });
});

test("a press made as soon as a transition is over is seen", async () => {
  await start();
  await browser.run(async (kit) => {
    const { app } = kit.state;
    let over = false;
    app.scenes.loadAndActivate("next", { transition: kit.crossfade({ duration: 0.1 }) }).then(() => (over = true));
    for (let i = 0; i < 60 && !over; i++) {
      app.step(1 / 60);
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await browser.page.keyboard.press(" ");
  expect((await step()).log).toContain("next update pressed jump");
});

test("an overlay that does not block input shares each press with the scene below", async () => {
  await start();
  await browser.page.keyboard.press("Escape");
  await step();
  await browser.run((kit) => {
    Object.assign(kit.state.app.scenes.active, { blocksInputBelow: false, blocksUpdateBelow: false });
  });
  await step();
  await browser.page.keyboard.press(" ");
  const { log } = await step();
  expect(log.filter((line) => line.endsWith("update pressed jump")).sort()).toEqual([
    "main update pressed jump",
    "menu update pressed jump",
  ]);
});

test.each([30, 60, 144, 240])(
  "at %i Hz every tap, even one shorter than a frame, is seen by exactly one fixed step and one update",
  async (rate) => {
    const { keyboard } = browser.page;
    await start();
    const log = [];
    const run = async (frames) => log.push(...(await step(frames, rate)).log);
    for (const framesHeld of [0, 1, 0, 2, 5]) {
      await keyboard.down(" ");
      await run(framesHeld);
      await keyboard.up(" ");
      await run(1);
    }
    await keyboard.press(" ");
    await keyboard.press(" ");
    await run(24);
    const expected = ["fixed", "late", "update"].flatMap((hook) =>
      ["pressed", "released"].flatMap((edge) => Array(7).fill(`main ${hook} ${edge} jump`)),
    );
    expect(log.sort()).toEqual(expected);
  },
);

test("typing in a text field of the page around the canvas is not taken or prevented by the game", async () => {
  const { keyboard } = browser.page;
  await start();
  for (const tag of ["input", "textarea"]) {
    await browser.run((_, tag) => document.body.appendChild(document.createElement(tag)).focus(), tag);
    await keyboard.type("a b");
    await keyboard.press("Escape");
    expect(await browser.run(() => document.activeElement.value)).toBe("a b");
    expect(await step()).toMatchObject({ stack: "main", log: [] });
  }
});
