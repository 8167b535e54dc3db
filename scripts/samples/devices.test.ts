import { join } from "node:path";
import { TouchControls, Widgets } from "greenroom-engine";
import { bootGame } from "greenroom-engine/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SAMPLES, sampleNames } from "./catalogue.js";

/** Something to choose: by a pointer, the widget or place `at`; by buttons, those directions and then a confirmation. */
const choice = (at, ...ways) => ({ at, ways });
const ANYWHERE = choice([100, 100]);
const USUAL = {
  start: [ANYWHERE],
  menu: "pause",
  pause: "pause",
  resume: choice("resume"),
  quit: [choice("quit", "Down")],
  title: "main",
};

/** `steers` is the on-screen control that goes right, and `x` grows when the player does. */
const GAMES = {
  bricks: {
    start: [choice("Play")],
    x: (level) => level.arena.paddle.x,
    resume: choice("Resume"),
    quit: [choice("Quit", "Up"), choice("Yes", "Right")],
  },
  glue: { steers: "moveX", x: (pond) => pond.duck.x, title: "Screens\\Title" },
  lanterns: { start: [], steers: "moveX", x: (level) => level.ruin.wisp.x },
  manor: { steers: "moveX", x: (room) => room.hero.x },
  marble: {
    start: [choice([270, 310])],
    steers: "moveX",
    x: (level) => level.run.marble.position.x,
    resume: choice([270, 228]),
    quit: [choice([270, 356], "Up")],
  },
  orbit: { start: [choice([270, 336])], steers: "steer0", x: (level) => level.race.ships[0].controls.steer },
  platformer: { steers: "right", x: (level) => level.hero.x },
  retro: { steers: "right", x: (level) => level.mine.mole.x },
  rpg: {
    start: [choice("new")],
    steers: "moveX",
    x: (room) => room.wren.x,
    menu: "bag",
    pause: "menu",
    resume: choice("close"),
    quit: [choice("quit", "Down", "Down", "Right")],
  },
};

function buttons(game, set, { prefix, confirm, pause }) {
  const press = async (code) => {
    for (const isDown of [true, false]) await set(code, isDown).then(() => game.step());
  };
  return {
    async choose({ ways }) {
      for (const code of [...ways.map((way) => prefix + way), confirm]) await press(code);
    },
    pause: () => press(pause),
    async holdRight() {
      await set(`${prefix}Right`, true);
      return () => set(`${prefix}Right`, false);
    },
  };
}

function pointer(game, type) {
  const { app } = game;
  const along = ({ x, y, width, height }, share = 0.5) => [x + share * width, y + height / 2];
  /** A mouse shows the controls by moving, and a finger by touching. */
  const control = async (name, share) => {
    app.input.pointerMove(1, 1, { type });
    await game.step();
    return along(name ? app.use(TouchControls).bounds(name) : app.display.visible, share);
  };
  const hold = async (place) => {
    app.input.pointerDown(...place, { type });
    await game.step();
    return () => app.input.pointerUp(...place, { type });
  };
  const press = async (place) => {
    (await hold(place))();
    await game.step();
  };
  return {
    choose: ({ at }) => press(Array.isArray(at) ? at : along(app.scenes.active.use(Widgets).find(at).bounds)),
    pause: (name) => control(name).then(press),
    holdRight: (name) => control(name, 0.9).then(hold),
  };
}

const HANDS = {
  keyboard: (game) =>
    buttons(game, (code, isDown) => game[isDown ? "keyDown" : "keyUp"](code), {
      prefix: "Arrow",
      confirm: "Enter",
      pause: "Escape",
    }),
  gamepad: (game) =>
    buttons(game, (code, isDown) => game.gamepadButton(code, isDown), {
      prefix: "Gamepad",
      confirm: "GamepadA",
      pause: "GamepadStart",
    }),
  mouse: (game) => pointer(game, "mouse"),
  touch: (game) => pointer(game, "touch"),
};

async function begin(name, device) {
  // PixiJS reads it as it is imported, and Node 20 has none.
  vi.stubGlobal("navigator", { userAgent: "" });
  const { default: createGame } = await import(join(SAMPLES, name, "main.ts"));
  const game = await bootGame(createGame, { assets: join(SAMPLES, name) });
  onTestFinished(() => game.close());
  const sample = { ...USUAL, ...GAMES[name] };
  const hands = HANDS[device](game);
  await game.step();
  for (const step of sample.start) await hands.choose(step);
  return { game, sample, hands, scenes: game.app.scenes };
}

/** Long enough for a fade of a game's own, which is no scene change yet. */
async function rest(game) {
  await game.step(4, 0.25);
  await game.settle();
  await game.step(3, 0.25);
}

test("every sample is in the table, but for the gallery, which has no level", () => {
  expect(sampleNames(SAMPLES).sort()).toEqual([...Object.keys(GAMES), "gallery"].sort());
});

describe.for(Object.keys(GAMES))("%s", (name) => {
  test.for(Object.keys(HANDS))("is started, steered, paused, resumed and left by %s alone", async (device) => {
    const { game, sample, hands, scenes } = await begin(name, device);
    await rest(game);
    while (scenes.active.name === "dialogue") await hands.choose(ANYWHERE);
    await rest(game);
    const level = scenes.active;
    const before = sample.x(level);
    const letGo = await hands.holdRight(sample.steers);
    await game.step(10);
    expect(sample.x(level)).toBeGreaterThan(before);
    await letGo();

    const pause = async () => {
      await hands.pause(sample.pause);
      await rest(game);
      expect(scenes.stack.map((scene) => scene.name)).toEqual([level.name, sample.menu]);
    };
    await pause();
    const { age } = level;
    await game.step(5);
    expect(level.age).toBe(age);
    await (device === "keyboard" || device === "gamepad" ? hands.pause() : hands.choose(sample.resume));
    await rest(game);
    expect(scenes.active).toBe(level);

    await pause();
    for (const step of sample.quit) await hands.choose(step).then(() => rest(game));
    expect(scenes.stack.map((scene) => scene.name)).toEqual([sample.title]);
    expect(scenes.active).not.toBe(level);
  });

  test.for([0, 10, 25])("does not lose an Escape %i frames after it is started", async (frames) => {
    const { game, sample, hands, scenes } = await begin(name, "keyboard");
    await game.step(frames);
    await hands.pause();
    await rest(game);
    // While its title is still fading out, retro stays there.
    expect(scenes.active.name).toBe(name === "retro" && frames < 20 ? sample.title : sample.menu);
  });
});
