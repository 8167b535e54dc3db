import { Random } from "greenroom-engine";
import { expect, test } from "vitest";
import { Ball, LEAST_CLIMB } from "./ball.js";
import { brickAt, layBricks } from "./bricks.js";
import { BALL_RADIUS, LEFT, PADDLE_Y, RIGHT } from "./field.js";

test("at any heading and speed a ball stays between a wall of bricks and the paddle, and keeps climbing", () => {
  const random = new Random(1);
  const bricks = layBricks({ rows: ["#############"], colors: [] });
  const paddle = { x: (LEFT + RIGHT) / 2, width: RIGHT - LEFT };
  const court = { bricks, paddle, ballHitBrick: () => true, ballHitWall() {}, ballHitPaddle() {} };
  const strays = [];
  for (let shot = 0; shot < 200; shot++) {
    const ball = new Ball(random.range(LEFT + 10, RIGHT - 10), 300);
    const distance = random.range(5, 120);
    ball.heading = (shot / 100) * Math.PI;
    for (let step = 0; step < 40; step++) {
      ball.travel(distance, court);
      const isBetween = ball.y > bricks[0].y && ball.y < PADDLE_Y && ball.x > LEFT && ball.x < RIGHT;
      const isClimbing = Math.abs(ball.dy) >= LEAST_CLIMB;
      if (!isBetween || !isClimbing || brickAt(bricks, ball.x, ball.y, BALL_RADIUS)) strays.push({ ...ball });
    }
  }
  expect(strays).toEqual([]);
});

test("a ball that drops on the middle of a still paddle does not bounce there for ever", () => {
  const paddle = { x: (LEFT + RIGHT) / 2, width: 104 };
  const court = { bricks: [], paddle, ballHitWall() {}, ballHitPaddle() {} };
  const ball = new Ball(paddle.x, 300);
  ball.heading = Math.PI;
  ball.travel(1200, court);
  expect(Math.abs(ball.x - paddle.x)).toBeGreaterThan(paddle.width / 2);
});
