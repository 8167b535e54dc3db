import { softwareCanvas } from "./color.js";

type AnySource = Partial<HTMLImageElement & HTMLVideoElement & VideoFrame>;

/** In pixels, whatever size the element is shown at. */
export function widthOf(source: TexImageSource): number {
  const { naturalWidth, videoWidth, displayWidth, width } = source as AnySource;
  return naturalWidth ?? videoWidth ?? displayWidth ?? width ?? 0;
}

export function heightOf(source: TexImageSource): number {
  const { naturalHeight, videoHeight, displayHeight, height } = source as AnySource;
  return naturalHeight ?? videoHeight ?? displayHeight ?? height ?? 0;
}

/** The image drawn on a canvas in main memory. */
export function redrawn(source: CanvasImageSource & TexImageSource): OffscreenCanvasRenderingContext2D {
  const context = softwareCanvas(widthOf(source), heightOf(source));
  context.drawImage(source, 0, 0);
  return context;
}

/** The image as it is now: a copy, if its maker may well paint over it before a restore would read it again. */
export function snapshot(source: TexImageSource): TexImageSource {
  if ("data" in source) return structuredClone(source);
  return "getContext" in source ? redrawn(source).canvas : source;
}
