import { Backlog } from "./backlog.js";
import { Bindings } from "./bindings.js";
import { Colors } from "./color.js";
import { Current } from "./current.js";
import type { DeviceResource, ResourceKind } from "./device-resource.js";
import { Interceptor } from "./intercept.js";
import { type Limits, limitsOf } from "./limits.js";
import { RawObjects } from "./raw-objects.js";
import { DrawState } from "./state.js";

export type { DeviceResource, ResourceKind };

/** The WebGL2 context of one application, and everything that lives in it. */
export class Device {
  /** Null when headless. Every object is then inert, but knows its size. */
  readonly gl: WebGL2RenderingContext | null;
  readonly colors: Colors;
  /** In order of creation, so that each is rebuilt after those that it refers to. */
  readonly resources = new Set<DeviceResource>();
  /** Run after a restore, when every object has been rebuilt. They do not throw. */
  readonly restoreHooks = new Set<() => void>();
  readonly backlog = new Backlog();
  /** The size of the drawing buffer in the latest frame; headless, the logical size. */
  readonly screen = { width: 1, height: 1 };
  limits: Limits = limitsOf(null);
  /** These four are undefined when headless. */
  readonly state: DrawState | undefined;
  readonly current: Current | undefined;
  readonly bindings: Bindings | undefined;
  readonly rawObjects: RawObjects | undefined;
  /** Engine code adds one for each draw call. */
  drawCalls = 0;
  /** Counts the changes in size of render targets, for whoever keeps the size of one. */
  resizes = 0;
  /** The `Texture` being drawn into, which must not be sampled. Set by the compositor. */
  destination: object | undefined;
  /** Sees each shader of a `Program` on its way to the compiler. Hot reload puts in the text that was saved last. */
  filterShader = (source: string): string => source;

  readonly #calls: Interceptor | undefined;
  #awaitsRestore = false;
  #disposed = false;

  constructor(gl: WebGL2RenderingContext | null) {
    this.gl = gl;
    this.colors = new Colors(!gl);
    if (!gl) return;
    this.#calls = new Interceptor(gl);
    this.state = new DrawState(gl, this.#calls);
    this.current = new Current(gl, this.#calls);
    this.bindings = new Bindings(gl, this.#calls);
    this.rawObjects = new RawObjects(gl, this.#calls, this.resources);
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
    gl.canvas.addEventListener("webglcontextrestored", this.#onRestored);
    this.#begin();
  }

  /** True from the moment of a loss, which is before its event, until the context is back. */
  get isLost(): boolean {
    return this.#awaitsRestore || !!this.gl?.isContextLost();
  }

  /** The context if it can be drawn with now: null when headless, lost or disposed. */
  get liveGl(): WebGL2RenderingContext | null {
    return this.isLost || this.#disposed ? null : this.gl;
  }

  /** Puts back all the state that raw code may have changed and that could affect engine drawing or clears. */
  resetState(): void {
    this.state?.reset();
    this.bindings?.resetUnit();
  }

  /** Between one pipeline's draw and the next, after `resetState`: clears what the first left bound or begun. */
  clearBindings(): void {
    this.bindings?.clear();
  }

  /** Resizes the targets that follow the screen, if this is news. */
  setScreen({ width, height }: Readonly<Device["screen"]>): void {
    const { screen } = this;
    if (width === screen.width && height === screen.height) return;
    screen.width = width;
    screen.height = height;
    for (const resource of [...this.resources]) resource.fitScreen?.();
  }

  beginFrame(): void {
    if (this.bindings) this.bindings.isInFrame = true;
  }

  /** Games also make raw calls between frames, which must meet nothing of the last draw. */
  endFrame(): void {
    this.resetState();
    this.clearBindings();
    this.current?.bindCanvas();
    this.destination = undefined;
    if (this.bindings) this.bindings.isInFrame = false;
  }

  /** Frees every object and leaves the canvas fit for a new device. */
  dispose(): void {
    if (this.#disposed) return;
    for (const resource of [...this.resources].reverse()) resource.dispose();
    this.#disposed = true;
    this.restoreHooks.clear();
    const { gl } = this;
    this.endFrame();
    this.#calls?.dispose();
    gl?.canvas.removeEventListener("webglcontextlost", this.#onLost);
    gl?.canvas.removeEventListener("webglcontextrestored", this.#onRestored);
  }

  #begin(): void {
    const { gl } = this;
    if (!gl) return;
    this.#awaitsRestore = gl.isContextLost();
    this.limits = limitsOf(gl);
    this.state?.begin();
    this.bindings?.begin();
    this.current?.forget();
    this.bindings?.resetUnit();
  }

  readonly #onLost = (event: Event): void => {
    // Without this the browser never restores the context.
    event.preventDefault();
    this.#awaitsRestore = true;
    for (const resource of this.resources) resource.lose();
  };

  readonly #onRestored = (): void => {
    this.#begin();
    for (const resource of [...this.resources]) resource.restore();
    for (const hook of [...this.restoreHooks]) if (this.restoreHooks.has(hook)) hook();
  };
}
