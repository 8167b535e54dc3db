import type { Rect } from "../core/geometry.js";
import type { Interceptor } from "./intercept.js";

/** What every draw sets for itself, so that it is set only when it differs. Any raw call for a part makes that unknown. */
export class Current {
  readonly #gl: WebGL2RenderingContext;
  /** In both, a width below 0 is unknown. */
  readonly #viewport: Rect = { x: 0, y: 0, width: -1, height: 0 };
  readonly #scissor: Rect = { x: 0, y: 0, width: -1, height: 0 };
  #isCanvasBound = false;

  constructor(gl: WebGL2RenderingContext, calls: Interceptor) {
    this.#gl = gl;
    calls.after("viewport", () => {
      this.#viewport.width = -1;
    });
    calls.after("scissor", () => {
      this.#scissor.width = -1;
    });
    calls.after("bindFramebuffer", () => {
      this.#isCanvasBound = false;
    });
  }

  /** For a context that is restored. */
  forget(): void {
    this.#viewport.width = this.#scissor.width = -1;
    this.#isCanvasBound = false;
  }

  bindCanvas(): void {
    if (!this.#isCanvasBound) this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, null);
    this.#isCanvasBound = true;
  }

  setViewport(area: Rect): void {
    if (!isSame(this.#viewport, area)) this.#gl.viewport(area.x, area.y, area.width, area.height);
    copy(this.#viewport, area);
  }

  setScissor(area: Rect): void {
    if (!isSame(this.#scissor, area)) this.#gl.scissor(area.x, area.y, area.width, area.height);
    copy(this.#scissor, area);
  }
}

function isSame(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function copy(to: Rect, from: Rect): void {
  to.x = from.x;
  to.y = from.y;
  to.width = from.width;
  to.height = from.height;
}
