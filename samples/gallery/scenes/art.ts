import { lerp, type ServiceHost, type Texture } from "greenroom-engine";
import { cover, paint, type Rgba } from "../paint.js";

const CLOTHS: readonly Rgba[] = [
  [0.9, 0.2, 0.25, 1],
  [0.08, 0.6, 0.62, 1],
  [1, 0.66, 0.12, 1],
];

/** The sprites. The application owns them, because the scenes are loaded anew for every transition. */
export class Art {
  readonly balloons: readonly Texture[];
  readonly bell: Texture;
  readonly glow: Texture;

  constructor({ gpu }: ServiceHost) {
    this.balloons = CLOTHS.map((cloth) => paint(gpu, "balloon", 256, (x, y) => balloon(x, y, cloth)));
    this.bell = paint(gpu, "bell", 256, bell);
    this.glow = paint(gpu, "glow", 64, (x, y) => [1, 1, 1, Math.max(0, 1 - Math.hypot(x, y)) ** 2]);
  }
}

function balloon(x: number, y: number, [red, green, blue]: Rgba): Rgba {
  // A ball of radius 0.68, on a cone that meets it at a tangent.
  const halfWidth = y < 0.1 ? Math.sqrt(Math.max(0, 0.4624 - (y + 0.3) ** 2)) : lerp(0.55, 0.12, (y - 0.1) / 0.54);
  const inside = y < 0.1 ? 0.68 - Math.hypot(x, y + 0.3) : Math.min(halfWidth - Math.abs(x), 0.64 - y);
  if (inside > -0.007) {
    const turn = Math.asin(0.96 * Math.max(-1, Math.min(1, x / (halfWidth + 1e-3))));
    const gore = Math.cos(turn * 8);
    const stripe = y > 0.54 ? 1 : cover(gore / 16);
    const light = (0.82 + 0.2 * Math.sin(turn + 0.3) - 0.14 * y) * (0.94 + 0.06 * Math.abs(gore));
    return [
      lerp(1.1, red, stripe) * light,
      lerp(1, green, stripe) * light,
      lerp(0.9, blue, stripe) * light,
      cover(inside),
    ];
  }
  const basket = Math.min(0.09 - Math.abs(x), 0.065 - Math.abs(y - 0.86));
  if (basket > -0.007) return y < 0.83 ? [0.3, 0.15, 0.15, cover(basket)] : [0.55, 0.3, 0.2, cover(basket)];
  const rope = y > 0.6 && y < 0.82 ? 0.006 - Math.abs(Math.abs(x) - lerp(0.11, 0.075, (y - 0.64) / 0.16)) : -1;
  return [0.25, 0.13, 0.15, cover(rope)];
}

function bell(x: number, y: number): Rgba {
  const radius = Math.hypot(x / 0.88, (y - 0.1) / 0.85);
  const hem = 0.24 + 0.05 * Math.abs(Math.cos(x * 12)) - 0.12 * x * x - y;
  const ribs = 0.1 * Math.cos(22 * Math.atan2(x, 0.95 + y)) * radius;
  const heart = 0.7 * Math.exp(-((x * 2.8) ** 2) - ((y + 0.2) * 4.5) ** 2);
  const light = 0.28 + 0.6 * radius ** 6 + 0.6 * Math.exp(-Math.abs(hem) * 14) + ribs + heart;
  return [1, 1, 1, Math.min(light, 1) * cover(Math.min(1 - radius, hem))];
}
