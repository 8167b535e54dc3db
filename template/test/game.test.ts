// The whole game runs here in Node, with no browser and no real time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bootGame, explore } from "greenroom-engine/testing";
import type { Game } from "../src/game.js";
import { catchStar } from "./play.js";

const ENTRY = new URL("../src/main.ts", import.meta.url);

test("Enter starts the level, and a caught star scores", async (t) => {
  const game = await bootGame<Game>(ENTRY);
  t.after(() => game.close());
  await game.press("Enter");
  await game.waitForScene("level");
  await catchStar(game);
  assert.equal(game.app.scenes.get("level")?.score, 1);
  assert.equal((await game.entities()).named("basket").count, 1);
});

test("the last miss leads back to the title", async (t) => {
  const game = await bootGame<Game>(ENTRY, { scene: "level", args: { lives: 1 } });
  t.after(() => game.close());
  await game.keyDown("ArrowLeft");
  await game.waitForScene("main");
  assert.deepEqual(game.visited, ["level", "main"]);
});

// It makes the same moves each time. `npx greenroom explore --seed 2` makes others, and many more.
test("the game plays itself with no error, leak or dead end", async () => {
  const { unreached } = await explore<Game>(ENTRY, { frames: 6000, record: "out/explore.replay" });
  assert.deepEqual(unreached, []);
});
