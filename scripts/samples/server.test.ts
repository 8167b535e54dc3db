import { once } from "node:events";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { writeText } from "../files.js";
import { serveSamples } from "./server.js";

const top = await mkdtemp(join(tmpdir(), "greenroom é "));
const about = { title: "<b>One", description: "d", controls: "c", teaches: ["t"] };
const files = {
  "private.txt": "private",
  "samples/one/main.ts": 'export default () => "the game" as string;',
  "samples/one/sample.json": `\uFEFF${JSON.stringify(about)}`,
  "samples/one/assets/é a.svg": "<svg/>",
  "samples/one/.env": "private",
  "samples/broken/main.ts": "export default {",
  "samples/broken/sample.json": JSON.stringify(about),
};
for (const [path, text] of Object.entries(files)) await writeText(join(top, path), text);
await symlink(join(top, "private.txt"), join(top, "samples/one/link.txt"));
const server = await serveSamples(join(top, "samples"), 0);
afterAll(async () => {
  await server.close();
  await rm(top, { recursive: true });
});

const text = async (path) => (await fetch(server.url + path)).text();

test("the index links each sample, and its words stay text", async () => {
  const page = await text("");
  expect(page).toContain('href="one/"');
  expect(page).toContain("&#60;b&#62;One");
  expect(page + (await text("one/"))).not.toContain("<b>");
});

test("a sample has a page, a script and assets relative to its folder", async () => {
  expect((await fetch(`${server.url}one`)).url).toBe(`${server.url}one/`);
  expect(await text("one/@greenroom/game.js")).toContain('"the game"');
  expect((await fetch(`${server.url}one/assets/é a.svg`)).headers.get("Content-Type")).toBe("image/svg+xml");
});

test("a sample's page links back to the list", async () => {
  const [, href] = /<nav><a href="(.*?)"/.exec(await text("one/"));
  expect(new URL(href, `${server.url}one/`).href).toBe(server.url);
});

test("a build error goes to the sample's page", async () => {
  await text("broken/");
  const news = new WebSocket(`${server.url}broken/@greenroom/news`, { origin: new URL(server.url).origin });
  expect(`${await once(news, "message")}`).toMatch(/"error":.*main\.ts:1/);
  news.close();
});

test.for(["private.txt", "one/..%2F..%2Fprivate.txt", "one/link.txt", "one/.env", "one/assets", "one/%00"])(
  "%s is not served",
  async (path) => {
    expect((await fetch(server.url + path)).status).toBe(404);
  },
);

test("a malformed URL and a foreign host name are refused", async () => {
  expect((await fetch(`${server.url}%`)).status).toBe(400);
  const response = await new Promise((resolve) => get(server.url, { headers: { Host: "other.test" } }, resolve));
  expect(response.resume().statusCode).toBe(400);
});
