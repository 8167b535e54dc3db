import { imageMeta } from "image-meta";
import { isPage, textOf } from "../../assets/loader.js";
import { boxesOf, isTurnedAvif, isTurnedPng, isWholePng } from "./image-chunks.js";
// This import is also what brings that file into the built package.
import type { ImageSize } from "./image-size.browser.js";

/** What a browser would make of an image, read from its header. Throws if the file is cut short or damaged. */
export async function imageSize(bytes: Uint8Array<ArrayBuffer>): Promise<ImageSize> {
  const { type, width = 0, height = 0, orientation = 1, pages } = imageMeta(bytes);
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checks: Record<string, () => boolean> = {
    png: () => isWholePng(bytes, file),
    jpg: () => isWholeJpeg(bytes, file),
    // Frames are counted on reaching the trailer.
    gif: () => !!pages,
    webp: () => file.getUint32(4, true) + 8 <= bytes.length,
    avif: () => boxesOf(file, 0, bytes.length).has("mdat"),
    bmp: () => isWholeBmp(file, width, height),
    ico: () => isWholeIcon(file),
    svg: () => /<\/svg\s*>|<svg\s[^<>]*\/>/.test(textOf(bytes)) && !isPage(bytes),
  };
  const isWhole = checks[type ?? ""];
  if (!isWhole) throw new TypeError("not a format that browsers decode");
  if (!(width > 0 && height > 0 && holds(isWhole))) throw new TypeError(`a damaged or incomplete ${type} image`);
  // EXIF orientations 5 to 8 lay the picture on its side.
  const isTurned =
    (type === "jpg" && orientation >= 5 && orientation <= 8) ||
    (type === "png" && holds(() => isTurnedPng(file))) ||
    (type === "avif" && isTurnedAvif(file));
  return isTurned ? { width: height, height: width } : { width, height };
}

/** A check that reads past the end of the file has failed. */
function holds(check: () => boolean): boolean {
  try {
    return check();
  } catch {
    return false;
  }
}

/** Steps over segments, since a thumbnail inside one has an end marker of its own. */
function isWholeJpeg(bytes: Uint8Array, file: DataView): boolean {
  const [START_OF_SCAN, END_OF_IMAGE] = [0xda, 0xd9];
  let hasPixels = false;
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = file.getUint8(at + 1);
    if (marker === END_OF_IMAGE) return hasPixels;
    hasPixels ||= marker === START_OF_SCAN;
    // Stuffed bytes, padding and restart markers have no length.
    if (marker >= 0xc0 && marker < 0xff && (marker & 0xf8) !== 0xd0) at += 1 + file.getUint16(at + 2);
  }
  return false;
}

function isWholeBmp(file: DataView, width: number, height: number): boolean {
  const hasOldHeader = file.getUint32(14, true) === 12;
  const bitsAPixel = file.getUint16(hasOldHeader ? 24 : 28, true);
  const isRunLength = !hasOldHeader && [1, 2].includes(file.getUint32(30, true));
  const size = isRunLength ? file.getUint32(34, true) : Math.ceil((width * bitsAPixel) / 32) * 4 * height;
  return file.getUint32(10, true) + size <= file.byteLength;
}

function isWholeIcon(file: DataView): boolean {
  const entries = Array.from({ length: file.getUint16(4, true) }, (_, index) => 6 + 16 * index);
  return entries.every((at) => file.getUint32(at + 8, true) + file.getUint32(at + 12, true) <= file.byteLength);
}
