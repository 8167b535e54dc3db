// A transition that is no `Transition`: one persistent pipeline, in raw WebGL2, around a plain cut.
import type { Pipeline, Rect, Scene } from "greenroom-engine";
import type { CurtainCue } from "./exhibit.js";
import fragment from "./honeycomb.frag";
import vertex from "./honeycomb.vert";

/** Tiles turn over until they hide `scene`, outlive it, and turn away once the next scene has arrived. */
export function honeycomb(scene: Scene, radius: number, { duration, onClosed, position }: CurtainCue): Pipeline {
  // Made again after a context loss, and freed with the pipeline, which keeps its scene's GPU objects.
  const tiles = scene.gpu.make((gl) => makeTiles(gl, radius, scene.app.display.visible));
  let phase = position?.() ?? 0;
  const pipeline = scene.createPipeline({
    name: "honeycomb",
    layer: "ui",
    persistent: true,
    update({ dt, sinceArrival }) {
      if (position) phase = position();
      else if (sinceArrival !== undefined) phase = 0.5 + sinceArrival / duration;
      else if (phase < 0.5) {
        phase = Math.min(phase + dt / duration, 0.5);
        if (phase === 0.5) onClosed();
      }
      if (phase >= 1 && !position) pipeline.dispose();
    },
    draw({ gl, time }) {
      if (!tiles.value) return;
      const { program, vertexArray, settings, count } = tiles.value;
      gl.useProgram(program);
      gl.uniform3f(settings, phase, time, radius);
      gl.bindVertexArray(vertexArray);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    },
  });
  return pipeline;
}

interface Tiles {
  readonly program: WebGLProgram;
  readonly vertexArray: WebGLVertexArrayObject;
  readonly settings: WebGLUniformLocation | null;
  readonly count: number;
}

function makeTiles(gl: WebGL2RenderingContext, radius: number, { width, height }: Readonly<Rect>): Tiles {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, vertex] as const, [gl.FRAGMENT_SHADER, fragment] as const]) {
    const shader = gl.createShader(stage) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  gl.uniform2f(gl.getUniformLocation(program, "screen"), width, height);

  const centres: number[] = [];
  const across = Math.sqrt(3) * radius;
  for (let row = 0; row * 1.5 * radius < height + radius; row++) {
    for (let x = (row % 2) * (across / 2); x < width + across; x += across) centres.push(x, row * 1.5 * radius);
  }
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(centres), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.vertexAttribDivisor(0, 1);
  return { program, vertexArray, settings: gl.getUniformLocation(program, "settings"), count: centres.length / 2 };
}
