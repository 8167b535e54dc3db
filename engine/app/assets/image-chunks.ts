/** Where the contents of a PNG chunk or an ISO media box lie. */
interface Span {
  start: number;
  end: number;
}

const EXIF_ORIENTATION = 0x112;

export function isWholePng(bytes: Uint8Array, file: DataView): boolean {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let entry = byte;
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  });
  let hasPixels = false;
  for (const { name, start, end } of chunksOf(file)) {
    hasPixels ||= name === "IDAT";
    const expected = file.getInt32(end);
    let crc = -1;
    for (let i = start - 4; i < end; i++) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
    // Browsers skip a damaged chunk that is optional, which its name says by starting in lower case.
    if (~crc !== expected && name < "a") return false;
  }
  return hasPixels;
}

export function isTurnedPng(file: DataView): boolean {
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

/** Throws on reaching the end of the file before the closing chunk. */
function* chunksOf(file: DataView): Generator<Span & { name: string }> {
  for (let at = 8; nameAt(file, at + 4) !== "IEND"; ) {
    const end = at + 8 + file.getUint32(at);
    yield { name: nameAt(file, at + 4), start: at + 8, end };
    at = end + 4;
  }
}

export function isTurnedAvif(file: DataView): boolean {
  let [start, end] = [0, file.byteLength];
  for (const name of ["meta", "iprp", "ipco", "irot"]) {
    const box = boxesOf(file, start, end).get(name);
    if (!box) return false;
    // "meta" begins with a version and flags.
    [start, end] = [box.start + (name === "meta" ? 4 : 0), box.end];
  }
  return file.getUint8(start) % 2 === 1;
}

/** The boxes that lie wholly between `start` and `end`. */
export function boxesOf(file: DataView, start: number, end: number): Map<string, Span> {
  const boxes = new Map<string, Span>();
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
