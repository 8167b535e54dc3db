/**
 * The harness for `*.browser.test.ts` files. Tests run in Node and drive one page a file in a shared headless browser.
 *
 *     const browser = useBrowser({
 *       modules: ["engine/index.ts", "engine/gl/device.ts"],       // from the repository's top; exports land on `kit`
 *       files: { "a.png": bytes, "a.json": "{}", "slow.png": (request, response) => {} },   // anything else is a 404
 *     });
 *
 *     test("clears to red", async () => {
 *       const colour = await browser.run((kit, red) => {           // runs in the page: it cannot see this file's
 *         const gl = kit.canvas(64, 64).getContext("webgl2");      // variables or imports, so pass them as arguments
 *         gl.clearColor(red, 0, 0, 1);
 *         gl.clear(gl.COLOR_BUFFER_BIT);
 *         return kit.pixel(gl, 0, 0);
 *       }, 1);
 *       expect(colour).toEqual([255, 0, 0, 255]);
 *     });
 *
 * `PageHelpers` in page-kit.ts lists the rest of `kit`, and `TestBrowser` below the rest of `browser`. Arguments and
 * results travel as JSON, with typed arrays and errors in a result turned into arrays and objects. A page error, an
 * unhandled rejection or a GL error fails the test unless it calls `browser.expectError(pattern)`. When a test ends,
 * its elements, contexts, listeners, observers, animation frames and `kit.state` are dropped and the viewport is put back.
 */
import type { IncomingMessage, ServerResponse } from "node:http";
import { build } from "esbuild";
import { type Browser, type BrowserContext, type CDPSession, connect, type Page } from "puppeteer";
import { afterAll, afterEach, beforeAll, beforeEach, inject, type TestContext } from "vitest";
import { argumentSource, pageSource } from "../../engine/testing/chrome/page-source.js";
import { type LocalServer, serve } from "../../engine/tooling/server.js";
import { ROOT } from "../files.js";
import { FROM_SOURCE } from "../source-bundle.js";
import { type AllocationOptions, measureAllocation } from "./allocation.js";
import type {} from "./global-setup.js";
import { launchTestBrowser } from "./launch.js";
import type { PageHelpers } from "./page-kit.js";

export type ServedFile = Uint8Array | string | ((request: IncomingMessage, response: ServerResponse) => unknown);

type OtherBrowser = "Firefox" | "WebKit";

export interface BrowserOptions {
  modules?: string[];
  /** Read at each request, so a test may change it. */
  files?: Record<string, ServedFile>;
}

export interface TestBrowser<Kit> {
  /** For real input and viewport changes. The viewport starts as 800×600 at a pixel ratio of 1. */
  readonly page: Page;
  /** What this test has requested so far, such as `["a.png"]`. */
  readonly requests: string[];
  run<Args extends unknown[], Result>(fn: (kit: Kit, ...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  /** Bytes allocated by one call of the function that `setUp` returns: `allocatedBytes((kit) => () => step())`. */
  allocatedBytes(setUp: (kit: Kit) => (() => unknown) | Promise<() => unknown>, o?: AllocationOptions): Promise<number>;
  /** Chrome's DevTools protocol. In other browsers, this and `allocatedBytes` skip the rest of the test. */
  devTools(): Promise<CDPSession>;
  is(name: OtherBrowser): boolean;
  /** Only for what that browser or its driver cannot do. The report shows the reason. */
  skipIn(name: OtherBrowser, reason: string): void;
  /** This test must raise a page error, unhandled rejection or GL error ("GL error INVALID_ENUM") that matches. */
  expectError(pattern: RegExp | string): void;
}

const VIEWPORT = { width: 800, height: 600, deviceScaleFactor: 1 };
/** Firefox reports as page errors the console notes of its own parsers and loaders, although nothing was thrown. */
const FIREFOX_NOTES =
  /^Error: (XML Parsing Error|downloadable font|Image corrupt or truncated|Loading module from|Content-Security-Policy)/;
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>body { margin: 0 } canvas { display: block }</style><script type="module" src="/kit.js"></script>`;

/** Call it once, at the top of a test file. */
export function useBrowser<Exports = typeof import("../../engine/index.js")>({
  modules = [],
  files = {},
}: BrowserOptions = {}): TestBrowser<Exports & PageHelpers> {
  const endpoint = inject("browserEndpoint");
  const requests: string[] = [];
  const errors: string[] = [];
  const expected: (RegExp | string)[] = [];
  let browser: Browser | undefined;
  let context: BrowserContext | undefined;
  let server: LocalServer | undefined;
  let page: Page;
  let running: TestContext;
  let version = "";

  const is = (name: string): boolean => version.toLowerCase().includes(name.toLowerCase());
  const skipIn = (name: string, reason: string): void => running.skip(is(name), `Not in ${name}: ${reason}`);
  const devTools = (): Promise<CDPSession> => {
    for (const name of ["Firefox", "WebKit"]) skipIn(name, "it has no DevTools protocol");
    return page.createCDPSession();
  };

  beforeAll(async () => {
    const script = await bundleKit(modules);
    server = await serve(async (path, request, response) => {
      if (path === "/") return void response.setHeader("Content-Type", "text/html").end(PAGE);
      if (path === "/kit.js") return void response.setHeader("Content-Type", "text/javascript").end(script);
      requests.push(path.slice(1));
      const file = files[path.slice(1)];
      if (typeof file === "function") await file(request, response);
      else response.writeHead(file === undefined ? 404 : 200, contentType(path)).end(file);
    });
    browser = await (endpoint ? connect({ browserWSEndpoint: endpoint }) : launchTestBrowser());
    version = await browser.version();
    // A context is a window of its own, so the page keeps its focus and frames while other files run.
    context = await browser.createBrowserContext();
    page = await context.newPage();
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => FIREFOX_NOTES.test(String(error)) || errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "log" || message.text().includes("GL_")) console.log(`[page] ${message.text()}`);
    });
    await page.setViewport(VIEWPORT);
    await page.goto(server.url);
    requests.length = 0;
    if (errors.length > 0) throw new Error(`The modules failed to load: ${errors.join("\n")}`);
  });

  beforeEach((test) => {
    running = test;
  });

  afterEach(async () => {
    const glErrors = (await page.evaluate("harness.endTest()")) as string[];
    if (JSON.stringify(page.viewport()) !== JSON.stringify(VIEWPORT)) await page.setViewport(VIEWPORT);
    requests.length = 0;
    judge([...errors.splice(0), ...glErrors.map((name) => `GL error ${name}`)], expected.splice(0));
  });

  afterAll(async () => {
    await context?.close();
    await (endpoint ? browser?.disconnect() : browser?.close());
    await server?.close();
  });

  return {
    get page(): Page {
      return page;
    },
    requests,
    run(fn, ...args) {
      return page.evaluate(`harness.run(${pageSource(fn)}, [${argumentSource(args)}])`) as never;
    },
    async allocatedBytes(setUp, options) {
      const session = await devTools();
      try {
        const subject = await page.evaluateHandle(`${pageSource(setUp)}(harness.kit)`);
        return await measureAllocation(page, session, subject, options);
      } finally {
        await session.detach();
      }
    },
    devTools,
    is,
    skipIn,
    expectError: (pattern) => void expected.push(pattern),
  };
}

async function bundleKit(modules: string[]): Promise<string> {
  const contents = [
    'import { createHarness } from "./scripts/test/page-kit.js";',
    ...modules.map((path, i) => `import * as module${i} from ${JSON.stringify(`./${path}`)};`),
    "globalThis.harness = createHarness();",
    `Object.assign(harness.kit, ${modules.map((_, i) => `module${i}`)});`,
  ].join("\n");
  return (await build({ ...FROM_SOURCE, stdin: { contents, resolveDir: ROOT } })).outputFiles[0].text;
}

function contentType(path: string): Record<string, string> {
  // Browsers sniff the formats that are not text.
  if (path.endsWith(".svg")) return { "Content-Type": "image/svg+xml" };
  return path.endsWith(".js") ? { "Content-Type": "text/javascript" } : {};
}

function judge(errors: string[], expected: (RegExp | string)[]): void {
  const matches = (error: string, pattern: RegExp | string): boolean =>
    typeof pattern === "string" ? error.includes(pattern) : pattern.test(error);
  const faults = [
    ...errors.filter((error) => !expected.some((pattern) => matches(error, pattern))).map((e) => `In the page: ${e}`),
    ...expected.filter((p) => !errors.some((error) => matches(error, p))).map((p) => `No error matched ${p}`),
  ];
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
