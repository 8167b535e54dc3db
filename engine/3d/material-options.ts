import type { ReadonlyVec2 } from "gl-matrix";
import type { Color } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";
import type { UniformValue } from "../gl/uniforms.js";

/** How a surface looks. All but `lit`, `alphaTest` and the shaders can be changed on the material afterwards. */
export interface MaterialOptions {
  /** True by default. An unlit surface shows its colours as they are. */
  lit?: boolean;
  /** Multiplies the texture and the vertex colours. White by default. */
  color?: Color;
  /** An image, or the texture of a render target. Either has its top at v = 0. */
  texture?: Texture;
  /** Multiplies the uvs, and needs a texture that wraps. `[1, 1]` by default. */
  uvScale?: ReadonlyVec2;
  /** Is added to the scaled uvs. */
  uvOffset?: ReadonlyVec2;
  /** Is added whatever the light. Black by default. */
  emissive?: Color;
  /** The colour of highlights. None by default. */
  specular?: Color;
  /** Higher makes highlights smaller. 32 by default. */
  shininess?: number;
  /** From 0 to 1, the default. */
  opacity?: number;
  /** Blends by the alpha of the texture or of your own shader. Any other alpha below 1 does so by itself. */
  transparent?: boolean;
  /** Leaves out pixels whose alpha is below this, for leaves and fences. They need no sorting. */
  alphaTest?: number;
  /** `"add"` is for glows. `"normal"` by default. */
  blend?: "normal" | "add";
  /** Draws the backs of triangles too, lit as fronts. If it blends, the backs are drawn first. */
  doubleSided?: boolean;
  /** False keeps it out of the stage's fog. */
  fog?: boolean;
  /** GLSL ES 3.00 in place of the standard vertex shader. The standard inputs and outputs are already declared. */
  vertex?: string;
  /** Likewise for the fragment shader. */
  fragment?: string;
  /** The values of your shaders' own uniforms. */
  uniforms?: Record<string, UniformValue>;
  /** The file name that shader errors give. */
  name?: string;
}
