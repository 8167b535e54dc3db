import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts"] });

test("a suspended game leaves keys to the page, and takes them again afterwards", async () => {
  await browser.run(async (kit) => {
    const app = new kit.Application({ canvas: kit.canvas(), loop: "manual", actions: { jump: ["Space"] } });
    const log = [];
    const update = () => app.input.pressed("jump") && log.push("jump");
    app.scenes.register("main", { create: () => Object.assign(new kit.Scene(), { update }) });
    app.listen(window, "keydown", (event) => log.push(event.defaultPrevented ? "taken" : "left"));
    await app.start();
    Object.assign(kit.state, { app, log, end: app.suspend() });
  });
  await browser.page.keyboard.press(" ");
  await browser.run(({ state }) => void [state.end(), state.app.step()]);
  await browser.page.keyboard.press(" ");
  const log = await browser.run(({ state }) => [state.app.step(), state.app.dispose()] && state.log);
  expect(log).toEqual(["left", "taken", "jump"]);
});
