import { mat4, vec3 } from "gl-matrix";
import type { Gpu, Pass, PipelineFrame, Transition } from "greenroom-engine";
import * as twgl from "twgl.js";
import * as shaders from "./shaders.js";

/** Floats: a place and a turn, a size, a colour and a glow. */
export const INSTANCE = 11;
export type Meshes = Record<"blocks" | "drums" | "lights", Float32Array>;

const ORIGIN = vec3.create();
const TO_EYE = vec3.fromValues(12, 13.5, 16);
const [BEVELLED, SMOOTH] = [{ bevel: 1 }, { bevel: 0 }];
const NO_MAP = null as WebGLTexture | null;

/** Deferred lighting: a shadow map, then a G-buffer, then the moon and each light added up in HDR. */
export function deferredRenderer(gpu: Gpu, meshes: Meshes, moon: vec3, mist: vec3) {
  const shadowMap = gpu.target({ width: 1536, height: 1536, formats: [], depth: "texture" });
  const gBuffer = gpu.target({ screen: 1, formats: ["rgba8", "rgba16f"], depth: "texture" });
  const moonlight = gpu.pass({ fragment: shaders.moonlight, name: "moonlight" });
  // Plain twgl.js. Its objects end with the scene, and this runs again after a context loss.
  const made = gpu.make((gl) => {
    const program = (fragment: string) => twgl.createProgramInfo(gl, [shaders.instance, fragment]);
    const instanced = (vertices: twgl.Arrays, data: Float32Array) => {
      const buffer = twgl.createBufferFromTypedArray(gl, data, gl.ARRAY_BUFFER, gl.DYNAMIC_DRAW);
      const part = (numComponents: number, offset: number) => ({
        buffer,
        numComponents,
        offset,
        stride: 44,
        divisor: 1,
      });
      const arrays = { ...vertices, place: part(4, 0), size: part(3, 16), tint: part(4, 28) };
      return { ...twgl.createBufferInfoFromArrays(gl, arrays), buffer, count: data.length / INSTANCE };
    };
    return {
      programs: [shaders.shadow, shaders.surface, shaders.lamplight].map(program),
      blocks: instanced(twgl.primitives.createCubeVertices(1), meshes.blocks),
      drums: instanced(twgl.primitives.createCylinderVertices(0.5, 1, 20, 1), meshes.drums),
      lights: instanced(twgl.primitives.createSphereVertices(0.5, 12, 8), meshes.lights),
    };
  });
  const [view, lens, camera, unproject, moonView] = Array.from({ length: 5 }, mat4.create);
  const moonLens = mat4.ortho(mat4.create(), -17, 17, -14, 14, -25, 25);
  const [eye, focus, toMoon, up] = [vec3.create(), vec3.create(), vec3.create(), vec3.fromValues(0, 1, 0)];
  const reader = { unproject, eye, pixels: new Float32Array(2) };
  const [albedos, normals] = gBuffer.textures;
  const depths = gBuffer.depthTexture ?? null;
  const moonUniforms = {
    ...reader,
    albedos,
    normals,
    depths,
    shadows: shadowMap.texture,
    moonView,
    toMoon,
    moon,
    mist,
  };

  // Made once, so that a frame makes no garbage.
  const fromMoon = { viewProjection: moonView, spread: 1 };
  const fromEye = { viewProjection: camera, spread: 1 };
  const asLamps = { ...reader, viewProjection: camera, spread: 34, albedos: NO_MAP, normals: NO_MAP, depths: NO_MAP };

  function drawMesh(gl: WebGL2RenderingContext, pass: number, mesh: keyof Meshes, uniforms: object): void {
    if (!made.value) return;
    const program = made.value.programs[pass];
    const info = made.value[mesh];
    gl.useProgram(program.program);
    twgl.setBuffersAndAttributes(gl, program, info);
    twgl.setUniforms(program, uniforms);
    twgl.setUniforms(program, mesh === "blocks" ? BEVELLED : SMOOTH);
    twgl.drawBufferInfo(gl, info, gl.TRIANGLES, info.numElements, 0, info.count);
  }

  function draw({ gl, view: screen, width, height, time }: PipelineFrame): void {
    toMoon[0] = -0.9;
    toMoon[1] = 0.62;
    toMoon[2] = 0.3 * Math.sin(time * 0.1) - 0.15;
    mat4.multiply(moonView, moonLens, mat4.lookAt(view, vec3.normalize(toMoon, toMoon), ORIGIN, up));
    if (reader.pixels[0] !== width || reader.pixels[1] !== height) {
      reader.pixels.set([width, height]);
      // A narrow screen gets a wider angle, so that the whole ruin shows.
      mat4.perspective(lens, Math.max(0.68, 2 * Math.atan((0.52 * height) / width)), width / height, 2, 90);
    }
    mat4.lookAt(view, vec3.add(eye, focus, TO_EYE), focus, up);
    mat4.invert(unproject, mat4.multiply(camera, lens, view));
    gl.bindBuffer(gl.ARRAY_BUFFER, made.value?.lights.buffer ?? null);
    gl.bufferData(gl.ARRAY_BUFFER, meshes.lights, gl.DYNAMIC_DRAW);

    gl.disable(gl.BLEND);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    shadowMap.bind();
    gl.clear(gl.DEPTH_BUFFER_BIT);
    drawMesh(gl, 0, "blocks", fromMoon);
    drawMesh(gl, 0, "drums", fromMoon);

    gBuffer.bind();
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    drawMesh(gl, 1, "lights", fromEye);
    drawMesh(gl, 1, "drums", fromEye);
    drawMesh(gl, 1, "blocks", fromEye);

    screen.bind();
    moonlight.draw(moonUniforms);
    gl.enable(gl.CULL_FACE);
    gl.cullFace(gl.FRONT);
    // A resize or a context loss replaces the handles.
    asLamps.albedos = albedos.handle;
    asLamps.normals = normals.handle;
    asLamps.depths = depths?.handle ?? null;
    drawMesh(gl, 2, "lights", asLamps);
  }

  /** A wave from a point of this scene, found in its depth. The scene goes on drawing for as long as that runs. */
  const ripple = (origin: vec3): Transition<Pass> => ({
    duration: 2,
    prepare: (gpu) => gpu.pass({ fragment: shaders.ripple, name: "ripple" }),
    draw: ({ prepared, from, to, progress }) => prepared.draw({ ...reader, depths, from, to, progress, origin }),
  });
  return { focus, draw, ripple };
}
