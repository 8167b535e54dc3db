import { type Application, Saves, type Slot } from "greenroom-engine";
import type { Journey } from "./game.js";

/** What outlasts the page: an unfinished journey, and the most stars of a finished one. */
export function progressOf(app: Application): Slot<{ journey?: Journey; mostStars: number }> {
  return app.use(Saves).slot("cloudroll/progress", { initial: { mostStars: 0 } });
}
