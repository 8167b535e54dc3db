// What never moves. Each kind is merged into one geometry, because every mesh is a draw call.
import type { GeometryData, Point3, Random } from "greenroom-engine";
import { dot, nudge, RADIUS, randomPlace } from "../rules/sphere.js";
import { ball, cross, Facets, mix } from "./facets.js";

/** Smooth hills over a ball, from about -1 to 1: a sum of waves. */
export function hills(random: Random, waves: number): (place: Point3) => number {
  const ways = Array.from({ length: waves }, (_, i) => mix(randomPlace(random), 3 + i * 1.3));
  return (place) => ways.reduce((sum, way, i) => sum + Math.sin(dot(place, way) + i * 2.4) / (2 + i * 0.35), 0);
}

/** Seas and hills, with small peaks on the high ground. All of it stays below the ships. */
export function terrain(palette: number[], random: Random): GeometryData {
  const height = hills(random, 8);
  const radiusAt = (place: Point3): number => RADIUS - 1.5 + Math.min(Math.max(height(place) + 0.1, 0), 1.1) * 0.8;
  const facets = new Facets();
  for (const corners of ball(4)) {
    const middle = nudge(mix(corners[0], 1, corners[1], 1), corners[2], 1);
    const band = [-0.55, -0.15, 0.05, 0.5, 0.95].filter((level) => height(middle) > level).length;
    facets.add(
      corners.map((corner) => mix(corner, radiusAt(corner))),
      palette[band],
      random.range(0.92, 1.08),
    );
    if (band === 3 && random.chance(0.22)) {
      const foot = radiusAt(middle);
      facets.spike(mix(middle, foot - 0.1), mix(middle, foot + random.range(0.45, 0.75)), 0.22, 0.2, palette[4], 1.1);
    }
  }
  return facets;
}

export function crystals(places: Point3[], color: number, random: Random): GeometryData {
  const facets = new Facets();
  for (const place of places) {
    const foot = mix(place, RADIUS - 2);
    facets.spike(foot, mix(place, RADIUS + random.range(1.5, 2.1)), 0.68, 0.55, color);
    for (let i = 0; i < 3; i++) {
      facets.spike(foot, mix(place, RADIUS + 0.1, randomPlace(random), 1.2), 0.36, 0.65, color, 0.85);
    }
  }
  return facets;
}

/** Far stars: specks that face the middle. */
export function starField(random: Random, distance: number): GeometryData {
  const facets = new Facets();
  for (let i = 0; i < 1200; i++) {
    const way = randomPlace(random);
    const side = nudge(cross(way, randomPlace(random)), way, 0);
    const size = distance * (0.0011 + random.next() ** 4 * 0.0013);
    const corners = [0, 4.19, 2.09].map((angle) =>
      mix(way, distance, mix(side, Math.cos(angle), cross(way, side), Math.sin(angle)), size * 1.4),
    );
    facets.add(corners, random.pick([0xffffff, 0xbcd4ff, 0xffe0c0]), random.range(0.5, 1));
  }
  return facets;
}
