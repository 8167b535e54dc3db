import { imageMeta } from "image-meta";
import { textOf } from "../../assets/loader.js";

/** What a browser would make of an image, read from its header. Throws if the file is cut short or damaged. */
export async function imageSize(bytes: Uint8Array<ArrayBuffer>): Promise<{ width: number; height: number }> {
  const { type, width = 0, height = 0, orientation = 1, pages, animated } = imageMeta(bytes);
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checks: Record<string, () => boolean> = {
    png: () => isWholePng(bytes, file),
    jpg: () => isWholeJpeg(bytes, file),
    // Frames are counted on reaching the trailer. A browser needs only the first frame of an animation.
    gif: () => !!(pages || animated),
    webp: () => file.getUint32(4, true) + 8 <= bytes.length,
    avif: () => boxesOf(file, 0, bytes.length).has("mdat"),
    bmp: () => isWholeBmp(file, width, height),
    ico: () => isWholeIcon(file),
    svg: () => /<\/svg\s*>|<svg\s[^<>]*\/>/.test(textOf(bytes)),
  };
  const isWhole = checks[type ?? ""];
  if (!isWhole) throw new TypeError("not a format that browsers decode");
  if (!(width > 0 && height > 0 && holds(isWhole))) throw new TypeError(`a damaged or incomplete ${type} image`);
  // EXIF orientations 5 to 8 lay the picture on its side.
  const isTurned = type === "avif" ? isTurnedAvif(file) : orientation >= 5 && orientation <= 8;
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

function isWholePng(bytes: Uint8Array, file: DataView): boolean {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let entry = byte;
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  });
  let hasPixels = false;
  for (let at = 8; ; ) {
    const name = nameAt(file, at + 4);
    if (name === "IEND") return hasPixels;
    hasPixels ||= name === "IDAT";
    const end = at + 8 + file.getUint32(at);
    const expected = file.getInt32(end);
    let crc = -1;
    for (let i = at + 4; i < end; i++) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
    // Browsers skip a damaged chunk that is optional, which its name says by starting in lower case.
    if (~crc !== expected && name < "a") return false;
    at = end + 4;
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

/** Where the contents of each whole ISO media box lie. */
function boxesOf(file: DataView, start: number, end: number): Map<string, { start: number; end: number }> {
  const boxes = new Map<string, { start: number; end: number }>();
  for (let at = start; at + 8 <= end; ) {
    // 0 is "to the end" and 1 is "see the next 64 bits".
    const stated = file.getUint32(at);
    const size = stated === 1 ? Number(file.getBigUint64(at + 8)) : stated || end - at;
    if (size < 8 || at + size > end) break;
    boxes.set(nameAt(file, at + 4), { start: at + 8, end: at + size });
    at += size;
  }
  return boxes;
}

function nameAt(file: DataView, at: number): string {
  return String.fromCharCode(...[0, 1, 2, 3].map((index) => file.getUint8(at + index)));
}
