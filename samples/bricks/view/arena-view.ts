import { type Graphics, lerp } from "greenroom-engine";
import type { Arena } from "../rules/arena.js";
import type { Brick } from "../rules/bricks.js";
import { HEIGHT, LEFT, PADDLE_HEIGHT, PADDLE_Y, RIGHT, TOP } from "../rules/field.js";
import { ART_SCALE, type Art } from "./art.js";
import type { Flourish } from "./flourish.js";
import { FLAME, INK, MINT, POWER_COLORS } from "./palette.js";

const PLAIN = { scale: ART_SCALE };

/** Whatever moves is drawn `blend` of the way from its last place, so it is smooth at any refresh rate. */
export function drawArena(g: Graphics, art: Art, arena: Arena, flourish: Flourish, blend: number): void {
  drawWalls(g);
  for (const brick of arena.bricks) if (brick.health > 0) drawBrick(g, art, brick, arena.time);
  flourish.draw(g, blend);
  for (const { x, y, lastY } of arena.lasers.bolts) {
    const at = lerp(lastY, y, blend);
    g.sprite(art.glow, x, at + 8, { width: 22, height: 56, tint: POWER_COLORS.laser, blend: "add" });
    g.rect(x - 1.5, at, 3, 16, INK);
  }
  for (const { x, y, lastY, power } of arena.powerUps.capsules) {
    const at = lerp(lastY, y, blend);
    g.sprite(art.glow, x, at, { width: 88, height: 66, tint: POWER_COLORS[power], blend: "add" });
    g.sprite(art.capsule[power], x, at, { scale: ART_SCALE, rotation: 0.2 * Math.sin(at / 22) });
  }
  drawPaddle(g, art, arena, PADDLE_Y + PADDLE_HEIGHT / 2 + 5 * flourish.recoil, blend);
  drawBalls(g, art, arena, blend);
}

function drawWalls(g: Graphics): void {
  const height = HEIGHT - TOP + 16;
  g.rect(LEFT, TOP, RIGHT - LEFT, height, "#07081fa8", { gradient: "#07081f58" });
  g.rect(LEFT - 3, TOP - 3, RIGHT - LEFT + 6, 3, "#8f9bff");
  g.rect(LEFT - 3, TOP, 3, height, "#8f9bff", { gradient: "#8f9bff20" });
  g.rect(RIGHT, TOP, 3, height, "#8f9bff", { gradient: "#8f9bff20" });
}

function drawBrick(g: Graphics, art: Art, { x, y, kind, color, health, struckAt }: Brick, time: number): void {
  const flash = Math.max(0, 1 - (time - struckAt) * 6);
  if (kind === "steel") {
    g.sprite(art.brick.steel, x, y, PLAIN);
  } else if (kind === "bomb") {
    g.sprite(art.brick.bomb, x, y, PLAIN);
    g.sprite(art.glow, x, y, { tint: FLAME, alpha: 0.35 + 0.25 * Math.sin(time * 5 + x), blend: "add" });
  } else {
    g.sprite(art.brick.body, x, y, { scale: ART_SCALE, tint: color });
    g.sprite(art.brick[kind === "plain" ? "gloss" : health > 1 ? "armour" : "cracks"], x, y, PLAIN);
  }
  if (flash > 0) g.sprite(art.brick.body, x, y, { scale: ART_SCALE * (1 + 0.15 * flash), alpha: flash });
}

function drawPaddle(g: Graphics, art: Art, { paddle, powerUps }: Arena, y: number, blend: number): void {
  const x = lerp(paddle.lastX, paddle.x, blend);
  const end = paddle.width / 2 - 8;
  g.sprite(art.glow, x, y + 4, { width: paddle.width * 1.9, height: 64, tint: MINT, alpha: 0.5, blend: "add" });
  if (powerUps.has("laser")) {
    g.rect(x - end - 2, y - 16, 6, 14, POWER_COLORS.laser, { radius: 2 });
    g.rect(x + end - 4, y - 16, 6, 14, POWER_COLORS.laser, { radius: 2 });
  }
  g.sprite(art.paddle.middle, x, y, { width: 2 * end - 14, height: PADDLE_HEIGHT });
  g.sprite(art.paddle.left, x - end, y, PLAIN);
  g.sprite(art.paddle.right, x + end, y, PLAIN);
}

function drawBalls(g: Graphics, art: Art, { balls, powerUps, state }: Arena, blend: number): void {
  for (const ball of balls) {
    const x = lerp(ball.lastX, ball.x, blend);
    const y = lerp(ball.lastY, ball.y, blend);
    // Before the launch, dots show where it will go.
    for (let i = 1; state === "serving" && i < 6; i++) {
      g.circle(x + ball.dx * i * 16, y + ball.dy * i * 16, 2, INK, { alpha: 0.7 - i * 0.11 });
    }
    g.sprite(art.glow, x, y, { scale: 0.75, tint: powerUps.has("fire") ? FLAME : MINT, alpha: 0.7, blend: "add" });
    g.sprite(art.ball, x, y, PLAIN);
  }
}
