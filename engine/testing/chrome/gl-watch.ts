import type { Origin } from "../protocol.js";

/** What {@link watchGl} knows about the WebGL2 contexts of a page. */
export interface GlWatch {
  /** Every context made since watching began or was last reset. */
  readonly contexts: () => WebGL2RenderingContext[];
  /** Objects made and not deleted, by kind, such as `{ texture: 2 }`. Kinds with none are left out. */
  readonly liveObjects: () => Record<string, number>;
  /** Where each of those was made. */
  readonly origins: () => Origin[];
  /** The names of the GL errors raised since the last call, including those that the page read itself. */
  readonly takeErrors: () => string[];
  readonly reset: () => void;
}

/** Wraps the page's real WebGL2 calls to count objects and collect errors. Runs in the page, so it stands alone. */
export function watchGl(): GlWatch {
  type Gl = WebGL2RenderingContext;
  const live = new Map<Gl, Map<unknown, Origin>>();
  const errors: string[] = [];
  // Taken now, so that a tool which counts listeners later does not count ours.
  const listen = EventTarget.prototype.addEventListener;

  function after<Self>(
    target: Self,
    method: string,
    then: (self: Self, result: unknown, first: unknown) => void,
  ): void {
    const methods = target as Record<string, (...args: unknown[]) => unknown>;
    const real = methods[method];
    methods[method] = function (this: Self, ...args: unknown[]): unknown {
      const result = real.apply(this, args);
      then(this, result, args[0]);
      return result;
    };
  }

  for (const canvasType of [HTMLCanvasElement, OffscreenCanvas]) {
    after<EventTarget>(canvasType.prototype, "getContext", (canvas, gl) => {
      if (!(gl instanceof WebGL2RenderingContext) || live.has(gl)) return;
      live.set(gl, new Map());
      listen.call(canvas, "webglcontextlost", () => live.get(gl)?.clear());
    });
  }

  const prototype = WebGL2RenderingContext.prototype;
  for (const remove of Object.keys(prototype).filter((name) => name.startsWith("delete"))) {
    const type = remove.slice("delete".length);
    const kind = type[0].toLowerCase() + type.slice(1);
    after(prototype, type === "Sync" ? "fenceSync" : `create${type}`, (gl, object) => {
      if (object && !gl.isContextLost()) live.get(gl)?.set(object, { kind, stack: new Error().stack ?? "" });
    });
    after(prototype, remove, (gl, _, object) => live.get(gl)?.delete(object));
  }

  after(prototype, "getError", (gl, code) => {
    if (code === gl.NO_ERROR || code === gl.CONTEXT_LOST_WEBGL) return;
    const names = ["INVALID_ENUM", "INVALID_VALUE", "INVALID_OPERATION", "INVALID_FRAMEBUFFER_OPERATION"] as const;
    errors.push(names.find((name) => gl[name] === code) ?? "OUT_OF_MEMORY");
  });

  const origins = (): Origin[] =>
    [...live].flatMap(([gl, objects]) => (gl.isContextLost() ? [] : [...objects.values()]));

  return {
    contexts: () => [...live.keys()],
    origins,
    liveObjects() {
      const counts: Record<string, number> = {};
      for (const { kind } of origins()) counts[kind] = (counts[kind] ?? 0) + 1;
      return counts;
    },
    takeErrors() {
      for (const gl of live.keys()) while (gl.getError() !== gl.NO_ERROR);
      return errors.splice(0);
    },
    reset() {
      live.clear();
      errors.length = 0;
    },
  };
}
