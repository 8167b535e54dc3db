import { expect, test } from "vitest";
import { useBrowser } from "../../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/testing/flight/index.ts"] });

// With the pointer at rest on a button, which is an event on every frame.
test.for([
  ["nothing between hashes", 0, 1],
  ["next to nothing with them", 1 / 60, 12],
])("a recorded frame of the automatic loop allocates %s", async ([, seconds, most]) => {
  await browser.run((kit, seconds) => void Object.assign(kit.state, { seconds }), seconds);
  const bytes = await browser.allocatedBytes(
    async (kit) => {
      class Menu extends kit.Scene {
        count = 0;
        activate() {
          this.use(kit.Widgets).add(kit.button("Play", () => {}));
        }
        fixedUpdate() {
          this.count++;
        }
        hashState(hasher) {
          hasher.number(this.count);
        }
      }
      const createGame = ({ instrument }) => {
        const tap = (parts) => {
          kit.state.frames = parts.frames;
          instrument(parts);
        };
        const app = new kit.Application({ width: 64, height: 64, loop: "manual", instrument: tap });
        app.scenes.register("main", Menu);
        return app;
      };
      const app = kit.withRecorder(createGame)({});
      await app.start();
      app.input.pointerMove(32, 32);
      const { frames, seconds } = kit.state;
      return () => frames.run(seconds, true);
    },
    { warmUp: 20_000 },
  );
  expect(bytes).toBeLessThan(most);
});
