import { GreenroomError } from "../core/error.js";
import type { Point, Rect } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { checkChoice, checkPositive } from "../core/validate.js";
import type { Camera } from "./camera.js";
import { measureCanvas, pinNaturalSize } from "./canvas-box.js";
import { returnContext, takeContext } from "./contexts.js";
import { measureClearWindow } from "./notches.js";
import { matrixToClient } from "./page-matrix.js";
import { PixelRect } from "./rect.js";

/**
 * How the logical size meets a canvas of another shape: with bars, cropped, distorted, in whole device pixels, or by
 * showing more.
 */
export type ScaleMode = "fit" | "fill" | "stretch" | "integer" | "expand";

/** @internal Under "expand": the logical size that shows, and how far notches reach into it from each side. */
export type Shape = readonly [width: number, height: number, left: number, top: number, right: number, bottom: number];

/** The application's options for its canvas and logical size. */
export interface DisplayOptions {
  /** Without one the display is headless. */
  canvas?: HTMLCanvasElement;
  /** The logical size, 640 by 360 by default. */
  width?: number;
  height?: number;
  /** "fit" by default. */
  scale?: ScaleMode;
  /** Buffer pixels to one CSS pixel. By default it follows the device. */
  pixelRatio?: number;
  /**
   * Lets the page show through where nothing is drawn. A canvas keeps the context that it was first given, so a second
   * application on it inherits this.
   */
  transparent?: boolean;
  /** Keeps the picture readable after the browser has shown it, at some cost in speed. */
  preserve?: boolean;
}

/** The canvas, its context, and where the logical picture lies on it. */
export class Display extends Opaque {
  readonly canvas: HTMLCanvasElement | undefined;
  /** Null when headless. */
  readonly gl: WebGL2RenderingContext | null = null;
  /** The logical size. */
  readonly width: number;
  readonly height: number;
  readonly scale: ScaleMode;
  /** The logical rectangle that shows: less than the logical size under "fill", more under "expand". Updated in place. */
  readonly visible: Readonly<Rect> = { x: 0, y: 0, width: 0, height: 0 };
  /** The part of `visible` that no notch covers. Updated in place. */
  readonly safeArea: Readonly<Rect> = { x: 0, y: 0, width: 0, height: 0 };
  /** Buffer pixels to one logical pixel; under "stretch", along the axis that has more. The display sets it. */
  pixelScale = 1;
  /** @internal The drawing buffer. It keeps its last size while the canvas has none. */
  readonly buffer = new PixelRect();
  /** @internal What a pipeline without a viewport fills: the logical size, or under "expand" all that shows. */
  readonly area: Readonly<Rect> = { x: 0, y: 0, width: 0, height: 0 };
  /** @internal The area in buffer pixels from the bottom left. Under "fill" it overhangs. */
  readonly viewport = new PixelRect();
  /** @internal The viewport without its overhang. */
  readonly picture = new PixelRect();
  /** @internal Whether the canvas takes up no room on the page. */
  isEmpty = false;
  /** @internal Goes up whenever its rectangles may have changed. */
  layouts = 0;
  /** @internal Under "expand" a game's state may depend on it, so it changes only between frames. */
  shape: Shape;
  /** @internal Seam: stands in for the canvas's shape, which then gets bars. */
  heldShape: Shape | undefined;
  /** @internal Seam. */
  onReshape: (() => void) | undefined;

  readonly #pixelRatio: number | undefined;
  #observer: ResizeObserver | undefined;
  #unpin: (() => void) | undefined;
  #observed: ResizeObserverEntry | undefined;
  /** What the last measurement was taken under. */
  #clientWidth = NaN;
  #clientHeight = 0;
  #deviceRatio = 0;
  #document: Document | undefined;
  #wasLost = false;
  #orientation: ScreenOrientation | undefined;
  #angle: number | undefined;
  #canvasShape: Shape;
  /** How far notches reach into the buffer from the left, top, right and bottom, in its pixels. */
  #notches = [0, 0, 0, 0];

  constructor({ canvas, width = 640, height = 360, scale = "fit", pixelRatio, transparent, preserve }: DisplayOptions) {
    super();
    this.canvas = canvas;
    this.width = checkPositive("The width", width);
    this.height = checkPositive("The height", height);
    this.scale = checkChoice("The scale", scale, ["fit", "fill", "stretch", "integer", "expand"]);
    this.#pixelRatio = pixelRatio === undefined ? undefined : checkPositive("The pixelRatio", pixelRatio);
    this.shape = this.#canvasShape = [width, height, 0, 0, 0, 0];
    this.#layOut(Math.ceil(width), Math.ceil(height));
    if (!canvas) return;

    const attributes = { antialias: false, stencil: true, alpha: !!transparent, preserveDrawingBuffer: preserve };
    this.gl = takeContext(canvas, attributes);
    if (!this.gl) {
      throw new GreenroomError(
        "NO_WEBGL2",
        "The canvas gave no WebGL2 context. Use a browser with WebGL2 on, and a <canvas> with no other context.",
      );
    }
    this.#unpin = pinNaturalSize(canvas, width, height);
    this.update();
    this.reshape();
  }

  /** @internal Between frames: under "expand", takes on the canvas's shape. Returns whether that changed anything. */
  reshape(): boolean {
    if (this.scale !== "expand") return false;
    this.update();
    const shape = this.heldShape ?? this.#canvasShape;
    if (shape === this.shape) return false;
    this.shape = shape;
    this.#layOut(this.buffer.width, this.buffer.height);
    this.onReshape?.();
    return true;
  }

  /** @internal Sizes a camera to the area. */
  aim(camera: Camera): void {
    const { area } = this;
    if (this.scale === "expand") camera.resize(area.width, area.height, area.x, area.y, this);
    else camera.resize(this.width, this.height);
  }

  /** @internal Follows the page. Cheap when nothing has changed. */
  update(): void {
    const { canvas, gl } = this;
    if (!canvas || !gl || !this.#unpin) return;
    if (canvas.ownerDocument !== this.#document) this.#observe(canvas);
    // A lost context does not tell how large a buffer may be.
    if (gl.isContextLost() !== this.#wasLost) {
      this.#wasLost = !this.#wasLost;
      this.#clientWidth = NaN;
    }
    // Half a turn of a phone moves its notch, and changes no size.
    const angle = this.#orientation?.angle;
    if (angle !== this.#angle) this.#clientWidth = NaN;
    this.#angle = angle;
    const clientWidth = canvas.isConnected ? canvas.clientWidth : -1;
    const { clientHeight } = canvas;
    const deviceRatio = this.#pixelRatio ?? (clientWidth < 0 ? 1 : windowOf(canvas).devicePixelRatio);
    if (clientWidth === this.#clientWidth && clientHeight === this.#clientHeight && deviceRatio === this.#deviceRatio) {
      return;
    }
    this.#clientWidth = clientWidth;
    this.#clientHeight = clientHeight;
    this.#deviceRatio = deviceRatio;
    this.#measure(canvas, gl);
  }

  /**
   * From a pointer event's coordinates to logical pixels. Points on the bars lie outside the logical size. It allows
   * for borders, padding and any CSS transform of the canvas or an ancestor, but not for `perspective`.
   */
  toLogical(clientX: number, clientY: number, out: Point = { x: 0, y: 0 }): Point {
    const { a, b, c, d, e, f } = this.#toPage();
    const determinant = a * d - b * c;
    out.x = (d * (clientX - e) - c * (clientY - f)) / determinant;
    out.y = (a * (clientY - f) - b * (clientX - e)) / determinant;
    return out;
  }

  /** The inverse of `toLogical`. */
  toClient(logicalX: number, logicalY: number, out: Point = { x: 0, y: 0 }): Point {
    const { a, b, c, d, e, f } = this.#toPage();
    out.x = a * logicalX + c * logicalY + e;
    out.y = b * logicalX + d * logicalY + f;
    return out;
  }

  /** @internal Gives the canvas back its own size and style. */
  dispose(): void {
    if (!this.gl || !this.#unpin) return;
    this.#observer?.disconnect();
    this.#unpin();
    this.#observer = this.#unpin = undefined;
    returnContext(this.gl);
  }

  /** An observer reports with the frames of its own window, so a canvas that has moved needs a new one. */
  #observe(canvas: HTMLCanvasElement): void {
    // Resizing the buffer blanks it, so that waits for the next frame.
    const note = ([entry]: ResizeObserverEntry[]): void => {
      this.#observed = entry;
      this.#clientWidth = NaN;
    };
    note([]);
    this.#document = canvas.ownerDocument;
    this.#orientation = windowOf(canvas).screen.orientation;
    this.#observer?.disconnect();
    this.#observer = new (windowOf(canvas).ResizeObserver)(note);
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer.observe(canvas, knowsDevicePixels ? { box: "device-pixel-content-box" } : {});
  }

  #measure(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): void {
    const box = this.#clientWidth < 0 ? this : measureCanvas(canvas);
    let width = box.width * this.#deviceRatio;
    let height = box.height * this.#deviceRatio;
    // Only the observer knows how the box was snapped to device pixels, but it may be stale, or ignore an emulated ratio.
    const seen = this.#observed?.contentRect;
    const snapped = this.#pixelRatio ? undefined : this.#observed?.devicePixelContentBoxSize?.[0];
    if (seen && snapped && Math.hypot(seen.width - box.width, seen.height - box.height) < 0.05) {
      if (Math.abs(snapped.inlineSize - width) < 1) width = snapped.inlineSize;
      if (Math.abs(snapped.blockSize - height) < 1) height = snapped.blockSize;
    }
    this.isEmpty = !this.#clientWidth || width < 0.5 || height < 0.5;
    if (this.isEmpty) {
      ({ width, height } = this.buffer);
    }
    // A lost context answers null, and 2048 is the least that WebGL2 allows.
    const limit = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)) || 2048;
    const shrink = Math.min(1, limit / Math.max(width, height));
    width = Math.round(width * shrink) || 1;
    height = Math.round(height * shrink) || 1;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    // The browser may grant less than was asked for.
    this.#layOut(gl.drawingBufferWidth || width, gl.drawingBufferHeight || height);
    if (!this.isEmpty) this.#measureShape(canvas);
  }

  #measureShape(canvas: HTMLCanvasElement): void {
    const { buffer, viewport, area } = this;
    const [left, top, right, bottom] = measureClearWindow(canvas);
    const corners = [this.toLogical(left, top), this.toLogical(right, bottom)];
    const xs = corners.map(({ x }) => viewport.x + ((x - area.x) * viewport.width) / area.width);
    const ys = corners.map(({ y }) => buffer.height - viewport.y - (1 - (y - area.y) / area.height) * viewport.height);
    const reaches = [Math.min(...xs), Math.min(...ys), buffer.width - Math.max(...xs), buffer.height - Math.max(...ys)];
    const hasNotch = canvas.isConnected && Math.max(left, top, -right, -bottom) > -1e6;
    this.#notches = reaches.map((reach, i) =>
      hasNotch ? Math.round(Math.max(0, Math.min(reach, (i % 2 ? buffer.height : buffer.width) / 3))) : 0,
    );
    const factor = Math.min(buffer.width / this.width, buffer.height / this.height);
    // The side that fits is the logical one exactly, whatever the rounding.
    const grown = (pixels: number, least: number): number => (pixels / factor < least + 1e-9 ? least : pixels / factor);
    const size = [grown(buffer.width, this.width), grown(buffer.height, this.height)];
    const shape = [...size, ...this.#notches.map((pixels) => pixels / factor)];
    if (`${shape}` !== `${this.#canvasShape}`) this.#canvasShape = shape as unknown as Shape;
    this.#layOut(buffer.width, buffer.height);
  }

  #layOut(bufferWidth: number, bufferHeight: number): void {
    const { scale, viewport, picture, area, visible } = this;
    this.layouts++;
    const [across, down, ...covered] = this.shape;
    Object.assign(area, { x: (this.width - across) / 2, y: (this.height - down) / 2, width: across, height: down });
    let factor = Math[scale === "fill" ? "max" : "min"](bufferWidth / across, bufferHeight / down);
    if (scale === "integer") factor = Math.floor(factor) || factor;
    const width = scale === "stretch" ? bufferWidth : Math.round(across * factor) || 1;
    const height = scale === "stretch" ? bufferHeight : Math.round(down * factor) || 1;
    this.pixelScale = Math.max(width / across, height / down);
    this.buffer.set(0, 0, bufferWidth, bufferHeight);
    viewport.set((bufferWidth - width) >> 1, (bufferHeight - height) >> 1, width, height);
    picture.overlap(viewport, this.buffer);
    Object.assign(visible, area);
    if (scale === "fill") {
      Object.assign(visible, {
        x: ((picture.x - viewport.x) * across) / width,
        y: ((viewport.y + height - picture.y - picture.height) * down) / height,
        width: (picture.width * across) / width,
        height: (picture.height * down) / height,
      });
    }
    // A notch that lies on a bar covers nothing.
    const bars = [
      picture.x,
      bufferHeight - picture.y - picture.height,
      bufferWidth - picture.x - picture.width,
      picture.y,
    ];
    const toLogical = (pixels: number, i: number): number =>
      Math.max(0, pixels - bars[i]) * (i % 2 ? down / height : across / width);
    const [left, top, right, bottom] = scale === "expand" ? covered : this.#notches.map(toLogical);
    Object.assign(this.safeArea, {
      x: visible.x + left,
      y: visible.y + top,
      width: visible.width - left - right,
      height: visible.height - top - bottom,
    });
  }

  /** From logical pixels to client coordinates. Where there is no page, the two systems are one. */
  #toPage(): Pick<DOMMatrix, "a" | "b" | "c" | "d" | "e" | "f"> {
    const { canvas, buffer, viewport, area } = this;
    const box = canvas && measureCanvas(canvas);
    const matrix = canvas && box?.width && box.height && matrixToClient(canvas, box.outerWidth, box.outerHeight);
    if (!matrix) return { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
    return matrix
      .translateSelf(box.x, box.y)
      .scaleSelf(box.width / buffer.width, box.height / buffer.height)
      .translateSelf(viewport.x, buffer.height - viewport.y - viewport.height)
      .scaleSelf(viewport.width / area.width, viewport.height / area.height)
      .translateSelf(-area.x, -area.y);
  }
}

function windowOf(canvas: HTMLCanvasElement): typeof globalThis {
  return canvas.ownerDocument.defaultView ?? globalThis;
}
