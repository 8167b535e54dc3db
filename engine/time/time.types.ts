// Checked by the compiler, never run.
import { type Coroutines, type Routine, sequence, type Timers, type Tweens } from "./index.js";

declare const tweens: Tweens;
declare const timers: Timers;
declare const coroutines: Coroutines;
declare const ship: { x: number; y: number; name: string };
const options = { duration: 1 };

sequence(tweens).to(ship, { x: 1, y: 2 }, options).to(ship, { y: 0 }, options).to({}, {}, options);
// @ts-expect-error: no such property
tweens.to(ship, { z: 1 }, options);
// @ts-expect-error: not a numeric property
tweens.to(ship, { name: 1 }, options);
// @ts-expect-error: not a number
tweens.to(ship, { x: "1" }, options);
// @ts-expect-error: a duration is required
tweens.to(ship, { x: 1 }, {});
// @ts-expect-error: a sequence has one clock
sequence(tweens).to(ship, { x: 1 }, options).to(ship, { x: 2 }, { duration: 1, fixed: true });

export class Fading {
  alpha = 1;

  *fade(): Routine<string> {
    yield tweens.to(this, { alpha: 0 }, options);
    return "gone";
  }

  async run(): Promise<[string | undefined, boolean]> {
    return [await coroutines.start(this.fade()), await tweens.to(this, { alpha: 1 }, options)];
  }
}

coroutines.start(function* () {
  yield;
  yield 1;
  yield timers.frames(2);
  yield () => ship.x > 0;
  yield timers.delay(1);
  yield new Fading().fade();
  yield coroutines.start(new Fading().fade());
  const value: number = yield Promise.resolve(1);
  return value;
});
// @ts-expect-error: a string is nothing to wait for
coroutines.start(function* () {
  yield "soon";
});
// @ts-expect-error: not a generator
coroutines.start(async () => {});
