import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Page } from "puppeteer";
import { GreenroomError } from "../../core/error.js";
import { refuse } from "../../core/validate.js";
import { BASELINE_MARK, markPng } from "../../tooling/picture-marks.js";
import { writeWhole } from "../../tooling/write-whole.js";
import { argumentSource, pageSource } from "./page-source.js";

/** How closely a frame must match a stored image. */
export interface MatchOptions {
  /** By how much, of 255, a channel may differ in a pixel that still counts as equal. Default 2. */
  tolerance?: number;
  /** How many pixels may differ. Default 0. */
  maxPixels?: number;
}

/** @internal */
export async function matchStored(
  page: Page,
  png: Uint8Array,
  stored: string,
  actual: string,
  { tolerance = 2, maxPixels = 0 }: MatchOptions,
): Promise<void> {
  for (const bound of [tolerance, maxPixels]) if (!(bound >= 0)) refuse("A bound of matchImage()", bound, "0 or more");
  // The mark keeps it out of a build, wherever it is stored.
  const write = (path: string, picture: Uint8Array): string => writeWhole(path, markPng(picture, BASELINE_MARK));
  const keepActual = (): string => write(actual.replace(/png$/, "actual.png"), png);
  const isMissing = !existsSync(stored);
  if (isSet("GREENROOM_UPDATE") || (isMissing && !isSet("CI"))) return void write(stored, png);
  if (isMissing) {
    const fix = `Run the test outside CI and commit the file. The frame is ${keepActual()}.`;
    throw new GreenroomError("IMAGE_MISSING", `There is no stored image ${stored}. ${fix}`);
  }

  const images = [await readFile(stored), Buffer.from(png)].map((bytes) => bytes.toString("base64"));
  const source = `${pageSource(compareImages)}(${argumentSource([...images, tolerance])})`;
  const found = (await page.evaluate(source)) as Awaited<ReturnType<typeof compareImages>>;
  if (found && found.count <= maxPixels && found.sizes[0] === found.sizes[1]) return;
  const fix = `The frame is ${keepActual()}. If it is right, run again with GREENROOM_UPDATE=1.`;
  if (!found) throw new GreenroomError("IMAGE_MISMATCH", `${stored} is not a readable image. ${fix}`);
  const diff = write(actual.replace(/png$/, "diff.png"), Buffer.from(found.diff, "base64"));
  const sizes = found.sizes[0] === found.sizes[1] ? "" : ` It is ${found.sizes[0]} and the frame ${found.sizes[1]}.`;
  throw new GreenroomError(
    "IMAGE_MISMATCH",
    `${found.count} pixels differ from ${stored}: see ${diff}.${sizes} ${fix}`,
  );
}

function isSet(variable: string): boolean {
  return !/^(|0|false)$/.test(process.env[variable] ?? "");
}

/** Runs in the page, which has the codecs, so it stands alone. The diff is red where pixels differ, on a faint copy. */
async function compareImages(
  stored: string,
  actual: string,
  tolerance: number,
): Promise<{ count: number; sizes: string[]; diff: string } | undefined> {
  const decode = (base64: string): Promise<ImageBitmap> =>
    createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
  const images = await Promise.all([decode(stored), decode(actual)]).catch(() => undefined);
  if (!images) return undefined;
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(images[0].width, images[1].width);
  canvas.height = Math.max(images[0].height, images[1].height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const [before, after] = images.map((image) => {
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  });
  const { data } = after;
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    let differs = false;
    for (let i = at; i < at + 4; i++) differs ||= Math.abs(data[i] - before.data[i]) > tolerance;
    const faint = 192 + (data[at] + data[at + 1] + data[at + 2]) / 12;
    data.set(differs ? [255, 0, 0, 255] : [faint, faint, faint, 255], at);
    if (differs) count++;
  }
  context.putImageData(after, 0, 0);
  const sizes = images.map(({ width, height }) => `${width}×${height}`);
  return { count, sizes, diff: canvas.toDataURL().split(",")[1] };
}
