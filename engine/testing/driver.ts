import type { Application } from "../app/application.js";
import type { Untyped } from "../app/host.js";
import { GreenroomError } from "../core/error.js";
import { checkSeconds, refuse } from "../core/validate.js";
import type { SceneName } from "../scenes/types.js";
import { EntitySnapshot } from "./entities.js";
import { describeOrigins } from "./places/trace.js";
import type { Recording } from "./recording/recording.js";
import type { Remote } from "./remote.js";
import type { Census, Finger, MouseButton, WaitLimit } from "./types.js";

/**
 * A running game, in Node or in Chrome. Time passes only when it is stepped. Positions are logical pixels. An `error`
 * event that was not expected rejects the call that meets it.
 */
export abstract class GameDriver<Game = Untyped> {
  /** The name of every scene activated so far, in order. */
  readonly visited: readonly string[];
  readonly #remote: Remote;

  /** @internal */
  constructor(remote: Remote) {
    this.#remote = remote;
    this.visited = remote.visited;
  }

  /** Runs frames, each one fixed step long unless `seconds` says otherwise. Awaited code and loads go on between them. */
  async step(frames = 1, seconds?: number): Promise<void> {
    if (seconds !== undefined) checkSeconds("The time of step()", seconds);
    await this.#remote.inSlices(checkFrames(frames), (count) => this.#remote.ask("stepFrames", count, seconds));
  }

  /** Steps until the named scene is on top. Its transition may still be running: see {@link settle}. */
  waitForScene(name: SceneName<Game>, limit?: WaitLimit): Promise<void> {
    return this.#wait(`The scene "${name}"`, (app, wanted) => app.scenes.active?.name === wanted, limit, name);
  }

  /** Steps until no scene change is loading or in transition, so that the game takes input again. */
  settle(limit?: WaitLimit): Promise<void> {
    return this.#wait("The end of the scene change", (app) => !app.scenes.isChanging, limit);
  }

  /** Steps until `test` holds. In Chrome it runs in the page, where it cannot see the script's variables. */
  waitUntil(test: (app: Application<Game>) => unknown, limit?: WaitLimit): Promise<void> {
    return this.#wait(`The condition ${test}`, test, limit);
  }

  /** Runs `code` beside the game. In Chrome it cannot see the script's variables, and values travel as JSON. */
  evaluate<Args extends unknown[], Result>(
    code: (app: Application<Game>, ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return this.#remote.ask("runCode", code as () => unknown, ...args) as Promise<Awaited<Result>>;
  }

  /** The `describe()` text of a scene, by default the top one. Without that method, its name. */
  describe(scene?: SceneName<Game>): Promise<string> {
    return this.#remote.ask("describeScene", scene);
  }

  /** The living entities of the scenes on the stack, as plain data. */
  async entities(): Promise<EntitySnapshot> {
    return new EntitySnapshot(await this.#remote.ask("listEntities"));
  }

  /** The present hash of each section of the state. */
  hashes(): Promise<Record<string, string>> {
    return this.#remote.ask("takeHashes");
  }

  /** The run so far, if it was started with `{ record: true }`. */
  async recording(): Promise<Recording> {
    await this.step(0);
    return this.#remote.ask("takeRecording");
  }

  /** Lets one `error` event with this code pass. If none comes, `close` rejects. */
  expectError(code: string): Promise<void> {
    return this.#remote.ask("allowError", code);
  }

  /** How many assets, GPU objects, nodes, entities and so on are alive. */
  census(): Promise<Census> {
    return this.#remote.ask("takeCensus");
  }

  /**
   * Runs `roundTrip`, which must end where it began, three times, and rejects if the last two leave more alive than the
   * first did. The first may make what is made once, such as shaders and the application's services.
   */
  async assertNoLeaks(roundTrip: () => unknown): Promise<void> {
    const remote = this.#remote;
    const countAfter = async (trips: number): Promise<Census> => {
      for (let trip = 0; trip < trips; trip++) {
        await roundTrip();
        await this.settle();
      }
      return this.census();
    };
    try {
      await remote.ask("watchOrigins", true);
      const before = await countAfter(1);
      await remote.ask("markOrigins");
      const grown = Object.entries(await countAfter(2)).filter(([kind, count]) => count > (before[kind] ?? 0));
      if (grown.length === 0) return;
      const list = grown.map(([kind, count]) => `${kind} from ${before[kind] ?? 0} to ${count}`).join(", ");
      const [made, madeBefore] = [await remote.ask("listOrigins"), await remote.ask("listOrigins", true)];
      const places = describeOrigins(made, madeBefore, remote.locate);
      throw new GreenroomError("GAME_LEAKED", `Two round trips raised ${list}. Make them through a scene.${places}`);
    } finally {
      await remote.ask("watchOrigins", false);
    }
  }

  /** `code` is a `KeyboardEvent.code`. For a key that is down this is an auto-repeat. */
  abstract keyDown(code: string): Promise<void>;
  /** Releases a key. */
  abstract keyUp(code: string): Promise<void>;
  /** Types into the focused text field. */
  abstract type(text: string): Promise<void>;
  /** Moves the mouse to a point in logical pixels. */
  abstract mouseMove(x: number, y: number): Promise<void>;
  /** Presses a mouse button where the mouse is. Default: the left one. */
  abstract mouseDown(button?: MouseButton): Promise<void>;
  /** Releases a mouse button. Default: the left one. */
  abstract mouseUp(button?: MouseButton): Promise<void>;
  /** In CSS pixels; down is positive. */
  abstract wheel(delta: number): Promise<void>;
  /** Puts a finger down. Several can be down at once. */
  abstract touch(x: number, y: number): Promise<Finger>;

  /** Holds a key for that many frames, then lets it go. */
  async press(code: string, frames = 1): Promise<void> {
    await this.keyDown(code);
    await this.step(frames);
    await this.keyUp(code);
  }

  /** Takes two frames: one with the button down and one after it. */
  async click(x: number, y: number, button?: MouseButton): Promise<void> {
    await this.mouseMove(x, y);
    await this.mouseDown(button);
    await this.step();
    await this.mouseUp(button);
    await this.step();
  }

  /** Takes two frames: one with the finger down and one after it. */
  async tap(x: number, y: number): Promise<void> {
    const finger = await this.touch(x, y);
    await this.step();
    await finger.end();
    await this.step();
  }

  /** `value` is a boolean, or 0 to 1 for a trigger. Injected in Chrome too, which cannot emulate a gamepad. */
  gamepadButton(code: string, value: boolean | number, pad = 0): Promise<void> {
    return this.evaluate((app, ...args) => app.input.gamepadButton(...args), code, value, pad);
  }

  /** From -1 to 1 with y down. */
  gamepadStick(stick: "left" | "right", x: number, y: number, pad = 0): Promise<void> {
    return this.evaluate((app, ...args) => app.input.gamepadStick(...args), stick, x, y, pad);
  }

  /** Disposes of the game. Rejects if anything is left behind, and on any fault not yet seen. Safe to call again. */
  close(): Promise<void> {
    return this.#remote.close();
  }

  async #wait(
    what: string,
    test: (app: Application, name?: string) => unknown,
    { frames = 1200 }: WaitLimit = {},
    name?: string,
  ): Promise<void> {
    const remote = this.#remote;
    if (await remote.inSlices(checkFrames(frames), (count) => remote.ask("stepUntil", test, count, name))) return;
    const visited = this.visited.join(", ");
    throw new GreenroomError("WAIT_TIMED_OUT", `${what} did not come in ${frames} frames. Scenes so far: ${visited}.`);
  }
}

export function checkFrames(frames: number): number {
  return Number.isInteger(frames) && frames >= 0
    ? frames
    : refuse("A number of frames", frames, "a whole number from 0 up");
}
