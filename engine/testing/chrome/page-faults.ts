import type { ConsoleMessage, Page } from "puppeteer";
import { stackOf } from "../places/stacks.js";
import type { Fault } from "../protocol.js";
import { isCutLoad } from "../runner/cut-load.js";
import { awaitLayout } from "./await-layout.js";

/** How Chrome and its GPU process begin what they log of a GL error. */
const GL_NOTE = /^(?:WebGL: |\[\S+\]\s*)?(?:GL_)?(INVALID_\w+|OUT_OF_MEMORY)\s*: (.*)/s;

/** Puppeteer leaves the first lines of a stack in the message, if it has calls that are built in or awaited. */
const STRAY_FRAME = /\n(.*(?:\(<anonymous>\)|\(index \d+\)|:\d+:\d+\)?))$/gm;

interface Note {
  error: string;
  reason: string;
}

/** What the browser itself tells of a page: uncaught errors, and its reasons for GL errors. */
export class PageFaults {
  readonly #page: Page;
  readonly #errors: Fault[] = [];
  readonly #notes: Note[] = [];

  constructor(page: Page) {
    this.#page = page;
    page.on("pageerror", (error) => isCutLoad(error) || this.#errors.push(faultOf(error)));
    page.on("console", (message) => this.#hear(message));
  }

  /** The page's errors since the last call, then the runner's `faults`, with the browser's reasons added. */
  async join(faults: Fault[]): Promise<Fault[]> {
    // The GPU process logs a moment after its error can be read.
    if (faults.some(({ text }) => text.startsWith("GL error"))) await awaitLayout(this.#page);
    const notes = this.#notes.splice(0);
    return [...this.#errors.splice(0), ...faults.map((fault) => explain(fault, notes))];
  }

  #hear(message: ConsoleMessage): void {
    const [, error, reason] = GL_NOTE.exec(message.text()) ?? [];
    if (error) this.#notes.push({ error, reason: reason.trim() });
  }
}

/** Adds the browser's reason to a GL error. The reason names a method, which finds the call if that is not known. */
function explain({ calls = [], ...fault }: Fault, notes: Note[]): Fault {
  const fitting = notes.filter(({ error }) => fault.text.startsWith(`GL error ${error} `));
  const known = / from (\w+)\(\) /.exec(fault.text)?.[1];
  const note = fitting.find((other) => known && isAbout(other, known)) ?? fitting[0];
  if (!note) return fault;
  const named = calls.filter(({ kind }) => isAbout(note, kind));
  const stacks = [...new Set(named.map(({ stack }) => stack))];
  const text = named.length > 0 ? fault.text.replace(note.error, `$& from ${named[0].kind}()`) : fault.text;
  const doubt = stacks.length > 1 ? " It is one of these calls." : "";
  return { text: `${text}${doubt} The browser says: ${note.reason}`, stack: fault.stack ?? stacks.join("\n") };
}

/** The GPU process gives `drawArrays` as `glDrawArrays`, and some with a suffix. */
function isAbout({ reason }: Note, method: string): boolean {
  return new RegExp(`^(gl)?${method}(Robust)?(ANGLE|EXT|OES)?:`, "i").test(reason);
}

function faultOf(error: unknown): Fault {
  const frames = [...`${error}`.matchAll(STRAY_FRAME)].map(([, frame]) => `\n    at ${frame}`);
  return { text: `Page error: ${error}`.replace(STRAY_FRAME, ""), stack: stackOf(error) + frames.join("") };
}
