import type { Page } from "puppeteer";

/** The canvas learns its size when the page is laid out. */
export async function awaitLayout(page: Page): Promise<void> {
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
}
