import type { Hull, Trial } from "./hull.js";

/** @internal Whether two hulls overlap or touch. If so, the trial holds the shortest push that frees the first. */
export function overlap(first: Hull, second: Hull, trial: Trial): boolean {
  if (first.faces.length === 0) {
    return second.faces.length === 0 ? circles(first, second, trial) : circleInPolygon(first, second, trial);
  }
  trial.depth = Infinity;
  const isPolygon = second.faces.length > 0;
  if (isPolygon && !behindFaces(first, second, trial)) return false;
  trial.flip();
  const overlaps = isPolygon ? behindFaces(second, first, trial) : circleInPolygon(second, first, trial);
  trial.flip();
  return overlaps;
}

function circles(first: Hull, second: Hull, trial: Trial): boolean {
  const x = trial.x + first.points[0] - second.points[0];
  const y = trial.y + first.points[1] - second.points[1];
  const distance = Math.sqrt(x * x + y * y);
  trial.depth = first.radius + second.radius - distance;
  trial.normalX = distance > 0 ? x / distance : 1;
  trial.normalY = distance > 0 ? y / distance : 0;
  return trial.depth >= 0;
}

/** Half of the separating axis test: lowers the trial's depth to that behind the shallowest face of `second`. */
function behindFaces({ points }: Hull, { faces }: Hull, trial: Trial): boolean {
  for (let face = 0; face < faces.length; face += 3) {
    const normalX = faces[face];
    const normalY = faces[face + 1];
    let nearest = Infinity;
    for (let i = 0; i < points.length; i += 2) {
      nearest = Math.min(nearest, normalX * points[i] + normalY * points[i + 1]);
    }
    const depth = faces[face + 2] - nearest - (normalX * trial.x + normalY * trial.y);
    if (!(depth >= 0)) return false;
    if (depth >= trial.depth) continue;
    trial.depth = depth;
    trial.normalX = normalX;
    trial.normalY = normalY;
  }
  return true;
}

function circleInPolygon(circle: Hull, polygon: Hull, trial: Trial): boolean {
  trial.depth = Infinity;
  if (behindFaces(circle, polygon, trial)) {
    trial.depth += circle.radius;
    return true;
  }
  // The centre is outside, so the push is away from the nearest point of the outline.
  const { points, faces } = polygon;
  let least = Infinity;
  for (let i = 0, face = 0; i < points.length; i += 2, face += 3) {
    const x = trial.x + circle.points[0] - points[i];
    const y = trial.y + circle.points[1] - points[i + 1];
    const edgeX = points[(i + 2) % points.length] - points[i];
    const edgeY = points[(i + 3) % points.length] - points[i + 1];
    const along = (x * edgeX + y * edgeY) / (edgeX * edgeX + edgeY * edgeY);
    const out = x * faces[face] + y * faces[face + 1];
    if (out < -1e-9) continue;
    const awayX = along > 1 ? x - edgeX : x;
    const awayY = along > 1 ? y - edgeY : y;
    const isCorner = along < 0 || along > 1;
    const distance = isCorner ? Math.sqrt(awayX * awayX + awayY * awayY) : out;
    if (!(distance < least)) continue;
    least = distance;
    trial.normalX = isCorner && distance > 0 ? awayX / distance : faces[face];
    trial.normalY = isCorner && distance > 0 ? awayY / distance : faces[face + 1];
  }
  trial.depth = circle.radius - least;
  return trial.depth >= 0;
}
