// What the benchmarks depend on and no clock is needed for, through the public API.
import { expect, test } from "vitest";
import { useBrowser } from "../test/browser.js";
import { makeAsset } from "./assets.js";
import { spriteUrl, TEXTURES } from "./page/work.js";

const sprites = Array.from({ length: TEXTURES }, (_, i) => spriteUrl(i));
const browser = useBrowser({
  modules: ["scripts/bench/page/greenroom.ts"],
  files: Object.fromEntries(sprites.map((name) => [name, makeAsset(name)])),
});

/** Starts a benchmark's game. Its draws are counted at the context and left out, since no pixel is under test. */
function open(work: string, count: number) {
  return browser.run(
    async (kit, work, count) => {
      const game = await kit[work](count);
      const calls = { draws: 0, uploads: 0, reads: 0 };
      const { gl } = game;
      gl.clear = () => {};
      gl.drawElements = gl.drawArrays = () => void calls.draws++;
      gl.texSubImage2D = () => void calls.uploads++;
      gl.readPixels = gl.getBufferSubData = gl.finish = gl.clientWaitSync = () => void calls.reads++;
      kit.state.game = game;
      kit.state.calls = calls;
    },
    work,
    count,
  );
}

/** Runs some frames, and returns the calls of the last and the GL objects that are then alive. */
function play(frames: number) {
  return browser.run(async (kit, frames) => {
    const { game, calls } = kit.state;
    for (let i = 0; i < frames; i++) {
      calls.draws = calls.uploads = 0;
      await game.frame();
    }
    return { calls, objects: kit.liveGlObjects() };
  }, frames);
}

test.for([
  ["sprites", 10_000, 1, 1],
  ["immediate", 10_000, 1, 1],
  ["field", 100_000, 1, 1],
  ["textures", 10_000, 1, 1],
  ["tree", 10_000, 1, 1],
  ["switching", 1000, 1, 1],
  ["fade", 1, 3, 2],
])(
  "%s of %i takes %i draws and %i uploads a frame, no read and no more GL objects",
  async ([work, count, draws, uploads]) => {
    await open(work, count);
    const early = await play(2);
    const late = await play(40);
    expect(late.calls).toEqual({ draws, uploads, reads: 0 });
    expect(late.objects).toEqual(early.objects);
  },
);

test.for([
  ["first", 20],
  ["sprites", 20],
  ["fade", 90],
])("a steady frame of %s makes at most %i GL calls", async ([work, most]) => {
  await browser.page.reload();
  const count = await browser.run(async (kit, work) => {
    const methods = WebGL2RenderingContext.prototype;
    let calls = 0;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(methods))) {
      if (typeof value !== "function" || name === "constructor") continue;
      methods[name] = function (...args) {
        calls++;
        return /^(draw[AE]|clear$)/.test(name) ? undefined : value.apply(this, args);
      };
    }
    const game = await kit[work](100);
    for (let i = 0; i < 40; i++) await game.frame();
    calls = 0;
    await game.frame();
    return calls;
  }, work);
  await browser.page.reload();
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThanOrEqual(most);
});

test("a game of one sprite starts with few GL objects", async () => {
  await open("first", 1);
  // Eight are the pages of the text atlas, of one texel each until they are needed.
  expect((await play(1)).objects).toEqual({ program: 4, texture: 35, buffer: 2, vertexArray: 2 });
});

test.for(["sprites", "immediate", "field", "fadingSprites"])(
  "a frame of %s allocates under 100 bytes",
  async (work) => {
    // A page of its own, as in the benchmark: the games before it would have V8 throw its optimised code away.
    await browser.page.reload();
    await open(work, 1000);
    expect(await browser.allocatedBytes((kit) => kit.state.game.frame, { warmUp: 8000 })).toBeLessThan(100);
  },
);
