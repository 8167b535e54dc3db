import { textOf } from "../../assets/loader.js";

/** Decodes to premultiplied pixels, the right way up. Every format but SVG is decoded off the main thread. */
export async function decodeImage(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap> {
  const isMarkup = textOf(bytes.subarray(0, 200)).trim()[0] === "<";
  return createImageBitmap(isMarkup ? await decodeSvg(textOf(bytes)) : new Blob([bytes]), {
    premultiplyAlpha: "premultiply",
  });
}

/** An image element draws SVG without running its scripts. */
async function decodeSvg(text: string): Promise<HTMLImageElement> {
  const svg = new DOMParser().parseFromString(text.trim(), "image/svg+xml");
  const root = svg.documentElement;
  if (!(root instanceof SVGSVGElement) || svg.querySelector("parsererror")) throw new TypeError("not valid SVG");

  // Browsers disagree on the size of a picture that states none. Its viewBox is what the artist drew in.
  const box = root.viewBox.baseVal;
  if (box?.width && !["width", "height"].some((side) => /^[\d.][^%]*$/.test(root.getAttribute(side) ?? ""))) {
    root.setAttribute("width", `${box.width}`);
    root.setAttribute("height", `${box.height}`);
  }
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
