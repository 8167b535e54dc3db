import type { ConsoleMessage, Page } from "puppeteer";
import { stackOf } from "../places/stacks.js";
import type { Fault } from "../protocol.js";
import { awaitLayout } from "./await-layout.js";

/** How Chrome and its GPU process begin what they log of a GL error. */
const GL_NOTE = /^(?:WebGL: |\[\S+\]\s*)?(?:GL_)?(INVALID_\w+|OUT_OF_MEMORY)\s*: (.*)/s;

/** Puppeteer leaves the first lines of a stack in the message, if it has calls that are built in or awaited. */
const STRAY_FRAME = /\n(.*(?:\(<anonymous>\)|\(index \d+\)|:\d+:\d+\)?))$/gm;

/** What the browser itself tells of a page: uncaught errors, and its reasons for GL errors. */
export class PageFaults {
  readonly #page: Page;
  readonly #errors: Fault[] = [];
  readonly #notes: { error: string; reason: string; stack: string }[] = [];

  constructor(page: Page) {
    this.#page = page;
    page.on("pageerror", (error) => this.#errors.push(faultOf(error)));
    page.on("console", (message) => this.#hear(message));
  }

  /** The page's errors since the last call, then the runner's `faults`, with the browser's reasons added. */
  async join(faults: Fault[]): Promise<Fault[]> {
    // The GPU process logs a moment after its error can be read.
    if (faults.some(({ text }) => text.startsWith("GL error"))) await awaitLayout(this.#page);
    const notes = this.#notes.splice(0);
    const explained = faults.map((fault) => {
      const fitting = notes.filter(({ error }) => fault.text.startsWith(`GL error ${error} `));
      const call = / from (\w+)\(\) /.exec(fault.text)?.[1].toLowerCase() ?? "";
      const note = fitting.find(({ reason }) => reason.toLowerCase().includes(call)) ?? fitting[0];
      return note
        ? { text: `${fault.text} The browser says: ${note.reason}`, stack: fault.stack ?? note.stack }
        : fault;
    });
    return [...this.#errors.splice(0), ...explained];
  }

  #hear(message: ConsoleMessage): void {
    const [, error, reason] = GL_NOTE.exec(message.text()) ?? [];
    if (!error) return;
    const frames = message.stackTrace().map(({ url, lineNumber = 0, columnNumber = 0 }) => {
      return `    at ${url}:${lineNumber + 1}:${columnNumber + 1}`;
    });
    this.#notes.push({ error, reason: reason.trim(), stack: frames.join("\n") });
  }
}

function faultOf(error: unknown): Fault {
  const frames = [...`${error}`.matchAll(STRAY_FRAME)].map(([, frame]) => `\n    at ${frame}`);
  return { text: `Page error: ${error}`.replace(STRAY_FRAME, ""), stack: stackOf(error) + frames.join("") };
}
