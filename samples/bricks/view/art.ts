import type { Frame, Texture } from "greenroom-engine";
import { POWERS, type Power } from "../rules/power-ups.js";

/** For `assets.all`. Scenes that load the same file share one texture. */
export const PICTURES = {
  bricks: "assets/bricks.svg",
  capsules: "assets/capsules.svg",
  paddle: "assets/paddle.svg",
  ball: "assets/ball.svg",
  glow: "assets/glow.svg",
} as const;

/** The pictures are twice their logical size, to stay sharp on a large screen. */
export const ART_SCALE = 0.5;

export interface Art {
  brick: Record<"body" | "gloss" | "armour" | "cracks" | "bomb" | "steel", Frame>;
  capsule: Record<Power | "heart", Frame>;
  paddle: Record<"left" | "middle" | "right", Frame>;
  ball: Texture;
  glow: Texture;
}

export function cutArt({ bricks, capsules, paddle, ball, glow }: Record<keyof typeof PICTURES, Texture>): Art {
  return {
    brick: strip(bricks, ["body", "gloss", "armour", "cracks", "bomb", "steel"]),
    capsule: strip(capsules, [...POWERS, "heart"]),
    paddle: strip(paddle, ["left", "middle", "right"]),
    ball,
    glow,
  };
}

/** Names the equal frames that lie side by side in a texture. */
function strip<Name extends string>(texture: Texture, names: readonly Name[]): Record<Name, Frame> {
  const width = texture.width / names.length;
  const frames = names.map((name, i) => [name, { texture, x: i * width, y: 0, width, height: texture.height }]);
  return Object.fromEntries(frames);
}
