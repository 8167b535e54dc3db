import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { KeyInput, MouseButton, Page } from "puppeteer";
import type { Application } from "../../app/application.js";
import type { Untyped } from "../../app/host.js";
import { GreenroomError } from "../../core/error.js";
import { refuse } from "../../core/validate.js";
import { argumentSource, pageSource } from "./page-source.js";
import type { Remote } from "./remote.js";

/** Frames run in one call to the page. Puppeteer gives up on a call after three minutes. */
const SLICE = 120;

export interface WaitLimit {
  /** The most frames to step before failing. Default 1200: 20 seconds. */
  frames?: number;
}

/** @internal */
export interface Session {
  page: Page;
  screenshots: string;
  onScene?: (name: string) => void;
  /** Closes the page, its server and, unless it was lent, the browser. */
  release(): Promise<void>;
}

/**
 * A game running in headless Chrome. Time passes only when it is stepped, 1/60 s a frame. Positions are CSS pixels of
 * the viewport, which the canvas fills. A page error, an `error` event or a GL error rejects the call that caused it.
 */
export class ChromeGame<Game = Untyped> {
  /** For whatever the driver has no verb for. */
  readonly page: Page;
  /** The name of every scene activated so far, in order. */
  readonly visited: string[] = [];
  readonly #session: Session;
  readonly #faults: string[] = [];
  #closing?: Promise<void>;

  /** @internal */
  constructor(session: Session) {
    this.#session = session;
    this.page = session.page;
    this.page.on("pageerror", (error) => this.#faults.push(`Page error: ${error}`));
  }

  /** Runs frames. Awaited code continues between them. */
  async step(frames = 1): Promise<void> {
    for (let left = checkFrames(frames); left > 0; left -= SLICE) await this.ask(`step(${Math.min(left, SLICE)})`);
  }

  /** Steps until the named scene is on top. Its transition may still be running: see {@link settle}. */
  waitForScene(name: keyof Game & string, limit?: WaitLimit): Promise<void> {
    return this.#wait(`The scene "${name}"`, `(app) => app.scenes.active?.name === ${JSON.stringify(name)}`, limit);
  }

  /** Steps until no scene change is loading or in transition, so that the game takes input again. */
  settle(limit?: WaitLimit): Promise<void> {
    return this.#wait("The end of the scene change", "(app) => !app.scenes.isChanging", limit);
  }

  /** Steps until `test`, which runs in the page, holds. */
  waitUntil(test: (app: Application<Game>) => unknown, limit?: WaitLimit): Promise<void> {
    return this.#wait(`The condition ${test}`, pageSource(test), limit);
  }

  /** Runs `fn` in the page, where it cannot see the script's variables. Arguments and result travel as JSON. */
  evaluate<Args extends unknown[], Result>(
    fn: (app: Application<Game>, ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return this.ask(`call((app) => ${pageSource(fn)}(app, ${argumentSource(args)}))`) as Promise<Awaited<Result>>;
  }

  /** `code` is a `KeyboardEvent.code`. For a key that is down this is an auto-repeat. */
  keyDown(code: string): Promise<void> {
    return this.page.keyboard.down(code as KeyInput);
  }

  keyUp(code: string): Promise<void> {
    return this.page.keyboard.up(code as KeyInput);
  }

  /** Holds a key for that many frames, then lets it go. */
  async press(code: string, frames = 1): Promise<void> {
    await this.keyDown(code);
    await this.step(frames);
    await this.keyUp(code);
  }

  mouseMove(x: number, y: number): Promise<void> {
    return this.page.mouse.move(x, y);
  }

  mouseDown(button: MouseButton = "left"): Promise<void> {
    return this.page.mouse.down({ button });
  }

  mouseUp(button: MouseButton = "left"): Promise<void> {
    return this.page.mouse.up({ button });
  }

  /** Takes two frames: one with the button down and one after it. */
  async click(x: number, y: number, button?: MouseButton): Promise<void> {
    await this.mouseMove(x, y);
    await this.mouseDown(button);
    await this.step();
    await this.mouseUp(button);
    await this.step();
  }

  /** Puts a finger down, and returns the way to move and lift it. Several can be down at once. */
  touch(x: number, y: number): Promise<{ move(x: number, y: number): Promise<void>; end(): Promise<void> }> {
    return this.page.touchscreen.touchStart(x, y);
  }

  /** Takes two frames: one with the finger down and one after it. */
  async tap(x: number, y: number): Promise<void> {
    const finger = await this.touch(x, y);
    await this.step();
    await finger.end();
    await this.step();
  }

  /** Writes the last frame stepped as `<name>.png` in the screenshots folder, and returns its path. */
  async screenshot(name: string): Promise<string> {
    const path = resolve(this.#session.screenshots, `${name.replace(/\.png$/, "")}.png`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await this.page.screenshot());
    return path;
  }

  /** Disposes of the application and closes the browser. Rejects if a GL object is left, or on any fault not yet seen. */
  close(): Promise<void> {
    this.#closing ??= this.ask("dispose()")
      .then(() => {})
      .finally(() => this.#session.release());
    return this.#closing;
  }

  /** @internal Calls a method of the page's {@link Remote}, given as source, then collects its news. */
  async ask(call: string): Promise<unknown> {
    const result = await this.page.evaluate(`greenroomRemote.${call}`);
    const news = (await this.page.evaluate("greenroomRemote.takeNews()")) as ReturnType<Remote["takeNews"]>;
    for (const name of news.scenes) {
      this.visited.push(name);
      this.#session.onScene?.(name);
    }
    this.#faults.push(...news.faults);
    this.throwFaults();
    return result;
  }

  /** @internal */
  throwFaults(): void {
    const faults = new Set(this.#faults.splice(0));
    if (faults.size > 0) throw new GreenroomError("GAME_FAILED", [...faults].join("\n"));
  }

  async #wait(what: string, test: string, { frames = 1200 }: WaitLimit = {}): Promise<void> {
    let left = checkFrames(frames);
    do {
      if (await this.ask(`stepUntil(${test}, ${Math.min(left, SLICE)})`)) return;
      left -= SLICE;
    } while (left > 0);
    const visited = this.visited.join(", ");
    throw new GreenroomError("WAIT_TIMED_OUT", `${what} did not come in ${frames} frames. Scenes so far: ${visited}.`);
  }
}

function checkFrames(frames: number): number {
  return Number.isInteger(frames) && frames >= 0
    ? frames
    : refuse("A number of frames", frames, "a whole number from 0 up");
}
