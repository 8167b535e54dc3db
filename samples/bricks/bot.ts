// A simple player for play.ts and the tests. It sees what a person would, and answers with a key to hold.
import type { Arena } from "./rules/arena.js";
import { BALL_RADIUS, KEY_SPEED, LEFT, PADDLE_Y, RIGHT, WIDEST_SHOT } from "./rules/field.js";

/** Plain data, so that it can come out of a page as JSON. */
export type Sight = Pick<Arena, "state" | "speed" | "paddle" | "balls" | "bricks" | "tally" | "time"> & {
  powerUps: Pick<Arena["powerUps"], "capsules">;
};

export interface Move {
  direction: -1 | 0 | 1;
  /** For how many fixed steps: at most 15, which is the longest frame. */
  steps: number;
}

export function chooseMove({ speed, paddle, balls, bricks, powerUps, time }: Sight): Move {
  const landings = balls
    .filter((ball) => ball.dy > 0 && ball.y < PADDLE_Y)
    .map(({ x, y, dx, dy }) => {
      const distance = (PADDLE_Y - BALL_RADIUS - y) / dy;
      return { x: betweenWalls(x + dx * distance), seconds: distance / speed };
    })
    .sort((a, b) => a.seconds - b.seconds);
  const landing = landings.at(0);
  const capsule = powerUps.capsules.find(({ y }) => y > PADDLE_Y - 90);
  const standing = bricks.filter(({ health, kind }) => health > 0 && kind !== "steel");
  // Another brick every few seconds, in case this one is behind steel.
  const brick = standing.at(Math.floor(time / 4) % standing.length);

  let goal = capsule?.x ?? paddle.x;
  if (landing && brick && (!capsule || landing.seconds < 0.7)) {
    const aim = Math.atan2(brick.x - landing.x, PADDLE_Y - brick.y) / WIDEST_SHOT;
    goal = landing.x - Math.max(-0.6, Math.min(0.6, aim)) * (paddle.width / 2);
  }
  const gap = goal - paddle.x;
  if (Math.abs(gap) < 14) return { direction: 0, steps: 8 };
  return { direction: gap < 0 ? -1 : 1, steps: Math.min(Math.ceil((Math.abs(gap) / KEY_SPEED) * 60), 15) };
}

/** Where a ball that would reach `x` with no walls ends up by bouncing off them. */
function betweenWalls(x: number): number {
  if (x < LEFT + BALL_RADIUS) return betweenWalls(2 * (LEFT + BALL_RADIUS) - x);
  return x > RIGHT - BALL_RADIUS ? betweenWalls(2 * (RIGHT - BALL_RADIUS) - x) : x;
}
