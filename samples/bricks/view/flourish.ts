import type { Camera2D, Graphics, Random, Texture } from "greenroom-engine";
import type { Arena } from "../rules/arena.js";
import type { ArenaEvent } from "../rules/events.js";
import { HEIGHT, PADDLE_Y, WIDTH } from "../rules/field.js";
import { FLAME, GOLD, INK, MINT, POWER_COLORS, RAINBOW, ROSE } from "./palette.js";
import { Particles, type Style } from "./particles.js";

const CHIP: Style = { shape: "chip", size: 10, life: 0.8, speed: 210, gravity: 620 };
const SPARK: Style = { shape: "glow", size: 14, life: 0.4, speed: 240 };
const FLASH: Style = { shape: "glow", size: 110, life: 0.25 };
const TRAIL: Style = { shape: "glow", size: 26, life: 0.26 };
const EMBER: Style = { shape: "glow", size: 40, life: 0.36, speed: 40, gravity: -120 };
const BLAST: Style = { shape: "glow", size: 260, life: 0.45 };
const RING: Style = { shape: "ring", size: 96, life: 0.45 };
const POINTS: Style = { shape: "text", size: 16, life: 0.6, gravity: -130 };
const SHOUT: Style = { shape: "text", size: 24, life: 1, gravity: -110 };
export const CONFETTI: Style = { shape: "chip", size: 12, life: 1.8, speed: 520, gravity: 300 };

/** Particles and screen shake. It hears the arena's events, and the arena never hears of it. */
export class Flourish {
  /** How far the paddle is pushed down by the ball, from 0 to 1. */
  recoil = 0;
  readonly #particles: Particles;
  #shake = 0;
  #time = 0;

  constructor(random: Random, glow: Texture) {
    this.#particles = new Particles(random, glow);
  }

  hear(event: ArenaEvent): void {
    const particles = this.#particles;
    switch (event.type) {
      case "paddle":
        this.recoil = 1;
        particles.emit(SPARK, event.ball.x, PADDLE_Y, MINT, 7);
        break;
      case "wall":
        particles.emit(SPARK, event.ball.x, event.ball.y, MINT, 3);
        break;
      case "dent":
        particles.emit(SPARK, event.brick.x, event.brick.y, INK, 5);
        break;
      case "break": {
        const { x, y, color, kind } = event.brick;
        particles.emit(FLASH, x, y, color);
        particles.emit(CHIP, x, y, color, 9);
        particles.emit(POINTS, x, y, event.points > 10 ? GOLD : INK, 1, `${event.points}`);
        this.#jolt(kind === "bomb" ? 9 : 2);
        if (kind !== "bomb") break;
        particles.emit(BLAST, x, y, FLAME);
        particles.emit(RING, x, y, GOLD);
        particles.emit(SPARK, x, y, GOLD, 20);
        break;
      }
      case "catch": {
        const { x, y, power } = event.capsule;
        particles.emit(RING, x, y, POWER_COLORS[power]);
        particles.emit(SHOUT, x, y - 30, POWER_COLORS[power], 1, power.toUpperCase());
        break;
      }
      case "drain":
        particles.emit(BLAST, event.ball.x, HEIGHT, ROSE);
        break;
      case "miss":
        this.#jolt(12);
        break;
      case "won":
        for (const color of RAINBOW) particles.emit(CONFETTI, WIDTH / 2, 200, color, 20);
        break;
    }
  }

  advance(step: number, { balls, powerUps, state }: Arena): void {
    this.#particles.advance(step);
    this.recoil = Math.max(0, this.recoil - 6 * step);
    if (state === "serving") return;
    const isBurning = powerUps.has("fire");
    for (const ball of balls) {
      this.#particles.emit(isBurning ? EMBER : TRAIL, ball.lastX, ball.lastY, isBurning ? FLAME : "#4cb4f0");
    }
  }

  /** Takes unscaled time, so that the screen shakes through a hit stop. */
  settle(dt: number): void {
    this.#time += dt;
    this.#shake = Math.max(0, this.#shake - 30 * dt);
  }

  shake(camera: Camera2D): void {
    camera.x += this.#shake * Math.sin(this.#time * 83);
    camera.y += this.#shake * Math.sin(this.#time * 67) * 0.7;
  }

  draw(g: Graphics, blend: number): void {
    this.#particles.draw(g, blend);
  }

  #jolt(pixels: number): void {
    this.#shake = Math.max(this.#shake, pixels);
  }
}
