import { expect, test } from "vitest";
import { useBrowser } from "./browser.js";

const browser = useBrowser({
  modules: ["engine/core/error.ts"],
  files: { "a.txt": "text", "b.txt": (_, response) => response.writeHead(503).end() },
});

test("modules, arguments and files reach the page", async () => {
  const seen = await browser.run(
    async (kit, url) => [
      typeof kit.GreenroomError,
      await (await fetch(url)).text(),
      (await fetch("b.txt")).status,
      (await fetch("c.txt")).status,
    ],
    "a.txt",
  );
  expect(seen).toEqual(["function", "text", 503, 404]);
  expect(browser.requests).toEqual(["a.txt", "b.txt", "c.txt"]);
});

test("pixels are read from the canvas's top left, leaving bindings as found", async () => {
  const seen = await browser.run((kit) => {
    const gl = kit.canvas(1, 2).getContext("webgl2", { antialias: false });
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, 1, 1, 1);
    gl.clearColor(1, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const bound = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
    return [kit.pixel(gl, 0, 0), kit.pixels(gl), gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) === bound];
  });
  expect(seen).toEqual([[255, 0, 0, 255], [255, 0, 0, 255, 0, 0, 0, 0], true]);
});

test("GL objects are counted until they are deleted or their context is lost", async () => {
  const counts = await browser.run(async (kit) => {
    const gl = kit.canvas().getContext("webgl2");
    gl.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    gl.createTexture();
    gl.deleteBuffer(gl.createBuffer());
    const before = kit.liveGlObjects();
    await kit.loseContext(gl);
    gl.createTexture();
    await kit.restoreContext(gl);
    gl.createVertexArray();
    return [before, kit.liveGlObjects()];
  });
  expect(counts).toEqual([{ texture: 1 }, { vertexArray: 1 }]);
});

test("listeners are listed until they end, in whichever way", async () => {
  const left = await browser.run((kit) => {
    const listener = () => {};
    const abort = new AbortController();
    addEventListener("kept", listener);
    addEventListener("kept", listener);
    kit.canvas().addEventListener("captured", listener, true);
    document.addEventListener("removed", listener);
    document.addEventListener("once", listener, { once: true });
    document.addEventListener("aborted", listener, { signal: abort.signal });
    document.removeEventListener("removed", listener);
    document.dispatchEvent(new Event("once"));
    abort.abort();
    return kit.listeners();
  });
  expect(left).toEqual(["canvas:captured", "window:kept"]);
});

test.for([1, 2, 3])("each test starts clean, with room for its own contexts (%i)", async () => {
  const found = await browser.run((kit) => {
    const start = [kit.state, kit.listeners(), kit.liveGlObjects(), document.body.children.length];
    kit.state = { contexts: Array.from({ length: 6 }, () => kit.canvas(1, 1).getContext("webgl2")) };
    return start;
  });
  expect(found).toEqual([{}, [], {}, 0]);
  expect(await browser.run((kit) => kit.state.contexts.some((gl) => gl.isContextLost()))).toBe(false);
});

test("allocation is measured to within a tenth", async () => {
  // 100 doubles and two headers.
  const known = await browser.allocatedBytes((kit) => {
    const doubles = Array.from({ length: 100 }, (_, i) => i + 0.5);
    return () => {
      kit.state.copy = doubles.slice();
    };
  });
  expect(Math.abs(known - 824)).toBeLessThan(82);
  expect(await browser.allocatedBytes(() => () => {})).toBe(0);
});

const faults = {
  "page error": () => queueMicrotask(() => undefined["page error"]),
  "unhandled rejection": () => void Promise.reject(new Error("unhandled rejection")),
  "GL error": (kit) => kit.canvas().getContext("webgl2").enable(0),
};
for (const [name, raise] of Object.entries(faults)) {
  test.fails(`an unexpected ${name} fails the test`, () => browser.run(raise));
  test(`an expected ${name} does not`, async () => {
    browser.expectError(name);
    await browser.run(raise);
  });
}
test.fails("an expected error that never comes fails the test", () => browser.expectError("never"));
