import type { Untyped } from "../../app/host.js";
import { launchBrowser } from "../../tooling/launch-browser.js";
import { entryPath } from "../../tooling/paths.js";
import { replay } from "../chrome/open-game.js";
import { openPage, type PageOptions } from "../chrome/open-page.js";
import type { FirstScene } from "../types.js";
import { exploreIn } from "./explore-in.js";
import type { Exploration, ExploreOptions } from "./types.js";

/** Like `explore` of `greenroom-engine/testing`, in headless Chrome. It draws too, so a GL error is a fault. */
export async function explore<Game = Untyped>(
  entry: string | URL,
  options?: ExploreOptions & Omit<PageOptions, "entry" | "drawEvery"> & FirstScene<NoInfer<Game>>,
): Promise<Exploration> {
  const given = (options ?? {}) as ExploreOptions & Partial<PageOptions>;
  // Small, since pictures are drawn in software and nobody looks at them.
  const { assets, viewport = { width: 320, height: 180 } } = given;
  const path = entryPath(entry);
  const browser = given.browser ?? (await launchBrowser());
  const place = { assets, viewport, browser };
  try {
    return await exploreIn(
      {
        open: async () => (await openPage({ ...place, entry: path })).remote,
        replay: (recording) => replay(path, recording, place),
        reloads: true,
        drawEvery: 0,
      },
      given,
    );
  } finally {
    if (!given.browser) await browser.close();
  }
}
