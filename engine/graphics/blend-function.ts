import { CUT } from "./record.js";

/** Sets WebGL to blend premultiplied colours as a `Run` with that `blend` does. */
export function setBlendFunction(gl: WebGL2RenderingContext, blend: number): void {
  gl.blendFunc(
    blend === CUT ? gl.ZERO : blend === 1 ? gl.DST_COLOR : gl.ONE,
    blend === CUT ? gl.SRC_ALPHA : blend === 2 ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA,
  );
}
