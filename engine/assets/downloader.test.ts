import { getEventListeners } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Downloader } from "./downloader.js";
import { Trickle } from "./fixtures/site.js";

const never = () => new Promise(() => {});

describe("on a fake clock", () => {
  let abort = new AbortController();
  beforeEach(() => {
    vi.useFakeTimers();
    abort = new AbortController();
  });
  afterEach(() => {
    // No timer or listener outlives its request.
    const left = [vi.getTimerCount(), getEventListeners(abort.signal, "abort")];
    vi.useRealTimers();
    vi.unstubAllGlobals();
    expect(left).toEqual([0, []]);
  });

  function start(downloader, url = "a") {
    const state = { outcome: "pending" };
    downloader
      .download(url, abort.signal, () => {})
      .then(
        ({ bytes }) => Object.assign(state, { outcome: bytes.length }),
        (error) => Object.assign(state, { outcome: error.code, error }),
      );
    return state;
  }

  it("ends a stalled request by time-out, even if fetch ignores its signal", async () => {
    const fetch = vi.fn(never);
    const state = start(new Downloader({ fetch }));
    await vi.advanceTimersByTimeAsync(29_999);
    expect(state.outcome).toBe("pending");
    await vi.advanceTimersByTimeAsync(1);
    expect(state.outcome).toBe("ASSET_TIMEOUT");
    expect(fetch.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true]);
  });

  it("counts the time-out from the last byte", async () => {
    const file = new Trickle();
    const state = start(new Downloader({ fetch: file.answer, timeout: 10 }));
    for (let i = 0; i < 5; i++) {
      await vi.advanceTimersByTimeAsync(9000);
      file.send(1);
    }
    await vi.advanceTimersByTimeAsync(9999);
    expect(state.outcome).toBe("pending");
    await vi.advanceTimersByTimeAsync(1);
    expect([state.outcome, file.isCancelled]).toEqual(["ASSET_TIMEOUT", true]);
  });

  it("does not time out a request that waits behind moving ones for a connection", async () => {
    const files = Array.from({ length: 6 }, () => new Trickle());
    const downloader = new Downloader({ fetch: (url) => files[url]?.answer() ?? never(), timeout: 10 });
    const states = [..."0123456"].map((url) => start(downloader, url));
    for (let i = 0; i < 5; i++) {
      await vi.advanceTimersByTimeAsync(9000);
      for (const file of files) file.send(1);
    }
    for (const file of files) file.end();
    await vi.advanceTimersByTimeAsync(9000);
    expect(states.map((state) => state.outcome)).toEqual([5, 5, 5, 5, 5, 5, "pending"]);
    await vi.advanceTimersByTimeAsync(1000);
    expect(states[6].outcome).toBe("ASSET_TIMEOUT");
  });

  it.each([
    [[503, "offline", 200], 2, 3],
    [[500, 502, 503, 200], "ASSET_UNAVAILABLE", 3],
    [[404, 200], "ASSET_NOT_FOUND", 1],
    [[403, 200], "ASSET_UNAVAILABLE", 1],
  ])("retries only network errors and 5xx, twice: %j", async (answers, outcome, calls) => {
    const fetch = vi.fn(() => {
      const status = answers[fetch.mock.calls.length - 1];
      if (status === "offline") throw new TypeError("Failed to fetch");
      return new Response("ok", { status });
    });
    const state = start(new Downloader({ fetch }));
    await vi.advanceTimersByTimeAsync(1000);
    expect([state.outcome, fetch.mock.calls.length]).toEqual([outcome, calls]);
  });

  it.each([never, () => new Response("", { status: 500 })])("ends by abort, also between attempts", async (answer) => {
    const fetch = vi.fn(answer);
    const state = start(new Downloader({ fetch, timeout: Infinity }));
    await vi.advanceTimersByTimeAsync(50);
    abort.abort({ code: "CANCELLED" });
    await vi.advanceTimersByTimeAsync(0);
    expect([state.outcome, fetch.mock.calls.length]).toEqual(["CANCELLED", 1]);
  });

  it("looks the global fetch up at the call, and calls it as a plain function", async () => {
    const downloader = new Downloader({});
    const fetch = vi.fn(() => new Response("abc"));
    vi.stubGlobal("fetch", fetch);
    const state = start(downloader);
    await vi.advanceTimersByTimeAsync(0);
    expect([state.outcome, fetch.mock.contexts]).toEqual([3, [undefined]]);
  });
});

it("starts again when a real connection breaks half way", async () => {
  let requests = 0;
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-length": 6 });
    response.write("abc", () => (requests++ ? response.end("def") : response.destroy()));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const url = `http://127.0.0.1:${server.address().port}/`;
    const { bytes } = await new Downloader({}).download(url, new AbortController().signal, () => {});
    expect([Buffer.from(bytes).toString(), requests]).toEqual(["abcdef", 2]);
  } finally {
    server.close().closeAllConnections();
  }
});

it.each([{ timeout: 0 }, { timeout: Number.NaN }, { retries: -1 }, { retries: Infinity }])("refuses %o", (options) => {
  expect(() => new Downloader(options)).toThrow(expect.objectContaining({ code: "BAD_ARGUMENT" }));
});

it("reads a hand-made response that has no stream and no headers", async () => {
  const fetch = () => ({ ok: true, status: 200, arrayBuffer: async () => Uint8Array.of(1, 2).buffer });
  const { bytes } = await new Downloader({ fetch }).download("a", new AbortController().signal, () => {});
  expect([...bytes]).toEqual([1, 2]);
});
