import { setTextureParameters } from "twgl.js";
import type { Owner } from "../core/owner.js";
import { checkChoice } from "../core/validate.js";
import type { Device } from "./device.js";
import { heightOf, snapshot, widthOf } from "./images.js";
import { checkOptions } from "./options.js";
import { Resource } from "./resource.js";
import { restoreCopy } from "./restore-copy.js";
import { UPLOAD_UNIT } from "./state.js";
import {
  canDrawTo,
  holdsTexels,
  isSpan,
  LAYOUTS,
  TARGET_FORMATS,
  type TextureData,
  type TextureFormat,
} from "./texture-formats.js";
import {
  SHAPES,
  TEXTURE_OPTIONS,
  type TextureContents,
  type TextureFilter,
  type TextureOptions,
  type TextureShape,
  type TextureWrap,
} from "./texture-options.js";

export type { TextureFilter, TextureOptions, TextureWrap };

/** A 2D, cube, array or 3D texture. Its colours are premultiplied. */
export class Texture extends Resource<WebGLTexture> {
  /** True for the texture of a render target, which has the bottom of its picture at v = 0. Images have their top there. */
  readonly bottomUp: boolean;
  /** Only a target's `depthTexture` is of `"depth"`. */
  readonly format: TextureFormat | "depth";
  readonly shape: TextureShape;
  /** 1 for a 2D texture, and 6 for a cube. */
  readonly layers: number;
  readonly filter: TextureFilter;
  readonly wrap: TextureWrap;
  /** @internal What a restore uploads: images, or a private copy of the texels. */
  kept: TextureContents | undefined;
  /** @internal Whether it keeps them. */
  readonly keepsCopy: boolean;
  /** @internal What the device's `destination` is while this is drawn into: the first texture of its target. */
  drawnAs: Texture = this;
  /** @internal Where a stage's cache of units last had it. */
  cacheIndex = 0;
  readonly #hasMipmaps: boolean;
  #width = 0;
  #height = 0;

  /** @internal */
  constructor(device: Device, owner: Owner, options: TextureOptions, isOfTarget = false) {
    super(device, owner, "texture", checkOptions("gpu.texture()", options, TEXTURE_OPTIONS).name);
    const { shape = "2d", filter = "linear", wrap = "clamp" } = options;
    const { source } = options as Extract<TextureOptions, { source: unknown }>;
    const { width, height, layers, data, format = "rgba8" } = options as Extract<TextureOptions, { width: number }>;
    const images = source ? [source].flat() : undefined;
    const contents = source ?? data;
    this.bottomUp = isOfTarget;
    this.format = isOfTarget ? format : checkChoice("A texture's format", format, [...TARGET_FORMATS, "rgba32ui"]);
    this.shape = checkChoice("A texture's shape", shape, Object.keys(SHAPES) as TextureShape[]);
    this.layers = this.#checkLayers(layers ?? images?.length);
    const canFilter = LAYOUTS[format].bytesPerChannel < 4;
    checkChoice("A texture's filter", filter, ["linear", "nearest"]);
    this.filter = canFilter ? filter : "nearest";
    this.wrap = checkChoice("A texture's wrap", wrap, ["clamp", "repeat", "mirror"]);
    this.#hasMipmaps = canFilter && !!options.mipmaps;
    this.keepsCopy = !options.stream && !!device.gl;
    this.#setSize(images ? widthOf(images[0]) : width, images ? heightOf(images[0]) : height);
    this.kept = contents && this.#check(contents);
    this.open();
    if (contents && !this.disposed) this.#keep(contents);
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /** Binds it for sampling on a texture unit from 0 to 30, and leaves that unit active. */
  bind(unit: number): void {
    if (this.sampleable(this.shape)) this.device.bindings?.bindTexture(unit, SHAPES[this.shape].point, this.handle);
  }

  /** @internal `bind` for the batcher, which may find it bound still. */
  keepOn(unit: number, isForUpload?: boolean): void {
    if (this.sampleable()) this.device.bindings?.keepTexture(unit, this.handle, isForUpload);
  }

  /** Replaces all of it with images or data of its size. `patchTexture` replaces a rectangle. */
  update(contents: TextureContents): void {
    this.upload(this.#check(contents));
    this.#keep(contents);
  }

  override dispose(): void {
    this.kept = undefined;
    super.dispose();
  }

  /** @internal Like `usable`, and also throws if it is being drawn into, or is not of the shape that is wanted. */
  sampleable(shape: TextureShape = "2d"): WebGL2RenderingContext | null {
    if (this.device.destination === this.drawnAs) {
      this.fail("FEEDBACK_LOOP", "was sampled while being drawn into. Draw into a second target.");
    }
    if (shape !== this.shape) this.fail("BAD_ARGUMENT", `has the shape "${this.shape}", but is sampled as "${shape}".`);
    return this.usable();
  }

  /** @internal For render targets and streams. The contents are lost. */
  resize(width: number, height: number): void {
    this.#setSize(width, height);
    this.kept = undefined;
    this.rebuild();
  }

  /**
   * @internal Writes a rectangle of one layer, or of all. Checks nothing and keeps nothing. twgl's uploads allocate,
   * and cannot write a rectangle.
   */
  upload(contents: TextureContents, x = 0, y = 0, width = this.#width, height = this.#height, only?: number): void {
    const gl = this.usable();
    if (!gl) return;
    const { format, type, channels } = LAYOUTS[this.format];
    const { point, layerLimit } = SHAPES[this.shape];
    const isData = ArrayBuffer.isView(contents);
    this.device.bindings?.bindTexture(UPLOAD_UNIT, point, this.handle);
    this.device.state?.resetUnpack();
    if (channels < 4) gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    if (!isData) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
    for (let i = 0; i < (only === undefined ? this.layers : 1); i++) {
      const layer = only ?? i;
      const face = this.#faceOf(gl, layer);
      if (isData) {
        const start = i * width * height * channels;
        if (layerLimit) gl.texSubImage3D(point, 0, x, y, layer, width, height, 1, format, type, contents, start);
        else gl.texSubImage2D(face, 0, x, y, width, height, format, type, contents, start);
      } else {
        const image = imageOf(contents, i);
        if (layerLimit) gl.texSubImage3D(point, 0, x, y, layer, width, height, 1, format, type, image);
        else gl.texSubImage2D(face, 0, x, y, width, height, format, type, image);
      }
    }
    this.device.state?.resetUnpack();
    this.#makeMipmaps(gl);
    this.#finish(gl);
  }

  /** @internal Writes some rows of a 2D texture from the same rows of an image of its size. The last makes the mipmaps. */
  uploadStrip(image: ImageBitmap, top: number, rows: number): void {
    const gl = this.usable();
    if (!gl) return;
    this.device.bindings?.bindTexture(UPLOAD_UNIT, gl.TEXTURE_2D, this.handle);
    this.device.state?.resetUnpack();
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, this.#width, rows, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    if (top + rows === this.#height) this.#makeMipmaps(gl);
    this.#finish(gl);
  }

  /** @internal Makes one layer an attachment of the framebuffer that is bound for drawing. */
  attach(gl: WebGL2RenderingContext, attachment: number, layer: number): void {
    const { shape, handle } = this;
    if (SHAPES[shape].layerLimit) gl.framebufferTextureLayer(gl.DRAW_FRAMEBUFFER, attachment, handle, 0, layer);
    else gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, attachment, this.#faceOf(gl, layer), handle, 0);
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const { kept, width, height, layers } = this;
    const isLinear = this.filter === "linear";
    const mag = isLinear ? gl.LINEAR : gl.NEAREST;
    const min = this.#hasMipmaps ? (isLinear ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_LINEAR) : mag;
    const wrap = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT }[this.wrap];
    const { internalFormat } = LAYOUTS[this.format];
    const { point: target, layerLimit } = SHAPES[this.shape];
    const levels = this.#hasMipmaps ? 32 - Math.clz32(width | height | (this.shape === "3d" ? layers : 0)) : 1;
    // Making mipmaps is drawing too.
    if ((this.bottomUp || this.#hasMipmaps) && !canDrawTo(gl, this.format)) {
      this.fail("TARGET_UNSUPPORTED", `is "${this.format}", which this device cannot draw to. Ask gpu.canDrawTo().`);
    }
    if (kept && !ArrayBuffer.isView(kept) && ![kept].flat().every(widthOf)) {
      this.fail("RESTORE_FAILED", "has a closed image. Keep it open.");
    }
    gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
    this.handle = gl.createTexture();
    setTextureParameters(gl, this.handle, { target, min, mag, wrap });
    // twgl's createTexture would do this too, but brings every game 6 KB gzipped of loaders and compressed formats.
    if (layerLimit) gl.texStorage3D(target, levels, internalFormat, width, height, layers);
    else gl.texStorage2D(target, levels, internalFormat, width, height);
    if (kept) this.upload(kept);
    else this.#finish(gl);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteTexture(this.handle);
  }

  #faceOf(gl: WebGL2RenderingContext, layer: number): number {
    return this.shape === "cube" ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : gl.TEXTURE_2D;
  }

  #makeMipmaps(gl: WebGL2RenderingContext): void {
    if (!this.#hasMipmaps) return;
    // Raw code may have asked for coarser ones.
    gl.hint(gl.GENERATE_MIPMAP_HINT, gl.DONT_CARE);
    gl.generateMipmap(SHAPES[this.shape].point);
  }

  /** Ends the work on the upload unit. */
  #finish(gl: WebGL2RenderingContext): void {
    gl.bindTexture(SHAPES[this.shape].point, null);
    gl.activeTexture(gl.TEXTURE0);
  }

  #checkLayers(given: number | undefined): number {
    const { layerLimit } = SHAPES[this.shape];
    const fixed = layerLimit ? undefined : this.shape === "cube" ? 6 : 1;
    const layers = given ?? fixed ?? 0;
    const most = layerLimit ? this.device.limits[layerLimit] : 0;
    if (fixed ? layers === fixed : isSpan(0, layers, most)) return layers;
    const code = !fixed && layers > most ? "TEXTURE_TOO_LARGE" : "BAD_ARGUMENT";
    return this.fail(code, `has ${given} layers, but the shape "${this.shape}" takes ${fixed ?? `1 to ${most}`}.`);
  }

  #setSize(width: number, height: number): void {
    const most = this.device.limits[SHAPES[this.shape].sizeLimit];
    const size = `would be ${width}×${height}`;
    if (width > most || height > most) {
      this.fail("TEXTURE_TOO_LARGE", `${size}, but this device allows ${most}×${most}. Shrink or split it.`);
    }
    if (!isSpan(0, width, most) || !isSpan(0, height, most)) {
      this.fail("BAD_ARGUMENT", `${size}. Give whole numbers above 0, or a loaded image.`);
    }
    if (this.shape === "cube" && width !== height) this.fail("BAD_ARGUMENT", `${size}, but a cube's faces are square.`);
    const { channels, bytesPerChannel } = LAYOUTS[this.format];
    this.#width = width;
    this.#height = height;
    this.bytes = Math.round(width * height * this.layers * channels * bytesPerChannel * (this.#hasMipmaps ? 4 / 3 : 1));
  }

  #check(contents: TextureContents): TextureContents {
    const { width, height, layers, format } = this;
    const layout = LAYOUTS[format];
    const texels = width * height * layers;
    let fits = format === "rgba8" && (Array.isArray(contents) ? contents.length : 1) === layers;
    if (ArrayBuffer.isView(contents)) fits = holdsTexels(contents, layout, texels);
    else {
      for (let i = 0; fits && i < layers; i++) {
        fits = widthOf(imageOf(contents, i)) === width && heightOf(imageOf(contents, i)) === height;
      }
    }
    if (fits) return contents;
    const size = "length" in contents ? contents.length : `${widthOf(contents)}×${heightOf(contents)}`;
    const each = `${layers > 1 ? `${layers} layers of ` : ""}${width}×${height} texels`;
    const wanted = `${each}, such as a ${layout.array.name}(${texels * layout.channels})`;
    return this.fail("BAD_ARGUMENT", `cannot take ${contents.constructor.name}(${size}). Give ${wanted}.`);
  }

  #keep(contents: TextureContents): void {
    if (!this.keepsCopy) this.kept = undefined;
    else if (ArrayBuffer.isView(contents)) this.kept = restoreCopy(contents, this.kept);
    else this.kept = Array.isArray(contents) ? contents.map(snapshot) : snapshot(contents as TexImageSource);
  }
}

function imageOf(images: Exclude<TextureContents, TextureData>, layer: number): TexImageSource {
  return Array.isArray(images) ? images[layer] : (images as TexImageSource);
}
