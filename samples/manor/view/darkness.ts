import type { Point, Scene } from "greenroom-engine";
import { HEIGHT, WIDTH } from "../house.js";

const fragment = `#version 300 es
precision highp float;
in vec2 uv;
out vec4 color;
uniform vec4 light; // the lantern's x, y and reach; how far the candle has lit the room

void main() {
  const vec2 size = vec2(${WIDTH}, ${HEIGHT});
  vec2 at = vec2(uv.x, 1.0 - uv.y) * size;
  float lantern = 1.0 - smoothstep(0.15, 1.0, distance(at, light.xy) / light.z);
  float candle = 1.0 - smoothstep(0.0, 1.0, distance(at, size / 2.0) / (1.0 + 620.0 * light.w));
  float lit = max(lantern, candle * light.w);
  float shade = 0.74 * (1.0 - lit);
  color = vec4(vec3(0.03, 0.03, 0.13) * shade + vec3(0.16, 0.08, 0.0) * lit * lit, shade);
}`;

/** Shades a room's world, but for the hero's lantern and a lit candle. */
export class Darkness {
  readonly #uniforms = { light: new Float32Array(4) };

  constructor(scene: Scene) {
    const pass = scene.gpu.pass({ fragment, name: "darkness" });
    const viewport = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
    scene.createPipeline({ priority: 1, viewport, draw: () => pass.draw(this.#uniforms) });
  }

  shine({ x, y }: Point, reach: number, candle: number): void {
    const { light } = this.#uniforms;
    light[0] = x;
    light[1] = y;
    light[2] = reach;
    light[3] = candle;
  }
}
