/** Cuts simple polygons, convex or not and of either winding, into triangles by clipping ears. */
export class Triangulator {
  /** Three offsets into the points for each triangle. Reused, and so longer than the last result. */
  readonly triangles: number[] = [];
  readonly #next: number[] = [];

  /** Takes the first `length` numbers of `points` as x, y pairs, and returns how much of `triangles` it filled. */
  run(points: ArrayLike<number>, length: number): number {
    const next = this.#next;
    const triangles = this.triangles;
    let area = 0;
    for (let i = 0; i < length; i += 2) {
      const j = (i + 2) % length;
      next[i] = next[i + 1] = j;
      area +=
        (points[i] - points[0]) * (points[j + 1] - points[1]) - (points[j] - points[0]) * (points[i + 1] - points[1]);
    }
    const winding = area > 0 ? 1 : -1;
    let filled = 0;
    // A whole lap without an ear means that the outline crosses itself; what is left is then not drawn.
    for (let a = 0, left = length / 2, misses = 0; left > 2 && misses < left; ) {
      const b = next[a];
      const c = next[b];
      const bend = turn(points, a, b, c) * winding;
      let isEar = bend >= 0;
      for (let p = next[c]; bend > 0 && isEar && p !== a; p = next[p]) {
        const ab = turn(points, a, b, p) * winding;
        const bc = turn(points, b, c, p) * winding;
        const ca = turn(points, c, a, p) * winding;
        // A point on two of the edges is a copy of a corner, which blocks nothing.
        isEar = ab < 0 || bc < 0 || ca < 0 || ab + bc + ca === 1;
      }
      if (isEar) {
        triangles[filled++] = a;
        triangles[filled++] = b;
        triangles[filled++] = c;
        next[a] = c;
        left--;
        misses = 0;
      } else {
        a = b;
        misses++;
      }
    }
    return filled;
  }
}

/** Which way the path a, b, c bends: 1, -1, or 0 if it is straight. */
function turn(p: ArrayLike<number>, a: number, b: number, c: number): number {
  const cross = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1]);
  return cross > 0 ? 1 : cross < 0 ? -1 : 0;
}
