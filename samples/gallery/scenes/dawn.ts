import { type Graphics, Scene } from "greenroom-engine";
import type { Game } from "../game.js";
import { Art } from "./art.js";
import { type LoadTime, slowLoad } from "./slow-load.js";

const SKY = `#version 300 es
precision highp float;
uniform float time, aspect;
in vec2 uv;
out vec4 color;
void main() {
  vec3 c = mix(vec3(1.0, 0.85, 0.55), vec3(0.98, 0.53, 0.47), smoothstep(0.4, 0.72, uv.y));
  c = mix(c, vec3(0.5, 0.4, 0.72), smoothstep(0.62, 1.1, uv.y));
  float sun = length((uv - vec2(0.56, 0.54)) * vec2(aspect, 1.0));
  c += vec3(1.0, 0.75, 0.4) * 0.03 / (0.06 + 3.0 * sun * sun);
  c = mix(c, vec3(1.0, 0.99, 0.9), 1.0 - smoothstep(0.1, 0.104, sun));
  for (float ridge = 0.0; ridge < 5.0; ridge++) {
    float x = uv.x * aspect * (1.46 - 0.17 * ridge) + ridge * 1.37 + time * 0.012 * (1.0 + ridge * ridge * 0.4);
    vec4 peaks = abs(fract(x * vec4(0.7, 1.63, 3.9, 9.7) + vec4(0.0, 0.3, 0.1, 0.7)) - 0.5);
    float below = 0.41 - 0.095 * ridge + dot(peaks, vec4(0.2, 0.11, 0.04, 0.012)) - uv.y;
    vec3 rock = mix(vec3(0.93, 0.52, 0.48), vec3(0.17, 0.08, 0.27), pow(0.04 + ridge * 0.24, 0.85));
    rock = mix(rock, vec3(1.0, 0.72, 0.55), clamp(below * (2.6 - 0.55 * ridge), 0.0, 0.6));
    c = mix(c, rock, clamp(below / fwidth(uv.y), 0.0, 1.0));
  }
  color = vec4(c, 1.0);
}`;

/** From far to near: x, y, size. */
const BALLOONS = [
  [610, 300, 30],
  [222, 300, 42],
  [820, 275, 54],
  [470, 95, 62],
  [622, 135, 116],
  [345, 215, 230],
];

/** Balloons over mountains at sunrise. */
export class Dawn extends Scene<Game, LoadTime> {
  #art!: Art;

  override load(): Promise<void> | undefined {
    const sky = this.gpu.pass({ fragment: SKY, name: "dawn.glsl" });
    this.createPipeline({
      name: "sky",
      priority: -1,
      draw: ({ time, width, height }) => sky.draw({ time, aspect: width / height }),
    });
    this.#art = this.app.use(Art);
    return this.args ? slowLoad(this, this.args) : undefined;
  }

  /** By the application's clock, because a scene that is leaving is still drawn but no longer updated. */
  override draw(g: Graphics): void {
    const time = this.app.age;
    const { visible } = this.app.display;
    for (let i = 0; i < 9; i++) {
      const x = visible.x + ((time * 26 + 500 - Math.abs(i - 4) * 17 + i * 5) % (visible.width + 200)) - 30;
      const y = 310 + (i - 4) * 8 + 10 * Math.sin(time * 0.5);
      const wing = 3.5 * Math.sin(time * 7 + i * 2) - 1;
      for (let side = -6; side <= 6; side += 12)
        g.line(x, y, x + side, y + wing, "#40204a", { width: 1.5, cap: "round" });
    }
    for (let i = 0; i < BALLOONS.length; i++) {
      const [x, y, size] = BALLOONS[i];
      const sway = Math.sin(time * 0.23 + i * 2);
      g.sprite(this.#art.balloons[(i + 1) % 3], x + size * 0.25 * sway, y + size * 0.08 * Math.sin(time * 0.7 + i), {
        scale: size / 256,
        rotation: 0.04 * sway,
      });
    }
  }
}
