import type { TestProject } from "vitest/node";
import { launchBrowser } from "../../engine/testing/chrome/launch.js";

declare module "vitest" {
  interface ProvidedContext {
    /** Absent for Firefox, which takes one connection only, so that each test file starts its own. */
    browserEndpoint?: string;
  }
}

/** Starts the one browser that all `*.browser.test.ts` files share. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const browser = await launchBrowser();
  if (!/firefox/i.test(await browser.version())) project.provide("browserEndpoint", browser.wsEndpoint());
  return () => browser.close();
}
