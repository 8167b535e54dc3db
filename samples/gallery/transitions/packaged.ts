import entries from "gl-transitions";
import { type GlTransitionParam, type Gpu, glTransition } from "greenroom-engine";
import { paint } from "../paint.js";
import { type Dial, dial, type Exhibit, type Flag, type Setting } from "./exhibit.js";

type Entry = (typeof entries)[number];
type Params = Record<string, GlTransitionParam>;

/** The package gives no ranges. These would be guessed badly from their defaults. */
const RANGES: Record<string, [min: number, max: number]> = {
  "Box.rectIn": [0, 1],
  "Box.location": [0, 4],
  "Mosaic.endx": [-4, 4],
  "Rolls.type": [0, 3],
  "Slides.type": [0, 8],
  "angular.startingAngle": [0, 360],
};

/** Every shader of the gl-transitions package, in alphabetical order. */
export function packaged(gpu: Gpu): Exhibit[] {
  const swirl = paint(gpu, "swirl", 256, (x, y) => {
    const level = 0.65 * Math.hypot(x, y * 0.6) + 0.12 * (1 + Math.sin(5 * Math.atan2(y, x) + 9 * Math.hypot(x, y)));
    return [level, level, level, 1];
  });
  const textures: Record<string, Params> = { luma: { luma: swirl }, displacement: { displacementMap: swirl } };
  return [...entries]
    .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))
    .map((entry) => exhibit(entry, textures[entry.name]));
}

function exhibit(entry: Entry, textures: Params = {}): Exhibit {
  // The metadata leaves out this one parameter, which the shader's source declares.
  const defaults = entry.name === "burn" ? { color: [0.9, 0.4, 0.2] } : entry.defaultParams;
  const uniforms = Object.entries(defaults).map(([key, value]) => ({ key, parts: partsOf(entry, key, value) }));
  return {
    id: `gl:${entry.name}`,
    name: entry.name,
    credit: `gl-transitions, ${entry.license}. By ${entry.author.replace(/\s*[<(].*/, "")}`,
    settings: uniforms.flatMap(({ parts }): Setting | Setting[] => parts),
    make(duration) {
      const params = { ...textures };
      for (const { key, parts } of uniforms) {
        params[key] = Array.isArray(parts) ? parts.map(({ value }) => value) : parts.value;
      }
      return glTransition(entry, { duration, params });
    },
  };
}

/** One setting for a number or a boolean, and one for each component of a vector. */
function partsOf(entry: Entry, key: string, value: number | boolean | number[]): Flag | Dial | Dial[] {
  if (typeof value === "boolean") return { kind: "flag", name: key, value };
  const isWhole = entry.paramsTypes[key]?.startsWith("i");
  const [min, max] = RANGES[`${entry.name}.${key}`] ?? guessRange(key, [value].flat(), isWhole);
  const part = (name: string, start: number): Dial => dial(name, start, min, max, isWhole ? 1 : undefined);
  if (typeof value === "number") return part(key, value);
  return value.map((component, i) => part(`${key} ${(value.length > 2 ? "rgba" : "xy")[i]}`, component));
}

function guessRange(key: string, defaults: number[], isWhole: boolean): [min: number, max: number] {
  const largest = Math.max(...defaults.map(Math.abs));
  if (key === "direction") return [-1, 1];
  if (defaults.length > 2 || /center/.test(key) || !largest) return [0, 1];
  // Round, and at least twice the default.
  const max = [0.005, 0.02, 0.05, 0.1, 0.5, 1, 2, 5, 10, 20, 50, 100, 250].find((end) => end >= 2 * largest) ?? 500;
  if (defaults.some((value) => value < 0)) return [-max, max];
  return [isWhole ? 1 : 0, max];
}
