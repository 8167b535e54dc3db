import copy from "../../../shaders/copy.glsl";
import blur from "../../../shaders/effects/blur.glsl";
import type { Gpu } from "../../gl/gpu.js";
import type { Pass } from "../../gl/pass.js";
import type { EffectFrame } from "../effect.js";

/** The shader reaches eight texels each way, which holds a curve of this standard deviation. */
const WIDEST = 3;
const TAPS = 4;

/** A Gaussian blur that halves the picture until a few taps cover the radius, so a wider blur costs no more. */
export class Gaussian {
  readonly #copy: Pass;
  readonly #blur: Pass;
  readonly #axis = new Float32Array(2);
  readonly #taps = new Float32Array(TAPS * 2);

  constructor(gpu: Gpu) {
    this.#copy = gpu.pass({ fragment: copy, name: "copy.glsl" });
    this.#copy.set("crop", [1, 1]);
    this.#blur = gpu.pass({ fragment: blur, name: "blur.glsl" });
  }

  /** Stretches `picture` over whatever is bound. */
  copy(picture: WebGLTexture): void {
    this.#copy.set("picture", picture);
    this.#copy.draw();
  }

  /** `radius` is the standard deviation in logical pixels. The result may be smaller, and lasts as long as the draw. */
  blur(frame: EffectFrame, picture: WebGLTexture, width: number, height: number, radius: number): WebGLTexture {
    let deviation = (radius * frame.pixelScale * width) / frame.width;
    if (!(deviation > 0)) return picture;
    while (deviation > WIDEST && width * height > 1) {
      width = Math.ceil(width / 2);
      height = Math.ceil(height / 2);
      deviation /= 2;
      const { texture } = frame.borrow(width, height);
      frame.gl.disable(frame.gl.BLEND);
      this.copy(picture);
      picture = texture;
    }

    const taps = this.#taps;
    const falloff = -0.5 / (deviation * deviation);
    let total = 1;
    for (let i = 0; i < TAPS; i++) {
      const near = 2 * i + 1;
      const far = Math.exp(falloff * (near + 1) * (near + 1));
      const weight = Math.exp(falloff * near * near) + far;
      taps[2 * i] = near + (far / weight || 0);
      taps[2 * i + 1] = weight;
      total += 2 * weight;
    }
    for (let i = 0; i < TAPS; i++) taps[2 * i + 1] /= total;
    this.#blur.set("taps", taps);

    for (let along = 0; along < 2; along++) {
      const { texture } = frame.borrow(width, height);
      frame.gl.disable(frame.gl.BLEND);
      this.#axis[0] = along ? 0 : 1 / width;
      this.#axis[1] = along ? 1 / height : 0;
      this.#blur.set("axis", this.#axis);
      this.#blur.set("picture", picture);
      this.#blur.draw();
      picture = texture;
    }
    return picture;
  }
}
