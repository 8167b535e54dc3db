/** The floor: hand-written WebGL2 that does nothing but the work. */
import {
  HEIGHT,
  LARGE_IMAGES,
  loadBitmap,
  makeCanvas,
  moveRecords,
  SIDE,
  SPOTS,
  type Subject,
  scatter,
  speedsOf,
  spriteUrl,
  WIDTH,
} from "./work.js";

type Gl = WebGL2RenderingContext;

/** Uploads take turns, so as not to write to what a frame in flight is reading. */
const RING = 3;
const ROW = 512;
const WORDS = 12;
const PLACE = `vec4 place(vec2 at) { return vec4(at / vec2(${WIDTH / 2}, -${HEIGHT / 2}) + vec2(-1, 1), 0, 1); }`;

function open(vertex: string, fragment: string): { gl: Gl; program: WebGLProgram } {
  const gl = makeCanvas().getContext("webgl2", { antialias: false, depth: false }) as Gl;
  const program = gl.createProgram();
  for (const [i, source] of [`${PLACE}\n${vertex}`, fragment].entries()) {
    const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.clearColor(0, 0, 0, 1);
  return { gl, program };
}

function makeTexture(gl: Gl, unit: number, source?: TexImageSource): WebGLTexture {
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
    gl.texParameteri(gl.TEXTURE_2D, name, source ? gl.LINEAR : gl.NEAREST);
  }
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
  if (source) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, source);
  return texture;
}

/** Sets up blending, the picture and the indices of `count` quads, and returns what draws them. */
async function quadsOf(gl: Gl, count: number): Promise<() => void> {
  const corners = [0, 1, 2, 1, 2, 3];
  const indices = Uint32Array.from({ length: count * 6 }, (_, i) => Math.floor(i / 6) * 4 + corners[i % 6]);
  makeTexture(gl, 0, await loadBitmap(spriteUrl(0)));
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return () => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, 0);
  };
}

/** Vertex pulling with twelve words a sprite: place and tint, box, frame. */
export async function pulling(count: number): Promise<Subject> {
  const { gl, program } = open(
    `uniform highp sampler2D records; out vec2 uv; flat out vec4 tint;
    void main() {
      ivec2 at = ivec2((gl_VertexID >> 2 & 511) * 3, gl_VertexID >> 11);
      vec4 head = texelFetch(records, at, 0), box = texelFetch(records, at + ivec2(1, 0), 0);
      vec4 frame = texelFetch(records, at + ivec2(2, 0), 0);
      vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), local = box.zw + corner * box.xy;
      uv = frame.xy + corner * frame.zw;
      tint = vec4(uvec3(head.w) >> uvec3(16, 8, 0) & 255u, 255) / 255.;
      gl_Position = place(head.xy + mat2(cos(head.z), sin(head.z), -sin(head.z), cos(head.z)) * local);
    }`,
    `uniform sampler2D sheet; in vec2 uv; flat in vec4 tint; out vec4 color;
    void main() { color = texture(sheet, uv) * tint; }`,
  );
  const draw = await quadsOf(gl, count);
  const rows = Math.ceil(count / ROW);
  const records = new Float32Array(rows * ROW * WORDS);
  const speeds = speedsOf(count);
  for (const [i, { x, y, rotation }] of scatter(count).entries()) {
    records.set([x, y, rotation, 0xffffff, SIDE, SIDE, -SIDE / 2, -SIDE / 2, 0, 0, 1, 1], i * WORDS);
  }
  const ring = Array.from({ length: RING }, () => {
    const texture = makeTexture(gl, 1);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, ROW * 3, rows);
    return texture;
  });
  gl.uniform1i(gl.getUniformLocation(program, "records"), 1);
  let turn = 0;
  const frame = (): void => {
    moveRecords(records, WORDS, speeds);
    gl.bindTexture(gl.TEXTURE_2D, ring[turn++ % RING]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ROW * 3, rows, gl.RGBA, gl.FLOAT, records);
    draw();
  };
  return { gl, frame };
}

/** One sprite, in the place where the engines' least games have theirs. */
export function first(): Promise<Subject> {
  return quads(1, [{ ...SPOTS[0], rotation: 0 }], new Float32Array(3));
}

/** Corners worked out in JavaScript, with no tint: the least work for the renderer. */
export async function quads(count: number, start = scatter(count), speeds = speedsOf(count)): Promise<Subject> {
  const { gl } = open(
    `layout(location = 0) in vec2 at; out vec2 uv;
    void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1); gl_Position = place(at); }`,
    "uniform sampler2D sheet; in vec2 uv; out vec4 color; void main() { color = texture(sheet, uv); }",
  );
  const draw = await quadsOf(gl, count);
  const places = new Float32Array(start.flatMap(({ x, y, rotation }) => [x, y, rotation]));
  const vertices = new Float32Array(count * 8);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  const frame = (): void => {
    moveRecords(places, 3, speeds);
    for (let i = 0, at = 0; i < places.length; i += 3) {
      const cos = Math.cos(places[i + 2]) * SIDE;
      const sin = Math.sin(places[i + 2]) * SIDE;
      for (let corner = 0; corner < 4; corner++) {
        const across = (corner & 1) - 0.5;
        const down = (corner >> 1) - 0.5;
        vertices[at++] = places[i] + across * cos - down * sin;
        vertices[at++] = places[i + 1] + across * sin + down * cos;
      }
    }
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    draw();
  };
  return { gl, frame };
}

/** One pass that mixes two finished pictures. Unlike an engine, it never has to draw them. */
export async function fade(): Promise<Subject> {
  const { gl, program } = open(
    `out vec2 uv;
    void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.; gl_Position = place(uv * vec2(${WIDTH}, ${HEIGHT})); }`,
    `uniform sampler2D from, to; uniform float progress; in vec2 uv; out vec4 color;
    void main() { color = mix(texture(from, uv), texture(to, uv), progress); }`,
  );
  const sprite = await loadBitmap(spriteUrl(0));
  for (const [unit, { x, y }] of SPOTS.entries()) {
    const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    context.drawImage(sprite, x - SIDE / 2, y - SIDE / 2);
    makeTexture(gl, unit, context.getImageData(0, 0, WIDTH, HEIGHT));
  }
  gl.uniform1i(gl.getUniformLocation(program, "to"), 1);
  gl.uniform1f(gl.getUniformLocation(program, "progress"), 0.5);
  return { gl, frame: () => gl.drawArrays(gl.TRIANGLES, 0, 3) };
}

/** Uploads images that are already decoded, one on each animation frame. */
export async function preload(): Promise<Subject> {
  const gl = makeCanvas().getContext("webgl2", { antialias: false }) as Gl;
  const images = await Promise.all(Array.from({ length: LARGE_IMAGES }, () => loadBitmap("large.png")));
  const background = async (): Promise<void> => {
    for (const image of images) {
      await new Promise(requestAnimationFrame);
      makeTexture(gl, 0, image);
    }
  };
  return { gl, frame(): void {}, background };
}
