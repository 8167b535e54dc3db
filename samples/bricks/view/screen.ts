import type { Camera2D, Rect } from "greenroom-engine";
import { HEIGHT, WIDTH } from "../rules/field.js";

/** The least that shows: the field between its walls, which so fills the width of an upright phone. */
export const SCREEN = { width: 640, height: HEIGHT };
export const MIDDLE = SCREEN.width / 2;
/** The height of the display when it lies above the field. */
const STRIP = 110;

/** Where the field lies on the screen: in the middle, unless it has to make room for the display above it. */
export class Framing {
  readonly safeArea: Readonly<Rect>;

  /** The display's, which follows the screen. */
  constructor(safeArea: Readonly<Rect>) {
    this.safeArea = safeArea;
  }

  /** Whether the display fits beside the field. */
  get isWide(): boolean {
    return this.safeArea.width >= WIDTH - 40;
  }

  /** The screen's y of the world's top. */
  get top(): number {
    return Math.max(this.safeArea.y + (this.isWide ? 0 : STRIP), 0);
  }

  get zoom(): number {
    const { y, height } = this.safeArea;
    return Math.min((y + height - this.top) / HEIGHT, 1);
  }

  aim(camera: Camera2D): void {
    camera.zoom = this.zoom;
    camera.x = WIDTH / 2;
    camera.y = (HEIGHT / 2 - this.top) / this.zoom;
  }

  /** Unlike the camera's `screenToWorld`, it does not shake. */
  toWorldX(screenX: number): number {
    return WIDTH / 2 + (screenX - MIDDLE) / this.zoom;
  }
}
