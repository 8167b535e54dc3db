import type { Scene } from "greenroom-engine";
import type { Art } from "../view/art.js";

/** What entities need of their scene. They do not name `Level`, so that imports point one way. */
export interface Setting extends Scene {
  readonly art: Art;
  readonly glow: number;
}
