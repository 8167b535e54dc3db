import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "./game.js";

/** Where the controls lie. The viewport is the logical size, so these are CSS pixels too. */
const SCRUBBER = { left: 392, right: 930, y: 457 };
const SEARCH = { x: 90, y: 54 };
const FIRST_MATCH = { x: 90, y: 100 };
const FIRST_SETTING = { x: 915, y: 72 };
const BEHAVIOUR = { x: 330, y: 490 };

export default async function play(game: ChromeGame<Game>): Promise<void> {
  /** A frame is slow on a software renderer, so time passes in long ones. */
  const wait = async (seconds: number): Promise<void> => {
    for (let left = seconds; left > 0; left -= 0.25) await game.evaluate((app) => app.step(0.25));
  };
  const scrub = (to: number): Promise<void> =>
    game.click(SCRUBBER.left + to * (SCRUBBER.right - SCRUBBER.left), SCRUBBER.y);
  const choose = async (name: string): Promise<void> => {
    await game.click(SEARCH.x, SEARCH.y);
    await game.keyDown("ControlLeft");
    await game.page.keyboard.press("KeyA", { commands: ["SelectAll"] });
    await game.keyUp("ControlLeft");
    await game.page.keyboard.type(name);
    await game.step();
    await game.click(FIRST_MATCH.x, FIRST_MATCH.y);
  };
  const expect = async (scene: keyof Game, isChanging: boolean, bothLoaded: boolean): Promise<void> => {
    const found = await game.evaluate(({ scenes }) => [
      scenes.active?.name,
      scenes.isChanging,
      scenes.isLoaded("main") && scenes.isLoaded("deep"),
    ]);
    const wanted = [scene, isChanging, bothLoaded];
    if (`${found}` !== `${wanted}`) throw new Error(`Scene, changing, both loaded: ${found} instead of ${wanted}`);
  };

  await game.step();
  await game.screenshot("1-dawn");
  await game.press("KeyP");
  await wait(0.75);
  await game.screenshot("2-iris");
  await wait(1);
  await expect("deep", false, false);
  await game.screenshot("3-deep");

  await scrub(0.45);
  await choose("cube");
  await expect("main", true, true);
  await game.screenshot("4-cube-held");

  await choose("GridFlip");
  await game.click(FIRST_SETTING.x, FIRST_SETTING.y);
  await game.click(BEHAVIOUR.x, BEHAVIOUR.y);
  await game.step();
  await expect("main", true, false);
  await game.screenshot("5-grid-unload-first");

  await choose("luma");
  await game.press("KeyH");
  await game.screenshot("6-luma-bare");
  await game.press("Backquote");
  await game.press("KeyP");
  await wait(1.75);
  await expect("main", false, false);
  await game.screenshot("7-debug-overlay");
}
