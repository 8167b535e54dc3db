import flip from "../../shaders/transitions/flip.glsl";
import head from "../../shaders/transitions/gl-transition-head.glsl";
import tail from "../../shaders/transitions/gl-transition-tail.glsl";
import { linear } from "../core/easing.js";
import { refuse } from "../core/validate.js";
import type { Gpu } from "../gl/gpu.js";
import type { Pass } from "../gl/pass.js";
import { Texture } from "../gl/texture.js";
import type { Transition, TransitionFrame } from "../render/transition.js";
import { checkParam, declarationsOf, type GlTransitionParam } from "./gl-transition-params.js";
import { type TransitionOptions, timingOf } from "./options.js";

/** An entry of the `gl-transitions` package, or a shader of your own in that format (GLSL ES 1.00). */
export interface GlTransitionEntry {
  /** Defines `vec4 transition(vec2 uv)`. It may use `getFromColor`, `getToColor`, `progress` and `ratio`. */
  readonly glsl: string;
  /** For error messages. */
  readonly name?: string;
  /** These win over the defaults in the source's comments. */
  readonly defaultParams?: Readonly<Record<string, unknown>>;
}

/** The options of `glTransition`. */
export interface GlTransitionOptions extends TransitionOptions {
  /**
   * Values for the shader's uniforms. A texture that is left out reads the old picture. An unknown name or a value of
   * the wrong type throws at the call.
   */
  params?: Readonly<Record<string, GlTransitionParam | undefined>>;
}

interface Prepared {
  readonly pass: Pass;
  /** One for each of the shader's own samplers. */
  readonly textures: readonly (Texture | undefined)[];
}

/**
 * Runs a shader in the gl-transitions format, unchanged. By default linear, in 1 second. The plain pictures are shown
 * at both ends, since some shaders are not exact there.
 */
export function glTransition(entry: GlTransitionEntry, options: GlTransitionOptions = {}): Transition<Prepared> {
  const timing = timingOf("glTransition", options, 1, linear);
  if (typeof entry?.glsl !== "string") {
    refuse("The entry given to glTransition()", entry, "an entry of the gl-transitions package, or { glsl }");
  }
  const { glsl, name = "glTransition", defaultParams } = entry;
  const declarations = declarationsOf(glsl);
  const given = new Map(Object.entries(options.params ?? {}));
  const defaults = new Map(Object.entries(defaultParams ?? {}));
  for (const key of given.keys()) {
    if (declarations.has(key)) continue;
    const known = [...declarations.keys()].join(", ");
    refuse(`A parameter of "${name}"`, key, known ? `one of ${known}` : "left out, as that shader has none");
  }

  const constants: Record<string, number | number[]> = {};
  const samplers: string[] = [];
  const images: (Texture | undefined)[] = [];
  for (const [key, declaration] of declarations) {
    const wanted = given.get(key) ?? defaults.get(key) ?? declaration.fallback;
    const value = wanted === undefined ? wanted : checkParam(`The parameter ${key} of "${name}"`, declaration, wanted);
    if (value instanceof Texture) images[samplers.length] = value;
    else if (value !== undefined) constants[key] = value;
    if (declaration.type === "sampler2D") samplers.push(key);
  }

  return {
    ...timing,
    prepare(gpu: Gpu): Prepared {
      const fragment = `${head}\n#line 1\n${glsl.replace(/^\uFEFF/, "")}\n${tail}`;
      const pass = gpu.pass({ fragment, name: `${name}.glsl`, defines: { uv: "_uv" } });
      pass.use(constants);
      return { pass, textures: images.map((image) => (image?.bottomUp === false ? flipped(gpu, image) : image)) };
    },
    draw(frame: TransitionFrame<Prepared>): void {
      const { pass, textures } = frame.prepared;
      for (let i = 0; i < samplers.length; i++) pass.set(samplers[i], textures[i] ?? frame.from);
      pass.set("ratio", frame.width / frame.height);
      pass.set("progress", frame.progress);
      pass.set("from", frame.from);
      pass.set("to", frame.to);
      pass.draw();
    },
  };
}

/**
 * These shaders expect the bottom of an image at v = 0, so they get a copy that is upside down. It also outlives the
 * image, whose scene may be unloaded before the transition ends.
 */
function flipped(gpu: Gpu, image: Texture): Texture {
  const { width, height, filter, wrap, name } = image;
  const copy = gpu.target({ width, height, filter, wrap, name });
  const pass = gpu.pass({ fragment: flip, name: "flip.glsl" });
  const draw = (): void => {
    // The copy is blank, so the engine's blending leaves the texels as they are.
    gpu.device.resetState();
    copy.bind();
    pass.draw({ image });
    gpu.gl?.bindFramebuffer(gpu.gl.FRAMEBUFFER, null);
  };
  draw();
  gpu.onRestore(() => {
    if (!image.disposed) draw();
  });
  return copy.texture;
}
