// Plays a pond with the keyboard, for the play script.
import type { Application, Point } from "greenroom-engine";
import type { GlueTileCollision } from "greenroom-engine/glue";
import type { GameDriver } from "greenroom-engine/testing";
import type { Pond } from "./screens/pond.js";

const TILE = 16;
/** Frames between two looks. */
const REACTION = 6;
/** A longer one is more than her quack can guard. */
const LONGEST_LINE = 6;

export interface Sight {
  isOver: boolean;
  duck: Point;
  velocity: Point;
  line: number;
  lost: Point[];
  startled: number;
  nest: Point;
  /** The pikes that are about to strike. */
  threats: Point[];
  /** By row and column. */
  land: boolean[][];
}

/** Runs in the page, so it stands alone. */
export function look(app: Application): Sight {
  const pond = app.scenes.active as Pond;
  const { grid } = pond.objects.Banks as GlueTileCollision;
  const { duck, ducklings } = pond;
  const at = ({ x, y }: Point): Point => ({ x, y });
  return {
    isOver: pond.isOver,
    duck: at(duck),
    velocity: at(duck.velocity),
    line: duck.line.length,
    lost: ducklings.filter(({ mood }) => mood === "Lost").map(at),
    startled: ducklings.filter(({ mood }) => mood === "Startled").length,
    nest: at(pond.nest),
    threats: pond.pikes.filter(({ mood }) => mood === "Rearing" || mood === "Lunging").map(at),
    land: Array.from({ length: grid.rows }, (_, row) =>
      Array.from({ length: grid.columns }, (_, column) => !!grid.get(column, row)),
    ),
  };
}

/** Plays until `isDone` or the pond's end, and lets go of the keys. */
export async function swimUntil(game: GameDriver, isDone: (sight: Sight) => boolean, mayQuack = true): Promise<Sight> {
  let held: string[] = [];
  for (;;) {
    const sight = await game.evaluate(look);
    const isLast = sight.isOver || isDone(sight);
    const keys = isLast ? [] : steer(sight);
    const isThreatened = sight.threats.some(({ x, y }) => Math.hypot(x - sight.duck.x, y - sight.duck.y) < 60);
    if (!isLast && mayQuack && isThreatened && !held.includes("Space")) keys.push("Space");
    for (const key of held) if (!keys.includes(key)) await game.keyUp(key);
    for (const key of keys) if (!held.includes(key)) await game.keyDown(key);
    if (isLast) return sight;
    held = keys;
    await game.step(REACTION);
  }
}

function steer(sight: Sight): string[] {
  const { duck, velocity, line, lost, nest } = sight;
  const next = waypoint(sight, lost.length > 0 && line < LONGEST_LINE ? lost : [nest]);
  // She drifts, so it aims from where she is about to be.
  const dx = next.x - duck.x - velocity.x / 12;
  const dy = next.y - duck.y - velocity.y / 12;
  const least = Math.max(Math.abs(dx), Math.abs(dy)) * 0.3;
  const wanted = { ArrowRight: dx, ArrowLeft: -dx, ArrowUp: dy, ArrowDown: -dy };
  return Object.entries(wanted).flatMap(([key, amount]) => (amount > least ? key : []));
}

/** Floods the water from the goals, and gives the next point on the way to the nearest. */
function waypoint({ duck, land }: Sight, goals: Point[]): Point {
  const tileOf = ({ x, y }: Point): string => `${Math.floor(x / TILE)} ${Math.floor(-y / TILE)}`;
  const onward = new Map(goals.map((goal) => [tileOf(goal), goal]));
  for (const tile of onward.keys()) {
    const [column, row] = tile.split(" ").map(Number);
    const centre = { x: (column + 0.5) * TILE, y: -(row + 0.5) * TILE };
    for (let j = row - 1; j <= row + 1; j++) {
      for (let i = column - 1; i <= column + 1; i++) {
        const isOpen = land[j]?.[i] === false && !land[row][i] && !land[j][column];
        if (isOpen && !onward.has(`${i} ${j}`)) onward.set(`${i} ${j}`, centre);
      }
    }
  }
  return onward.get(tileOf(duck)) ?? goals[0];
}
