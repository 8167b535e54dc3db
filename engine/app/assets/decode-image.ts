import { textOf } from "../../assets/loader.js";

/** Decodes to premultiplied pixels, the right way up. Every format but SVG is decoded off the main thread. */
export async function decodeImage(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap> {
  if (isCutShort(bytes)) throw new TypeError("cut short");
  const isMarkup = textOf(bytes.subarray(0, 200)).trim()[0] === "<";
  const source = isMarkup ? await decodeSvg(textOf(bytes)) : new Blob([bytes]);
  return createImageBitmap(source, { premultiplyAlpha: "premultiply" });
}

/** Firefox decodes what there is of a PNG, JPEG, GIF, BMP or ICO, and leaves the rest blank. */
function isCutShort(bytes: Uint8Array): boolean {
  const word = (at: number): number => new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true);
  // The format goes by the first byte. Three have a closing mark, which other data may follow.
  const mark = { 137: [0x49, 0x45, 0x4e, 0x44], 255: [0xff, 0xd9], 71: [0, 0x3b] }[bytes[0]];
  if (mark) return bytes.findLastIndex((_, at) => mark.every((byte, i) => bytes[at + i] === byte)) < 0;
  // An ICO gives the size and offset of its last image, and a BMP its own length.
  const lastImage = 16 * bytes[4];
  return (
    (bytes[2] === 1 && !bytes[0] ? word(lastImage - 2) + word(lastImage + 2) : bytes[0] === 66 ? word(2) : 0) >
    bytes.length
  );
}

/** An image element draws SVG without running its scripts. */
async function decodeSvg(text: string): Promise<HTMLImageElement> {
  const svg = new DOMParser().parseFromString(text.trim(), "image/svg+xml");
  const root = svg.documentElement;
  if (!(root instanceof SVGSVGElement) || svg.querySelector("parsererror")) throw new TypeError("not valid SVG");

  // A bitmap needs both sides. What is missing or a percentage comes from the viewBox, which the artist drew in.
  const box = root.viewBox.baseVal;
  const sides = ["width", "height"] as const;
  const given = sides.filter((side) => /^[\d.][^%]*$/.test(root.getAttribute(side) ?? ""));
  if (given.length < 2) {
    if (!box?.width) throw new TypeError("an SVG with neither a size nor a viewBox");
    const scale = given[0] ? root[given[0]].baseVal.value / box[given[0]] : 1;
    for (const side of sides) root.setAttribute(side, `${Math.round(box[side] * scale)}`);
  }
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
