import { imageMeta } from "image-meta";
import { decodeText, isPage } from "../../assets/loader.js";
import { boxesOf, chunksOf, hasRightChecksums, nameAt } from "./image-chunks.js";
import type { ImageSize } from "./image-size.browser.js";
import { checkWhole, holds } from "./whole-image.js";

const DECODED_BY_BROWSERS = ["png", "jpg", "gif", "webp", "avif", "bmp", "ico", "svg"];
const EXIF_ORIENTATION = 0x112;

/** What a browser would make of an image, read from its header. Throws if the file is cut short or damaged. */
export async function imageSize(bytes: Uint8Array<ArrayBuffer>, _url?: string): Promise<ImageSize> {
  checkWhole(bytes);
  const { type = "", width = 0, height = 0, orientation = 1 } = imageMeta(bytes);
  if (!DECODED_BY_BROWSERS.includes(type)) throw new TypeError("not a format that browsers decode");
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // In a browser the decoder finds these.
  const isDamaged =
    (type === "png" && !holds(() => hasRightChecksums(bytes, file))) ||
    (type === "svg" && (!/<\/svg\s*>|<svg\s[^<>]*\/>/.test(decodeText(bytes)) || isPage(bytes)));
  if (isDamaged || !(width > 0 && height > 0)) throw new TypeError(`a damaged ${type} image`);
  // EXIF orientations 5 to 8 lay the picture on its side.
  const isTurned =
    (type === "jpg" && orientation >= 5 && orientation <= 8) ||
    (type === "png" && holds(() => isTurnedPng(file))) ||
    (type === "avif" && isTurnedAvif(file));
  return isTurned ? { width: height, height: width } : { width, height };
}

function isTurnedPng(file: DataView): boolean {
  const chunk = [...chunksOf(file)].find(({ name }) => name === "eXIf" || name === "IDAT");
  if (chunk?.name !== "eXIf") return false;
  const isLittleEndian = nameAt(file, chunk.start)[0] === "I";
  const directory = chunk.start + file.getUint32(chunk.start + 4, isLittleEndian);
  for (let index = 0; index < file.getUint16(directory, isLittleEndian); index++) {
    const at = directory + 2 + 12 * index;
    if (file.getUint16(at, isLittleEndian) !== EXIF_ORIENTATION) continue;
    return [5, 6, 7, 8].includes(file.getUint16(at + 8, isLittleEndian));
  }
  return false;
}

function isTurnedAvif(file: DataView): boolean {
  let [start, end] = [0, file.byteLength];
  for (const name of ["meta", "iprp", "ipco", "irot"]) {
    const box = boxesOf(file, start, end).get(name);
    if (!box) return false;
    // "meta" begins with a version and flags.
    [start, end] = [box.start + (name === "meta" ? 4 : 0), box.end];
  }
  return file.getUint8(start) % 2 === 1;
}
