import { crossfade, dissolve, fade, iris, pixelate, slide, type Transition, wipe } from "greenroom-engine";
import { choice, dial, type Exhibit, type Setting } from "./exhibit.js";

/** The engine's own seven. */
export function builtIn(): Exhibit[] {
  return [
    exhibit(
      "iris",
      [choice("mode", "open", "close"), dial("center x", 0.5), dial("center y", 0.5), dial("softness", 0.02)],
      (duration, mode, x, y, softness) => iris({ duration, mode, center: { x, y }, softness }),
    ),
    exhibit("crossfade", [], (duration) => crossfade({ duration })),
    exhibit("fade", [choice("color", "black", "white", "crimson", "gold")], (duration, color) =>
      fade({ duration, color }),
    ),
    exhibit(
      "slide",
      [choice("direction", "left", "right", "up", "down"), choice("mode", "push", "cover", "reveal")],
      (duration, direction, mode) => slide({ duration, direction, mode }),
    ),
    exhibit("wipe", [dial("degrees", 0, 0, 345, 15), dial("softness", 0.1)], (duration, degrees, softness) =>
      wipe({ duration, direction: (degrees * Math.PI) / 180, softness }),
    ),
    exhibit("dissolve", [dial("size", 16, 1, 96, 1), dial("softness", 0.1)], (duration, size, softness) =>
      dissolve({ duration, size, softness }),
    ),
    exhibit("pixelate", [dial("size", 24, 2, 96, 2)], (duration, size) => pixelate({ duration, size })),
  ];
}

type Values<Settings extends Setting[]> = { [I in keyof Settings]: Settings[I]["value"] };

/** `make` gets the value of each setting, in order. */
function exhibit<Settings extends Setting[]>(
  name: string,
  settings: [...Settings],
  make: (duration: number, ...values: Values<Settings>) => Transition,
): Exhibit {
  return {
    id: name,
    name,
    credit: "Built in",
    settings,
    make: (duration) => make(duration, ...(settings.map(({ value }) => value) as Values<Settings>)),
  };
}
