import { type Graphics, Random, Scene } from "greenroom-engine";
import type { Game } from "../game.js";
import { Art } from "./art.js";
import { type LoadTime, slowLoad } from "./slow-load.js";

const WATER = `#version 300 es
precision highp float;
uniform float time, aspect;
in vec2 uv;
out vec4 color;
void main() {
  vec3 c = mix(vec3(0.01, 0.04, 0.16), vec3(0.0, 0.38, 0.55), uv.y * uv.y) + vec3(0.0, 0.03, 0.07);
  float slant = (uv.x - 0.45) * aspect * 0.56 / (1.7 - uv.y);
  float rays = 0.5 + 0.3 * sin(slant * 31.0 + time * 0.6) + 0.2 * sin(slant * 67.0 - time * 0.9);
  c += vec3(0.2, 0.5, 0.45) * rays * rays * uv.y * uv.y / (1.0 + 9.0 * slant * slant);
  for (float bank = 0.0; bank < 3.0; bank++) {
    float x = uv.x * aspect * (4.5 - 0.85 * bank) + bank * 2.4;
    float below = 0.27 - 0.075 * bank + 0.05 * sin(x) + 0.02 * abs(sin(x * 3.7)) - uv.y;
    c = mix(c, vec3(0.0, 0.07, 0.19) * (1.0 - 0.4 * bank), clamp(below / fwidth(uv.y), 0.0, 1.0));
  }
  color = vec4(c, 1.0);
}`;

const JELLIES = [
  { x: 250, y: 300, size: 50, tint: 0x66ccff },
  { x: 850, y: 280, size: 76, tint: 0xb99cff },
  { x: 690, y: 290, size: 60, tint: 0xffc978 },
  { x: 335, y: 130, size: 110, tint: 0x6cf5d8 },
  { x: 540, y: 185, size: 200, tint: 0xff7fcf },
];
const ADD = { blend: "add" } as const;

/** Jellyfish in a shaft of light. */
export class Deep extends Scene<Game, LoadTime> {
  #art!: Art;
  #motes: number[] = [];

  override load(): Promise<void> | undefined {
    const water = this.gpu.pass({ fragment: WATER, name: "deep.glsl" });
    this.createPipeline({
      name: "water",
      priority: -1,
      draw: ({ time, width, height }) => water.draw({ time, aspect: width / height }),
    });
    this.#art = this.app.use(Art);
    // A fixed seed, so that every visit shows the same sea.
    const random = new Random("plankton");
    this.#motes = Array.from({ length: 240 }, () => random.next());
    return this.args ? slowLoad(this, this.args) : undefined;
  }

  /** By the application's clock, because a scene that is leaving is still drawn but no longer updated. */
  override draw(g: Graphics): void {
    const time = this.app.age;
    const motes = this.#motes;
    const { x: left, y: top, width, height } = this.app.display.visible;
    for (let i = 0; i < motes.length; i += 3) {
      const size = 4 + 10 * motes[i + 2];
      const y = top + height - ((motes[i + 1] * height + time * size) % height);
      g.sprite(this.#art.glow, left + motes[i] * width + 8 * Math.sin(time + i), y, {
        ...ADD,
        scale: size / 64,
        tint: 0x8fe8ff,
      });
    }
    for (let i = 0; i < JELLIES.length; i++) this.#jelly(g, JELLIES[i], time + i * 1.7);
  }

  #jelly(g: Graphics, { x: homeX, y: homeY, size, tint }: (typeof JELLIES)[number], time: number): void {
    const x = homeX + size * 0.15 * Math.sin(time * 0.3);
    const y = homeY + size * 0.07 * Math.sin(time * 2 - 1);
    const squeeze = 1 + 0.08 * Math.sin(time * 2);
    g.sprite(this.#art.glow, x, y, { ...ADD, tint, alpha: 0.5, scale: size / 32 });
    for (let strand = -4; strand <= 4; strand++) {
      const length = size * (1.45 - 0.12 * Math.abs(strand));
      const width = size * (Math.abs(strand) < 2 ? 0.03 : 0.008) + 0.5;
      let fromX = x + strand * size * 0.085 * squeeze;
      let fromY = y + size * 0.1;
      for (let joint = 1; joint <= 16; joint++) {
        const along = joint / 16;
        const wave = size * 0.1 * along * Math.sin(along * 8 - time * 2 + strand * 1.3);
        const toX = x + strand * size * 0.085 * squeeze * (1 - 0.3 * along) + wave;
        const toY = y + size * 0.1 + length * along;
        g.line(fromX, fromY, toX, toY, tint, { ...ADD, width: width * (1.2 - along), alpha: 0.75 - 0.65 * along });
        fromX = toX;
        fromY = toY;
      }
    }
    g.sprite(this.#art.bell, x, y, { ...ADD, tint, width: size * squeeze, height: size / squeeze });
  }
}
