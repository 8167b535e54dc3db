import type { AppOptions } from "greenroom-engine";
import createGame from "./main.js";

/** Flies a fixed pattern of keys for 20 seconds in frames of that length, and returns the whole state of the race. */
export async function replay(options: AppOptions, stepsPerFrame: number): Promise<string> {
  const app = createGame({ ...options, loop: "manual", seed: 7 });
  await app.start({
    scene: "level",
    args: {
      players: 1,
      scores: [
        [1, 0],
        [0, 1],
      ],
    },
  });
  for (let turn = 0; turn < 80; turn++) {
    const keys = { ArrowLeft: turn % 7 === 0, ArrowRight: turn % 5 === 2, ArrowUp: turn % 9 < 2 };
    for (const [code, isDown] of Object.entries(keys)) {
      if (isDown) app.input.keyDown(code);
      else app.input.keyUp(code);
    }
    for (let steps = 0; steps < 15; steps += stepsPerFrame) app.step(stepsPerFrame / 60);
  }
  const state = JSON.stringify(app.scenes.get("level")?.race, (key, value) => (key === "carrier" ? !!value : value));
  app.dispose();
  return state;
}
