import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../engine/core/error.js";
import { ROOT } from "../files.js";

export const SAMPLES = join(ROOT, "samples");

/** A sample's sample.json, with what its folder says. */
export interface Sample {
  name: string;
  title: string;
  description: string;
  controls: string[];
  teaches: string[];
  hasThumbnail: boolean;
}

/** A sample is a folder with a main.ts. */
export function sampleNames(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, "main.ts")));
}

export function readSample(folder: string, name: string): Sample {
  const path = join(folder, name, "sample.json");
  try {
    const json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    const lines = (key: string): string[] => {
      const value = [json[key]].flat();
      if (value.every((line) => typeof line === "string")) return value;
      throw new Error(`"${key}" must be a string or a list of strings`);
    };
    return {
      name,
      title: lines("title").join(" "),
      description: lines("description").join(" "),
      controls: lines("controls"),
      teaches: lines("teaches"),
      hasThumbnail: existsSync(join(folder, name, "thumbnail.png")),
    };
  } catch (cause) {
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
}
