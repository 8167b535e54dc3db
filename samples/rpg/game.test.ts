import { bootGame } from "greenroom-engine/testing";
import { expect, onTestFinished, test } from "vitest";
import { memoryStorage } from "../../engine/saves/memory-storage.js";
import { Bot, look } from "./bot.js";
import { fingers, keyboard } from "./hands.js";
import createGame from "./main.js";

async function open(hands = keyboard, storage = memoryStorage()) {
  const game = await bootGame(createGame, { assets: new URL(".", import.meta.url), options: { storage } });
  onTestFinished(() => game.close());
  await game.step();
  return { game, bot: new Bot(game, hands(game)), room: () => game.app.scenes.get("room") };
}

async function begin(storage?) {
  const opened = await open(keyboard, storage);
  await opened.bot.hands.choose("new");
  await opened.game.waitForScene("dialogue");
  await opened.bot.finishTalk();
  return opened;
}

test.each(Object.entries({ keyboard, fingers }))("it can be finished by %s alone", async (_, hands) => {
  const { game, bot } = await open(hands);
  const moments = [];
  bot.onMoment = async (name) => moments.push(name);
  await bot.playVillage();
  await bot.playHollow();
  expect(moments.at(-1)).toContain("THE END");
  expect(game.app.scenes.active.name).toBe("main");
});

test("the rooms behind its doors are loaded, and the cave turns back whoever has no light", async () => {
  const { game, bot, room } = await begin();
  await bot.walkTo("town");
  for (const id of ["home", "bakery", "smithy", "cave"])
    expect(game.app.scenes.isLoaded("room", { id, at: "town" })).toBe(true);
  await bot.walkTo("cave");
  expect(room().args.id).toBe("town");
});

test("Continue goes on from the same spot with the same things", async () => {
  const storage = memoryStorage();
  const first = await begin(storage);
  await first.bot.use("home-chest");
  await first.bot.walkTo("town");
  await first.bot.walkTo("pip");
  await first.game.step(60);
  const { game, bot } = await open(keyboard, storage);
  await bot.hands.choose("continue");
  await game.waitForScene("room");
  await game.settle();
  expect(look(game.app)).toEqual(look(first.game.app));
  expect(look(game.app).bag).toContain("crook");
});

test("fleeing leaves the foe where it was, and losing ends in bed", async () => {
  const { game, bot, room } = await begin();
  const { choose } = bot.hands;
  for (const name of ["town", "bakery"]) await bot.walkTo(name);
  bot.hands.choose = (id) => choose(id === "next" ? id : "flee");
  await bot.walkTo("pantry-rat");
  expect([room().args.id, room().journal.did("pantry-rat")]).toEqual(["bakery", false]);
  room().journal.save.update((data) => Object.assign(data, { health: 1 }));
  bot.hands.choose = choose;
  await bot.walkTo("pantry-rat");
  await game.settle();
  expect([room().args.id, room().journal.save.value.health]).toEqual(["home", 20]);
});
