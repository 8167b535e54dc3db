import { afterEach, expect, it, vi } from "vitest";
import { resolveBase, resolveUrl } from "./url.js";

afterEach(() => vi.unstubAllGlobals());

const PAGE = "https://games.test/play/index.html?level=2";

it.each([
  [undefined, undefined, "./my art/ship.png", "./my art/ship.png"],
  [undefined, "assets", "ship.png", "assets/ship.png"],
  [undefined, "../assets/", "../../ship.png?to=a/../b", "../../ship.png?to=a/../b"],
  [undefined, "/srv/game", "./ship.png", "/srv/game/ship.png"],
  [undefined, "assets", "/ship.png", "/ship.png"],
  [undefined, "assets", "https://cdn.test/ship.png", "https://cdn.test/ship.png"],
  [undefined, "https://cdn.test/v1.2", "ship.png", "https://cdn.test/v1.2/ship.png"],
  [undefined, "https://cdn.test", "ship.png", "https://cdn.test/ship.png"],
  [undefined, new URL("file:///game/main.js"), "ship.png", "file:///game/ship.png"],
  [PAGE, undefined, "ship.png", "https://games.test/play/ship.png"],
  [PAGE, PAGE, "ship.png", "https://games.test/play/ship.png"],
  [PAGE, "assets", "ship.png", "https://games.test/play/assets/ship.png"],
  [PAGE, ".", "ship.png", "https://games.test/play/ship.png"],
  [PAGE, "/assets", "a\\ship.png", "https://games.test/assets/a/ship.png"],
  [PAGE, "assets", "data:,a/../b", "data:,a/../b"],
  ["about:blank", undefined, "ship.png", "ship.png"],
])("on page %s with baseUrl %s, %s is %s", (baseURI, baseUrl, url, expected) => {
  vi.stubGlobal("document", baseURI && { baseURI });
  expect(resolveUrl(url, resolveBase(baseUrl))).toBe(expected);
});
