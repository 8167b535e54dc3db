import type { Owner } from "../core/owner.js";
import { checkChoice } from "../core/validate.js";
import type { Device } from "./device.js";
import {
  heightOf,
  isScratch,
  LAYOUTS,
  type Layout,
  readPixels,
  type TextureData,
  type TextureFormat,
  widthOf,
} from "./pixels.js";
import { Resource } from "./resource.js";
import { resetUnpack, UPLOAD_UNIT } from "./state.js";

export type TextureFilter = "linear" | "nearest";
export type TextureWrap = "clamp" | "repeat" | "mirror";

/** An image, or a size with optional data. */
export type TextureOptions = {
  /** Default `"linear"`. The 32-bit formats are always `"nearest"`. */
  filter?: TextureFilter;
  /** Default `"clamp"`. */
  wrap?: TextureWrap;
  mipmaps?: boolean;
  /** For contents that are rewritten before every use: no copy is kept, so it is blank after a context loss. */
  stream?: boolean;
  name?: string;
} & (
  | {
      /** An `ImageBitmap` must be premultiplied, and stay open for as long as the texture lives. */
      source: TexImageSource;
    }
  | { width: number; height: number; data?: TextureData; format?: TextureFormat }
);

/** A 2D texture. Its colours are premultiplied. */
export class Texture extends Resource<WebGLTexture> {
  /** True for the texture of a render target, which has the bottom of its picture at v = 0. Images have their top there. */
  readonly bottomUp: boolean;
  readonly format: TextureFormat;
  readonly filter: TextureFilter;
  readonly wrap: TextureWrap;
  readonly #layout: Layout;
  readonly #hasMipmaps: boolean;
  readonly #isStream: boolean;
  #width = 0;
  #height = 0;
  /** What a restore uploads: an image that was given whole, or a private copy of the texels. */
  #kept: TexImageSource | TextureData | undefined;

  /** @internal */
  constructor(device: Device, owner: Owner, options: TextureOptions, bottomUp = false) {
    super(device, owner, "texture", options.name);
    const { filter = "linear", wrap = "clamp" } = options;
    const { source } = options as { source?: TexImageSource };
    const { width, height, data, format = "rgba8" } = options as Extract<TextureOptions, { width: number }>;
    this.bottomUp = bottomUp;
    this.format = checkChoice("A texture's format", format, Object.keys(LAYOUTS) as TextureFormat[]);
    this.#layout = LAYOUTS[format];
    const canFilter = this.#layout.array === Uint8Array;
    this.filter = checkChoice("A texture's filter", canFilter ? filter : "nearest", ["linear", "nearest"]);
    this.wrap = checkChoice("A texture's wrap", wrap, ["clamp", "repeat", "mirror"]);
    this.#hasMipmaps = canFilter && !!options.mipmaps;
    this.#isStream = !!options.stream;
    this.#setSize(source ? widthOf(source) : width, source ? heightOf(source) : height);
    this.open();
    try {
      const pixels = source ?? data;
      if (pixels && !this.disposed) this.update(pixels, 0, 0, width, height);
    } catch (thrown) {
      this.dispose();
      throw thrown;
    }
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /** Binds it for sampling on a texture unit from 0 to 30, and leaves that unit active. */
  bind(unit: number): void {
    const gl = this.sampleable();
    gl?.activeTexture(gl.TEXTURE0 + unit);
    gl?.bindTexture(gl.TEXTURE_2D, this.handle);
  }

  /**
   * Replaces the texels of a rectangle at `x`, `y`. An image brings its own size. Data reaches to the right edge and
   * fills as many rows as it has, unless `width` and `height` say less.
   */
  update(pixels: TexImageSource | TextureData, x = 0, y = 0, width = this.#width - x, height?: number): void {
    const gl = this.usable();
    const { channels, array } = this.#layout;
    const isData = ArrayBuffer.isView(pixels);
    const columns = isData ? width : widthOf(pixels);
    const rows = isData ? (height ?? pixels.length / channels / width) : heightOf(pixels);
    const isTyped = isData
      ? pixels instanceof array || (array === Uint8Array && pixels instanceof Uint8ClampedArray)
      : this.format === "rgba8";
    const fits = isSpan(x, columns, this.#width) && isSpan(y, rows, this.#height);
    if (!isTyped || !fits || (isData && pixels.length < columns * rows * channels)) {
      const given = `${pixels.constructor.name}${isData ? `(${pixels.length})` : ""}`;
      this.fail(
        "BAD_ARGUMENT",
        `cannot take ${given} as ${columns}×${rows} texels at ${x}, ${y}. Stay within ${this.#width}×${this.#height}, ` +
          `and give data as a ${array.name} with ${channels} values a texel.`,
      );
    }
    if (!this.device.gl) return;
    const isWhole = columns === this.#width && rows === this.#height;
    let upload = pixels;
    if (!this.#isStream) {
      if (!isData && isWhole && !isScratch(pixels)) this.#kept = pixels;
      else {
        upload = isData ? pixels : readPixels(pixels);
        this.#copy(upload, x, y, columns, rows, isWhole);
      }
    }
    if (gl) this.#upload(gl, upload, x, y, columns, rows);
  }

  override dispose(): void {
    this.#kept = undefined;
    super.dispose();
  }

  /** @internal Like `usable`, and also throws if it is being drawn into. */
  sampleable(): WebGL2RenderingContext | null {
    if (this.device.destination === this) {
      this.fail("FEEDBACK_LOOP", "was sampled while being drawn into. Draw into a second target.");
    }
    return this.usable();
  }

  /** @internal For render targets. The contents are lost. */
  resize(width: number, height: number): void {
    this.#setSize(width, height);
    this.#kept = undefined;
    this.rebuild();
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const isLinear = this.filter === "linear";
    const filter = isLinear ? gl.LINEAR : gl.NEAREST;
    const mipFilter = isLinear ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_LINEAR;
    const wrap = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT }[this.wrap];
    const levels = this.#hasMipmaps ? 32 - Math.clz32(this.#width | this.#height) : 1;
    this.handle = gl.createTexture();
    this.#bindForUpload(gl);
    gl.texStorage2D(gl.TEXTURE_2D, levels, this.#layout.internalFormat, this.#width, this.#height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, this.#hasMipmaps ? mipFilter : filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
    gl.activeTexture(gl.TEXTURE0);
    const kept = this.#kept;
    if (!kept) return;
    if (!ArrayBuffer.isView(kept) && !widthOf(kept)) {
      this.fail("RESTORE_FAILED", "cannot be rebuilt, because its image was closed. Keep the image open.");
    }
    this.#upload(gl, kept, 0, 0, this.#width, this.#height);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteTexture(this.handle);
  }

  #setSize(width: number, height: number): void {
    const most = this.device.maxTextureSize;
    const size = `would be ${width}×${height}`;
    if (width > most || height > most) {
      this.fail("TEXTURE_TOO_LARGE", `${size}, but this device allows ${most}×${most}. Shrink or split it.`);
    }
    if (!isSpan(0, width, most) || !isSpan(0, height, most)) {
      this.fail("BAD_ARGUMENT", `${size}. Give whole numbers above 0, or an image that has loaded.`);
    }
    const { channels, array } = this.#layout;
    this.#width = width;
    this.#height = height;
    this.bytes = Math.round(width * height * channels * array.BYTES_PER_ELEMENT * (this.#hasMipmaps ? 4 / 3 : 1));
  }

  #copy(data: TextureData, x: number, y: number, width: number, height: number, isWhole: boolean): void {
    const { channels, array } = this.#layout;
    let kept = this.#kept;
    if (!ArrayBuffer.isView(kept)) {
      kept = kept && !isWhole ? readPixels(kept) : new array(this.#width * this.#height * channels);
    }
    this.#kept = kept;
    const rowLength = width * channels;
    if (width === this.#width && data.length === rowLength * height) kept.set(data, y * rowLength);
    else {
      for (let row = 0; row < height; row++) {
        const start = ((y + row) * this.#width + x) * channels;
        for (let i = 0; i < rowLength; i++) kept[start + i] = data[row * rowLength + i];
      }
    }
  }

  #bindForUpload(gl: WebGL2RenderingContext): void {
    gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
  }

  #upload(
    gl: WebGL2RenderingContext,
    pixels: TexImageSource | TextureData,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const { format, type } = this.#layout;
    this.#bindForUpload(gl);
    resetUnpack(gl);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !ArrayBuffer.isView(pixels));
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, format, type, pixels as TextureData);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    if (this.#hasMipmaps) gl.generateMipmap(gl.TEXTURE_2D);
    gl.activeTexture(gl.TEXTURE0);
  }
}

/** Whether `length` whole texels from `start`, at least one, lie within `limit`. */
function isSpan(start: number, length: number, limit: number): boolean {
  return start >>> 0 === start && length >>> 0 === length && length > 0 && start + length <= limit;
}
