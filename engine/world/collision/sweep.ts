import type { Hull, Trial } from "./hull.js";

/**
 * A polygon is shrunk by the skin in x and by this much more in y. As the ratio is no round number, a move between
 * round coordinates never meets the exact corner where two tiles join; at a lone corner it lands on top.
 */
const TALLER = 1.3719;

/**
 * @internal Whether the first hull runs into the second on its move. If so, the trial says when and against which
 * normal. The first is taken to be a skin smaller than it is, so that sliding along a surface, or along the next one in
 * line with it, is no hit. Neither is a move that starts inside.
 */
export function sweep(first: Hull, second: Hull, trial: Trial): boolean {
  if (first.radius > 0) return sweepCircle(first, second, trial);
  const isRound = second.radius > 0;
  trial.order = -Infinity;
  trial.exit = Infinity;
  if (!isRound && !clip(first, second, trial)) return false;
  trial.flip();
  const hits = isRound
    ? sweepCircle(second, first, trial)
    : clip(second, first, trial) && trial.order >= 0 && trial.order <= 1 && trial.order <= trial.exit;
  trial.flip();
  return hits;
}

/** Narrows the span of the move during which `first` is behind every face of `second`. */
function clip({ points }: Hull, { faces }: Hull, trial: Trial): boolean {
  for (let face = 0; face < faces.length; face += 3) {
    const normalX = faces[face];
    const normalY = faces[face + 1];
    let nearest = Infinity;
    for (let i = 0; i < points.length; i += 2) {
      nearest = Math.min(nearest, normalX * points[i] + normalY * points[i + 1]);
    }
    const gap = nearest + (normalX * trial.x + normalY * trial.y) - faces[face + 2];
    const widened = gap + trial.skin * (Math.abs(normalX) + TALLER * Math.abs(normalY));
    const speed = -(normalX * trial.moveX + normalY * trial.moveY);
    if (speed < 0) trial.exit = Math.min(trial.exit, widened / speed);
    else if (!(widened <= speed)) return false;
    else if (speed > 0 && widened / speed > trial.order) {
      trial.order = widened / speed;
      trial.time = Math.max(gap / speed, 0);
      trial.normalX = normalX;
      trial.normalY = normalY;
    }
  }
  return true;
}

/** The circle's centre as a ray against the other hull, grown by the radius. */
function sweepCircle(circle: Hull, { points, faces, radius }: Hull, trial: Trial): boolean {
  const { moveX, moveY, skin } = trial;
  const reach = circle.radius + radius - skin;
  const length = Math.sqrt(moveX * moveX + moveY * moveY);
  trial.order = Infinity;
  if (!(length > 0)) return false;
  for (let i = 0, face = 0; i < points.length; i += 2, face += 3) {
    const x = trial.x + circle.points[0] - points[i];
    const y = trial.y + circle.points[1] - points[i + 1];

    const ahead = -(x * moveX + y * moveY) / length;
    const aside = (x * moveY - y * moveX) / length;
    if (Math.abs(aside) < reach) {
      const order = (ahead - Math.sqrt(reach * reach - aside * aside)) / length;
      if (order >= 0 && order < trial.order) {
        trial.order = order;
        trial.normalX = (x + moveX * order) / reach;
        trial.normalY = (y + moveY * order) / reach;
      }
    }

    if (faces.length === 0) break;
    const normalX = faces[face];
    const normalY = faces[face + 1];
    const speed = -(normalX * moveX + normalY * moveY);
    const order = (normalX * x + normalY * y - reach) / speed;
    if (!(speed > 0 && order >= 0 && order <= trial.order)) continue;
    const edgeX = points[(i + 2) % points.length] - points[i];
    const edgeY = points[(i + 3) % points.length] - points[i + 1];
    const along = (x + moveX * order) * edgeX + (y + moveY * order) * edgeY;
    if (along < 0 || along > edgeX * edgeX + edgeY * edgeY) continue;
    trial.order = order;
    trial.normalX = normalX;
    trial.normalY = normalY;
  }
  if (trial.order > 1) return false;
  const speed = -(trial.normalX * moveX + trial.normalY * moveY);
  trial.time = Math.max(trial.order - skin / speed, 0);
  return speed > 0;
}
