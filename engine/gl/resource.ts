import { GreenroomError } from "../core/error.js";
import type { Owner } from "../core/owner.js";
import { HAS_ENDED, SelfEnding } from "../core/self-ending.js";
import type { Device, ResourceKind } from "./device.js";

/** A GPU object that its owner releases, and that rebuilds itself after the context was lost. */
export abstract class Resource<Handle> extends SelfEnding {
  readonly kind: ResourceKind;
  /** For error messages. */
  readonly name: string;
  /** The WebGL object: null when headless, lost or disposed, and a new one after a loss. Read it at each use. */
  handle: Handle | null = null;
  /** Changes whenever the WebGL object was lost or made anew, and with it whatever was drawn or set by raw calls. */
  generation = 0;
  /** An estimate of the GPU memory that it takes. */
  bytes = 0;
  /** @internal */
  protected readonly device: Device;
  /** @internal */
  protected readonly owner: Owner;
  #disposed = false;

  /** @internal */
  constructor(device: Device, owner: Owner, kind: ResourceKind, name = "unnamed") {
    super();
    this.device = device;
    this.owner = owner;
    this.kind = kind;
    this.name = name;
  }

  /** True once it has been freed, by `dispose()` or with its owner. */
  get disposed(): boolean {
    return this.#disposed;
  }

  /** @internal */
  get [HAS_ENDED](): boolean {
    return this.#disposed;
  }

  /** Who frees it: `scene "level"` or `the application`. */
  get ownerLabel(): string {
    return this.owner.label;
  }

  /** Frees it before its owner would. Safe to call again. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    this.#release();
    this.device.resources.delete(this);
    this.owner.scope.disown(this);
  }

  /** @internal Builds it and hands it to its owner. If that fails, nothing is left behind. */
  open(): this {
    this.rebuild();
    this.device.resources.add(this);
    const maker = this.device.rawObjects?.maker;
    if (maker?.owner === this.owner) maker.parts.add(this);
    return this.owner.scope.keep(this);
  }

  /** @internal */
  lose(): void {
    this.handle = null;
    this.generation++;
  }

  /** @internal */
  restore(): void {
    try {
      if (!this.#disposed) this.rebuild();
    } catch (thrown) {
      this.owner.report(`Rebuilding a ${this.kind}`, thrown, "RESTORE_FAILED");
    }
  }

  /** @internal The context if this object can be used now. Throws if it never can again. */
  usable(): WebGL2RenderingContext | null {
    if (this.#disposed) {
      this.fail("GPU_OBJECT_DISPOSED", "was used after its release. Give it an owner that lives longer.");
    }
    return this.handle && this.device.gl;
  }

  /** @internal */
  protected rebuild(): void {
    this.#release();
    this.attempt((gl) => this.build(gl));
  }

  /** @internal Does some or all of the building. If that fails, nothing is left behind. */
  protected attempt(build: (gl: WebGL2RenderingContext) => void): void {
    const { liveGl: gl, rawObjects } = this.device;
    if (!gl || !rawObjects) return;
    const { maker } = rawObjects;
    try {
      // Its handles are its own, even if it is made during `gpu.make`.
      rawObjects.maker = undefined;
      build(gl);
    } catch (thrown) {
      this.#release();
      // Anything can fail in a context that went away meanwhile. The restore tries again.
      if (!this.device.isLost) throw thrown;
    } finally {
      rawObjects.maker = maker;
    }
  }

  /** @internal */
  fail(code: string, problem: string): never {
    throw new GreenroomError(code, `The ${this.kind} "${this.name}" of ${this.ownerLabel} ${problem}`);
  }

  /** @internal Sets `handle` first, so that `free` can clean up after a failure. */
  protected abstract build(gl: WebGL2RenderingContext): void;

  /** @internal */
  protected abstract free(gl: WebGL2RenderingContext): void;

  #release(): void {
    if (this.handle && this.device.gl) this.free(this.device.gl);
    this.lose();
  }
}
