/** Anything a pipeline can look through. */
export interface Camera {
  /** Tells the camera the logical size of the viewport that it is about to fill, and where its top left is. */
  resize(width: number, height: number, left?: number, top?: number): void;
  /** World to clip space, a column-major 4×4 matrix that is up to date when read. The camera reuses the array. */
  readonly viewProjection: Float32Array;
  /** Whether world y points up the screen. Sprites and text are drawn upright either way. */
  readonly yUp: boolean;
}
