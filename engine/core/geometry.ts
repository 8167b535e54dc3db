/** Anything with two coordinates. */
export interface Point {
  x: number;
  y: number;
}

/** Placed by its corner of least x and y: the top left when y points down. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
