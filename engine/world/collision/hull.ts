/** @internal An upright box by its extremes. */
export class Bounds {
  minX = 0;
  minY = 0;
  maxX = 0;
  maxY = 0;

  empty(): void {
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
  }

  include(other: Bounds): void {
    this.minX = Math.min(this.minX, other.minX);
    this.minY = Math.min(this.minY, other.minY);
    this.maxX = Math.max(this.maxX, other.maxX);
    this.maxY = Math.max(this.maxY, other.maxY);
  }
}

/** @internal A convex polygon, or one point with a radius, relative to the origin of whatever carries it. */
export class Hull {
  radius = 0;
  /** x, y, x, y… in the order that gives a positive area. */
  readonly points = [0, 0];
  /** For the edge from each point: its outward unit normal, and how far along that it lies. Empty for a circle. */
  readonly faces: number[] = [];
  readonly bounds = new Bounds();
  /** The radius of a circle that fits inside. */
  core = 0;

  /** Derives the faces, bounds and core from the points. */
  update(): void {
    const { points, faces, bounds, radius } = this;
    const { length } = points;
    const faceLength = length > 2 ? length * 1.5 : 0;
    if (faces.length !== faceLength) faces.length = faceLength;
    bounds.empty();
    this.core = radius;
    let sumX = 0;
    let sumY = 0;
    for (let i = 0, face = 0; i < length; i += 2, face += 3) {
      const x = points[i];
      const y = points[i + 1];
      bounds.minX = Math.min(bounds.minX, x - radius);
      bounds.minY = Math.min(bounds.minY, y - radius);
      bounds.maxX = Math.max(bounds.maxX, x + radius);
      bounds.maxY = Math.max(bounds.maxY, y + radius);
      if (faceLength === 0) return;
      const acrossX = points[(i + 3) % length] - y;
      const acrossY = x - points[(i + 2) % length];
      const size = Math.sqrt(acrossX * acrossX + acrossY * acrossY);
      faces[face] = acrossX / size;
      faces[face + 1] = acrossY / size;
      faces[face + 2] = faces[face] * x + faces[face + 1] * y;
      sumX += x;
      sumY += y;
    }
    this.core = Infinity;
    for (let face = 0; face < faceLength; face += 3) {
      this.core = Math.min(this.core, faces[face + 2] - (2 * (faces[face] * sumX + faces[face + 1] * sumY)) / length);
    }
  }
}

/**
 * @internal The question and the answer of a test between two hulls. They travel in an object because V8 puts every
 * fraction that is passed to or returned from a call on the heap, unless it inlines that call.
 */
export class Trial {
  /** Where the first hull's origin is, seen from the second's. */
  x = 0;
  y = 0;
  /** For a sweep: how the first moves against the second. */
  moveX = 0;
  moveY = 0;
  /** For a sweep: how deep a graze may be and not count. */
  skin = 0;

  /** The unit vector along which the first is pushed from the second. */
  normalX = 0;
  normalY = 0;
  /** Of an overlap. */
  depth = 0;
  /** The share of a sweep's move after which the hulls touch. */
  time = 0;
  /** The share after which they are `skin` deep. Of several hits, the one with the least came first. */
  order = 0;
  /** The share after which they part again. */
  exit = 0;

  /** Swaps the roles of the two hulls. */
  flip(): void {
    this.x = -this.x;
    this.y = -this.y;
    this.moveX = -this.moveX;
    this.moveY = -this.moveY;
    this.normalX = -this.normalX;
    this.normalY = -this.normalY;
  }
}
