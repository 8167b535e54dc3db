import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atExit } from "./at-exit.js";

/**
 * Calls `launch` with a new folder for the browser's profile. The browser and that folder end with this process, even
 * if it is killed: a second process then clears them away, which learns of that from the closing of its input.
 */
export async function launchTethered<Launched>(launch: (profile: string) => Promise<Launched>): Promise<Launched> {
  const profile = mkdtempSync(join(tmpdir(), "greenroom-browser-"));
  const watching = `let pid = "";
process.stdin.on("data", (text) => (pid += text)).on("close", () => (${clearAway})(process.argv[1], Number(pid)));`;
  // Detached, so that a signal to the whole group spares it.
  const watchdog = spawn(process.execPath, ["-e", watching, profile], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  watchdog.unref();
  watchdog.stdin.on("error", () => {});

  let browser: ChildProcess | undefined;
  const end = atExit(() => {
    clearAway(profile, browser?.pid);
    watchdog.kill();
  });
  // Puppeteer tells of its process only once that has started up, which takes seconds.
  const onChild = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!child.spawnargs.some((arg) => arg.endsWith(profile))) return;
      browser = child.once("exit", end);
      watchdog.stdin.write(`${child.pid}`);
    });
  };
  subscribe("child_process", onChild);
  try {
    return await launch(profile);
  } catch (error) {
    end();
    throw error;
  } finally {
    unsubscribe("child_process", onChild);
  }
}

/** Kills a browser with all its processes, and removes its files. It also runs in the watchdog, so it stands alone. */
function clearAway(profile: string, pid: number | undefined): void {
  const fs = process.getBuiltinModule("node:fs");
  const path = process.getBuiltinModule("node:path");
  const folders = [profile];
  try {
    // Puppeteer makes it the leader of a group. On Windows its children end with it.
    if (pid) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
  try {
    // Chrome keeps this socket in a temporary folder of its own.
    folders.push(path.dirname(fs.readlinkSync(path.join(profile, "SingletonSocket"))));
  } catch {
    // It has removed both, or made neither.
  }
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
