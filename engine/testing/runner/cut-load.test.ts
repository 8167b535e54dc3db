import { Application, Scene } from "greenroom-engine";
import { expect, test } from "vitest";
import { formatRecording, parseRecording, record, replay } from "../index.js";

test("a load that a recording cuts fails in the replay, and that alone is no fault", async () => {
  const outcomes = [];
  class Reader extends Scene {
    activate() {
      this.assets.text("data:,hello").then(
        (text) => outcomes.push(text),
        (error) => outcomes.push(error.code),
      );
      this.assets.text("data:,hello");
    }
  }
  const createGame = (options) => {
    const app = new Application(options);
    app.scenes.register("main", Reader);
    return app;
  };
  const text = formatRecording(await record(createGame, (game) => game.step(2)));
  await replay(createGame, parseRecording(text.replace('"done"', '"cut"')));
  expect(outcomes).toEqual(["hello", "ASSET_UNAVAILABLE"]);
});
