import type { Plugin } from "vite";
import { PAGE_SIDE } from "./hot-modules.js";

const GUARD = "/@greenroom/guard.js";
/** The engine is loaded only at an error, since a page may have no game. */
const SOURCE = `const tell = ({ error }) => error && import("${PAGE_SIDE}").then((page) => page.failStart(import.meta.hot, error));
addEventListener("error", tell);
addEventListener("load", () => removeEventListener("error", tell));`;

/**
 * A page whose modules fail as it loads never reaches the code that takes updates, so Vite would leave it blank through
 * every save. This shows the error, and loads the page again at the next one.
 */
export function startGuard(): Plugin {
  return {
    name: "greenroom:start-guard",
    apply: "serve",
    resolveId: (specifier) => (specifier === GUARD ? GUARD : undefined),
    load: (id) => (id === GUARD ? SOURCE : undefined),
    transformIndexHtml: { order: "pre", handler: () => [{ tag: "script", attrs: { type: "module", src: GUARD } }] },
  };
}
