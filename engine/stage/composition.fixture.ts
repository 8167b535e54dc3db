import {
  Application,
  type AppOptions,
  bloom,
  Camera2D,
  CircleNode,
  CustomNode,
  colorGrade,
  Group,
  LineNode,
  Mesh2D,
  PictureCache,
  type Pipeline,
  PolygonNode,
  pixelFont,
  RectNode,
  Scene,
  Sprite,
  SpriteField,
  Stage,
  TextNode,
  vignette,
  webFont,
} from "../index.js";

const vertex = `#version 300 es
uniform mat4 matrix;
void main() { gl_Position = matrix * vec4(gl_VertexID % 2 * 14, gl_VertexID / 2 * 14, 0, 1); }`;
const fragment = `#version 300 es
precision highp float;
uniform vec4 tint;
out vec4 color;
void main() { color = tint; }`;

/** Every kind of node in one stage, seen y-down through a cache, y-up through an effect, and in a minimap. */
export class Crowded extends Scene {
  mover!: Sprite;
  cached!: Pipeline;

  override load(): void {
    const data = Uint8Array.of(255, 80, 0, 255, 255, 255, 0, 255, 0, 90, 255, 255, 0, 100, 0, 128);
    const texture = this.gpu.texture({ width: 2, height: 2, data, filter: "nearest" });
    const program = this.gpu.program({ vertex, fragment });
    const stage = this.use(Stage);
    const tiles = stage.add(new Group({ x: 4, y: 4, alpha: 0.7 }));
    for (let i = 0; i < 600; i++) this.mover = tiles.add(new Sprite(texture, { x: (i % 30) * 2.5, y: (i / 30) | 0 }));
    const turned = stage.add(new Group({ x: 8, y: 28, rotation: 0.1 }));
    turned.add(new RectNode({ width: 20, height: 12, color: "#f44", gradient: "#44f" }));
    turned.add(
      new CustomNode({
        x: 12,
        y: 4,
        tint: "#0f0",
        draw(g, { frame: { gl }, matrix, color }): void {
          g.flush();
          program.use({ matrix, tint: color });
          gl.drawArrays(gl.TRIANGLES, 0, 3);
          gl.colorMask(false, true, false, false);
          gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
          gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        },
      }),
    );
    turned.add(new CircleNode({ x: 24, y: 8, radius: 6, color: "#fc0a" }));
    turned.add(new Mesh2D({ x: 34, vertices: [0, 0, 14, 0, 0, 14], uvs: [0, 0, 1, 0, 0, 1], texture }));
    turned.add(new PolygonNode([0, 0, 14, 0, 7, 12], { x: 52, stroke: 2, color: "#0ff" }));
    turned.add(new LineNode({ y: 18, x2: 64, width: 2, cap: "round" }));
    stage.add(new SpriteField(texture, { capacity: 1, x: 70, y: 80, scale: 5 }));
    stage.add(new TextNode("Up é", { x: 4, y: 64, size: 8, baseline: "middle" }));
    stage.add(new TextNode("Serif", { x: 36, y: 64, size: 12, baseline: "middle", font: webFont("serif") }));
    stage.pipeline.enabled = false;

    const half = { x: 0, y: 0, width: 80, height: 90 };
    const map = this.gpu.target({ width: 20, height: 22 });
    this.cached = this.createPipeline({ source: stage, viewport: half, cache: PictureCache, effects: [vignette()] });
    this.createPipeline({
      source: stage,
      draw: ({ g }) => g.text(pixelFont, "2P", 4, 88, { size: 8 }),
      camera: new Camera2D({ yUp: true }),
      viewport: { ...half, x: 80 },
      clear: "#123",
      effects: [bloom({ radius: 2 })],
    });
    this.createPipeline({
      source: stage,
      target: map,
      clear: "#444",
      camera: new Camera2D({ x: 40, y: 45, zoom: 0.25 }),
    });
    this.createPipeline({ layer: "ui", draw: ({ g }) => g.sprite(map.texture, 40, 80, { scale: 0.8 }) });
    this.effects.add(colorGrade({ saturation: 0.8 }));
  }
}

/** Shows a `Crowded` of 160×90 on a canvas of another shape, at a pixel ratio of 1.5. */
export async function openCrowded(canvas: HTMLCanvasElement, options: AppOptions): Promise<Application> {
  const app = new Application({ canvas, width: 160, height: 90, pixelRatio: 1.5, loop: "manual", ...options });
  app.scenes.register("main", Crowded).register("next", Crowded);
  await app.start();
  return app;
}
