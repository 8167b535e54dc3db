import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OUT, ROOT } from "./files.js";

function play(name, env = {}) {
  const temporary = mkdtempSync(join(tmpdir(), "greenroom-"));
  onTestFinished(() => rmSync(temporary, { recursive: true }));
  const options = { cwd: ROOT, encoding: "utf8", env: { ...process.env, TMPDIR: temporary, ...env }, timeout: 100_000 };
  const run = spawnSync(process.execPath, ["--import", "tsx", "scripts/play.ts", name], options);
  // Puppeteer removes a browser's profile only after that browser has exited.
  return { ...run, profiles: readdirSync(temporary).filter((entry) => entry.startsWith("puppeteer")) };
}

const PROBE = "engine/testing/chrome/fixtures/probe";

test("a clean run prints the scenes, writes screenshots and leaves no browser", () => {
  rmSync(join(OUT, "probe"), { recursive: true, force: true });
  expect(play(PROBE)).toMatchObject({ status: 0, stdout: expect.stringContaining("main -> level"), profiles: [] });
  expect(existsSync(join(OUT, "probe/level.png"))).toBe(true);
});

test("a fault gives a non-zero exit and leaves no browser", () => {
  const expected = { status: 1, stderr: expect.stringContaining("1 buffer"), profiles: [] };
  expect(play(PROBE, { PROBE_LEAK: "1" })).toMatchObject(expected);
});

test("an unknown sample is named", () => {
  expect(play("nothing")).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing") });
});
