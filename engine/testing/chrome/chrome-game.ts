import { resolve } from "node:path";
import type { CDPSession, KeyInput, Page } from "puppeteer";
import type { Untyped } from "../../app/host.js";
import type { Point } from "../../core/geometry.js";
import { checkPositive } from "../../core/validate.js";
import { writeWhole } from "../../tooling/write-whole.js";
import { GameDriver } from "../driver.js";
import type { Remote } from "../remote.js";
import type { Finger, MouseButton } from "../types.js";
import { awaitLayout } from "./await-layout.js";
import { type MatchOptions, matchStored } from "./stored-image.js";

/** A game running in headless Chrome, with real input events. A page error or a GL error fails a call too. */
export class ChromeGame<Game = Untyped> extends GameDriver<Game> {
  /** For whatever the driver has no verb for. */
  readonly page: Page;
  /** @internal */
  readonly remote: Remote;
  /** @internal The paths that `screenshot` has written. */
  readonly taken: string[] = [];
  readonly #screenshots: string;
  readonly #baselines: string;
  #session: Promise<CDPSession> | undefined;
  #fingers = 0;

  /** @internal */
  constructor(remote: Remote, page: Page, screenshots: string, baselines: string) {
    super(remote);
    this.page = page;
    this.remote = remote;
    this.#screenshots = screenshots;
    this.#baselines = baselines;
  }

  keyDown(code: string): Promise<void> {
    return this.page.keyboard.down(code as KeyInput);
  }

  keyUp(code: string): Promise<void> {
    return this.page.keyboard.up(code as KeyInput);
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  async mouseMove(x: number, y: number): Promise<void> {
    const at = await this.#toClient(x, y);
    await this.page.mouse.move(at.x, at.y);
  }

  mouseDown(button: MouseButton = "left"): Promise<void> {
    return this.page.mouse.down({ button });
  }

  mouseUp(button: MouseButton = "left"): Promise<void> {
    return this.page.mouse.up({ button });
  }

  async wheel(delta: number): Promise<void> {
    // Chrome divides it by the emulated pixel ratio.
    await this.page.mouse.wheel({ deltaY: delta * (this.page.viewport()?.deviceScaleFactor || 1) });
    await awaitLayout(this.page);
  }

  async touch(x: number, y: number): Promise<Finger> {
    // Puppeteer's touchscreen would round the position to whole CSS pixels.
    this.#session ??= this.page.createCDPSession();
    const session = await this.#session;
    const point = { id: ++this.#fingers, ...(await this.#toClient(x, y)) };
    const send = async (type: "touchStart" | "touchMove" | "touchEnd"): Promise<void> => {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    };
    await send("touchStart");
    return {
      move: async (toX, toY) => {
        Object.assign(point, await this.#toClient(toX, toY));
        await send("touchMove");
        // Chrome hands a finger's moves to the page on its next refresh.
        await awaitLayout(this.page);
      },
      end: () => send("touchEnd"),
    };
  }

  /** Changes the window, which the canvas fills, to this many CSS pixels. */
  async resize(width: number, height: number, pixelRatio?: number): Promise<void> {
    await this.page.setViewport({
      ...this.page.viewport(),
      width: checkPositive("The width", width),
      height: checkPositive("The height", height),
      ...(pixelRatio !== undefined && { deviceScaleFactor: checkPositive("The pixel ratio", pixelRatio) }),
    });
    await awaitLayout(this.page);
    await this.remote.ask("drawLatest", true);
  }

  /** Draws the latest frame if it was passed over. Call it before reading the canvas yourself. Rejects if the context stays lost. */
  draw(): Promise<void> {
    return this.remote.ask("showLatest");
  }

  /** The latest frame as a PNG. */
  async picture(): Promise<Uint8Array> {
    await this.draw();
    return this.page.screenshot();
  }

  /** Writes the latest frame as `<name>.png` in the screenshots folder, and returns its path. */
  async screenshot(name: string): Promise<string> {
    const path = writeWhole(imagePath(this.#screenshots, name), await this.picture());
    this.taken.push(path);
    return path;
  }

  /**
   * Compares the latest frame with `<name>.png` in the baselines folder. If they differ it writes the frame and a diff
   * picture to the screenshots folder, and rejects. A missing baseline is written, except in CI, where it is a failure.
   */
  async matchImage(name: string, options: MatchOptions = {}): Promise<void> {
    const [stored, actual] = [this.#baselines, this.#screenshots].map((folder) => imagePath(folder, name));
    await matchStored(this.page, await this.picture(), stored, actual, options);
  }

  #toClient(x: number, y: number): Promise<Point> {
    return this.evaluate((app, ...at) => app.display.toClient(...at), x, y);
  }
}

function imagePath(folder: string, name: string): string {
  return resolve(folder, `${name.replace(/\.png$/, "")}.png`);
}
