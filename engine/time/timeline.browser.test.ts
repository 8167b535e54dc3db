import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/core/owner.ts", "engine/time/timeline.ts"] });

test("600 timers, waits, sleeping coroutines and tweens of one property stay within a frame's 100 bytes", async () => {
  const bytes = await browser.allocatedBytes(
    (kit) => {
      const time = new kit.Timeline(new kit.Owner("the application", reportError));
      for (let i = 0; i < 100; i++) {
        time.timers.every(0.013 * (i + 1), () => {}, { scaled: i % 2 === 0 });
        time.timers.until(() => false);
        time.timers.frames(1e9);
        for (const wait of [1e9, () => false]) {
          time.coroutines.start(function* () {
            yield wait;
          });
        }
        const extras = [{}, { yoyo: true }, { fixed: true }, { scaled: true }, { delay: 0.1 }, { onComplete() {} }];
        time.tweens.to({ x: 0.5 }, { x: 9 }, { ...extras[i % 6], duration: 1.3, repeat: Infinity });
      }
      return () => {
        time.fixedStep(1 / 60, false);
        time.frame(1 / 60, 0.001, false);
      };
    },
    { warmUp: 20_000 },
  );
  expect(bytes).toBeLessThan(100);
});

test("a timeline at normal speed boxes no step or dt", async () => {
  const bytes = await browser.allocatedBytes(
    (kit) => {
      const time = new kit.Timeline(new kit.Owner("the application", reportError));
      time.timers.every(0.5, () => {});
      return () => {
        kit.state.step = time.fixedStep(1 / 60, false);
        kit.state.dt = time.frame(1 / 60, 0.001, false);
      };
    },
    { warmUp: 20_000 },
  );
  expect(bytes).toBeLessThan(4);
});
