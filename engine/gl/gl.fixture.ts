import type { GreenroomError } from "../core/error.js";
import { Owner } from "../core/owner.js";
import { Device } from "./device.js";
import { Gpu } from "./gpu.js";
import type { Texture } from "./texture.js";

export interface GlRig {
  readonly gl: WebGL2RenderingContext;
  readonly device: Device;
  readonly owner: Owner;
  readonly gpu: Gpu;
  /** What was reported rather than thrown. */
  readonly errors: GreenroomError[];
  /** Draws a texture over the canvas, with v = 0 at the top. */
  show(texture: Texture): void;
}

const SHOW = `#version 300 es
precision highp float;
uniform sampler2D image;
in vec2 uv;
out vec4 color;
void main() { color = texture(image, vec2(uv.x, 1.0 - uv.y)); }`;

/** For tests: a device on a canvas, with one owner. */
export function glRig(canvas: HTMLCanvasElement): GlRig {
  const gl = canvas.getContext("webgl2", { antialias: false }) as WebGL2RenderingContext;
  const errors: GreenroomError[] = [];
  const device = new Device(gl);
  const owner = new Owner('scene "level"', (error) => errors.push(error));
  const gpu = new Gpu(device, owner);
  const show = (image: Texture): void => {
    const pass = gpu.pass({ fragment: SHOW });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clearColor(0, 0, 0, 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
    try {
      pass.draw({ image });
    } finally {
      pass.dispose();
    }
  };
  return { gl, device, owner, gpu, errors, show };
}

/** The code and message of what `action` throws. */
export function failureOf(action: () => unknown): string {
  try {
    action();
    return "nothing was thrown";
  } catch (thrown) {
    return `${(thrown as GreenroomError).code}: ${(thrown as GreenroomError).message}`;
  }
}
