import { type Graphics, pixelFont, type Random, type Texture } from "greenroom-engine";

/** How one kind of particle moves and looks. `size`, `speed` and `life` are the most that one can have. */
export interface Style {
  shape: "chip" | "glow" | "ring" | "text";
  size: number;
  life: number;
  speed?: number;
  gravity?: number;
}

class Particle {
  style: Style = { shape: "chip", size: 0, life: 0 };
  color = "";
  text = "";
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  secondsLeft = 0;
}

/** A fixed pool in which a new particle takes the place of the oldest. */
export class Particles {
  readonly #pool = Array.from({ length: 700 }, () => new Particle());
  readonly #random: Random;
  readonly #glow: Texture;
  #next = 0;
  #step = 0;

  /** Give it a fork of the scene's `random`, so that looks never shift the numbers that the rules draw. */
  constructor(random: Random, glow: Texture) {
    this.#random = random;
    this.#glow = glow;
  }

  emit(style: Style, x: number, y: number, color: string, count = 1, text = ""): void {
    for (let i = 0; i < count; i++) {
      const particle = this.#pool[this.#next++ % this.#pool.length];
      const angle = this.#random.range(0, 2 * Math.PI);
      const speed = (style.speed ?? 0) * this.#random.range(0.25, 1);
      particle.style = style;
      particle.color = color;
      particle.text = text;
      particle.x = x;
      particle.y = y;
      particle.vx = Math.cos(angle) * speed;
      particle.vy = Math.sin(angle) * speed;
      particle.secondsLeft = style.life * (count > 1 ? this.#random.range(0.55, 1) : 1);
    }
  }

  advance(step: number): void {
    this.#step = step;
    for (const particle of this.#pool) {
      if (particle.secondsLeft <= 0) continue;
      particle.secondsLeft -= step;
      particle.vy += (particle.style.gravity ?? 0) * step;
      particle.x += particle.vx * step;
      particle.y += particle.vy * step;
    }
  }

  draw(g: Graphics, blend: number): void {
    const behind = (1 - blend) * this.#step;
    for (const particle of this.#pool) {
      if (particle.secondsLeft <= 0) continue;
      const { style, color, vx, vy } = particle;
      const x = particle.x - vx * behind;
      const y = particle.y - vy * behind;
      const left = Math.min((particle.secondsLeft + behind) / style.life, 1);
      if (style.shape === "chip") {
        const size = style.size * Math.sqrt(left);
        g.rect(x - size / 2, y - size / 3, size, size / 1.5, color, { rotation: vx * left * 0.08 });
      } else if (style.shape === "glow") {
        const size = style.size * (0.3 + 0.7 * left);
        g.sprite(this.#glow, x, y, { width: size, height: size, tint: color, alpha: left, blend: "add" });
      } else if (style.shape === "ring") {
        g.circle(x, y, style.size * (1 - 0.9 * left * left), color, {
          stroke: 1 + 5 * left,
          alpha: left,
          blend: "add",
        });
      } else {
        const alpha = Math.min(left * 3, 1);
        g.text(pixelFont, particle.text, x, y, { size: style.size, color, alpha, align: "center", baseline: "middle" });
      }
    }
  }
}
