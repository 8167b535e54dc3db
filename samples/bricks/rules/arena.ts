import { clamp, type Hasher, lerp, type Random } from "greenroom-engine";
import { Ball, type Court } from "./ball.js";
import { areNeighbours, type Brick, type LevelFile, layBricks } from "./bricks.js";
import type { ArenaEvent } from "./events.js";
import { BALL_RADIUS, HEIGHT, LEFT, MAX_LIVES, PADDLE_Y, RIGHT, TOP } from "./field.js";
import { Lasers } from "./lasers.js";
import { Paddle, type Steering } from "./paddle.js";
import { type Capsule, POWERS, PowerUps } from "./power-ups.js";
import type { Tally } from "./tally.js";

const MAX_BALLS = 9;
/** Seconds without a broken brick after which a laser falls, so that the last brick is never a chore. */
const PATIENCE = 7;

/** One level being played. It knows nothing of input devices, drawing or sound, so it runs the same anywhere. */
export class Arena implements Court {
  state: "serving" | "playing" | "won" | "lost" = "serving";
  time = 0;
  speed: number;
  readonly paddle = new Paddle();
  readonly balls: Ball[] = [];
  readonly bricks: Brick[];
  readonly powerUps: PowerUps;
  readonly lasers: Lasers;
  readonly tally: Tally;

  readonly #baseSpeed: number;
  readonly #random: Random;
  readonly #emit: (event: ArenaEvent) => void;
  #rallyTime = 0;
  #drought = 0;
  #bricksToCapsule = 2;

  constructor(level: LevelFile, tally: Tally, random: Random, emit: (event: ArenaEvent) => void) {
    this.bricks = layBricks(level);
    this.tally = tally;
    this.powerUps = new PowerUps(random, (capsule) => this.#catch(capsule));
    this.lasers = new Lasers(this.bricks, (brick) => this.#strike(brick, 1));
    this.speed = this.#baseSpeed = level.speed;
    this.#random = random;
    this.#emit = emit;
    this.#serve();
  }

  launch(): void {
    if (this.state !== "serving") return;
    this.state = "playing";
    this.#emit({ type: "paddle", ball: this.balls[0] });
  }

  advance(step: number, steering: Steering): void {
    const { paddle, balls, powerUps } = this;
    this.time += step;
    paddle.move(step, steering, powerUps.has("wide"));
    this.tally.advance(step);
    this.lasers.advance(step);
    powerUps.advance(step, paddle);
    if (this.state === "serving") {
      const [ball] = balls;
      ball.lastX = ball.x;
      ball.x = paddle.x;
      ball.heading = lerp(ball.heading, clamp(0.25 + paddle.velocity / 800, -0.7, 0.7), 8 * step);
      return;
    }

    this.#rallyTime += step;
    const pace = powerUps.has("slow") ? 0.7 : Math.min(1 + this.#rallyTime / 150, 1.3);
    this.speed = lerp(this.speed, this.#baseSpeed * pace, 3 * step);
    for (let i = balls.length - 1; i >= 0; i--) {
      const ball = balls[i];
      ball.travel(this.speed * step, this);
      if (ball.y < HEIGHT + BALL_RADIUS) continue;
      balls.splice(i, 1);
      this.#emit({ type: "drain", ball });
    }
    for (const brick of this.bricks) {
      if (brick.fuse <= 0 || brick.health <= 0) continue;
      brick.fuse -= step;
      if (brick.fuse <= 0) this.#strike(brick, 2);
    }
    if (this.state !== "playing") return;

    if (powerUps.has("laser") && this.lasers.fire(paddle)) this.#emit({ type: "laser" });
    this.#drought += step;
    if (this.#drought > PATIENCE) {
      this.#drought = 0;
      powerUps.drop(this.#random.range(LEFT + 100, RIGHT - 100), TOP, "laser");
    }
    if (balls.length === 0) this.#miss();
  }

  /** All that decides how play goes on, in sections, so that a replay can say which part went astray. */
  hashState(hasher: Hasher): void {
    const { paddle, tally, powerUps } = this;
    hasher.add(this.state, this.time, this.speed, this.#rallyTime, this.#drought, this.#bricksToCapsule);
    hasher.add(paddle.x, paddle.width, paddle.velocity);
    for (const { x, y, dx, dy } of this.balls) hasher.add(x, y, dx, dy);
    hasher.section("bricks");
    for (const { health, fuse } of this.bricks) hasher.number(health).number(fuse);
    hasher.section("powers");
    for (const power of POWERS) hasher.number(powerUps.secondsLeft[power]);
    for (const { power, x, y } of powerUps.capsules) hasher.add(power, x, y);
    for (const { x, y } of this.lasers.bolts) hasher.add(x, y);
    hasher.section("tally").add(tally.score, tally.lives, tally.combo);
    for (const word of this.#random.state) hasher.number(word);
  }

  ballHitBrick(ball: Ball, brick: Brick): boolean {
    const burnsThrough = this.powerUps.has("fire") && brick.kind !== "steel";
    this.#strike(brick, burnsThrough ? 2 : 1);
    // Steel is a little uneven, so that no ball can repeat one path between steel and walls for ever.
    if (brick.kind === "steel") ball.heading += this.#random.range(-0.06, 0.06);
    return !burnsThrough;
  }

  ballHitWall(ball: Ball): void {
    this.#emit({ type: "wall", ball });
  }

  ballHitPaddle(ball: Ball): void {
    this.#emit({ type: "paddle", ball });
  }

  #strike(brick: Brick, damage: number): void {
    brick.health -= damage;
    brick.struckAt = this.time;
    if (brick.health > 0) {
      this.#emit({ type: "dent", brick });
      return;
    }
    this.#drought = 0;
    this.#emit({ type: "break", brick, points: this.tally.addBrick(), combo: this.tally.combo });
    if (brick.kind === "bomb") {
      for (const other of this.bricks) if (other.fuse <= 0 && areNeighbours(brick, other)) other.fuse = 0.09;
    }
    if (--this.#bricksToCapsule === 0) {
      this.#bricksToCapsule = this.#random.int(5, 9);
      this.powerUps.drop(brick.x, brick.y);
    }
    if (this.state === "playing" && this.bricks.every(({ health, kind }) => health <= 0 || kind === "steel")) {
      this.#finish("won");
    }
  }

  #catch(capsule: Capsule): void {
    this.tally.score += 50;
    if (capsule.power === "life") this.tally.lives = Math.min(this.tally.lives + 1, MAX_LIVES);
    if (capsule.power === "split") {
      for (const { x, y, heading } of [...this.balls]) {
        for (const turn of [-0.45, 0.45]) {
          if (this.balls.length < MAX_BALLS)
            this.balls.push(Object.assign(new Ball(x, y), { heading: heading + turn }));
        }
      }
    }
    this.#emit({ type: "catch", capsule });
  }

  #miss(): void {
    this.#emit({ type: "miss" });
    if (--this.tally.lives > 0) this.#serve();
    else this.#finish("lost");
  }

  #serve(): void {
    this.state = "serving";
    this.speed = this.#baseSpeed;
    this.#rallyTime = this.#drought = 0;
    this.powerUps.clear();
    this.lasers.bolts.length = 0;
    for (const brick of this.bricks) brick.fuse = 0;
    this.balls.push(new Ball(this.paddle.x, PADDLE_Y - BALL_RADIUS - 1));
  }

  #finish(outcome: "won" | "lost"): void {
    this.state = outcome;
    this.powerUps.clear();
    this.#emit({ type: outcome });
  }
}
