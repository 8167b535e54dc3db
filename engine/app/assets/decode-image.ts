import { decodeText } from "../../assets/loader.js";
import { drawSvg } from "./draw-svg.js";
import { checkWhole } from "./whole-image.js";

/** Decodes, by default to premultiplied pixels the right way up. Every format but SVG is decoded off the main thread. */
export async function decodeImage(
  bytes: Uint8Array<ArrayBuffer>,
  url: string,
  options: ImageBitmapOptions = { premultiplyAlpha: "premultiply" },
): Promise<ImageBitmap> {
  checkWhole(bytes);
  const isMarkup = decodeText(bytes.subarray(0, 200)).trim()[0] === "<";
  const source = isMarkup ? await drawSvg(decodeText(bytes), url) : new Blob([bytes]);
  return createImageBitmap(source, options);
}
