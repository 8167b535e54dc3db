export { GreenroomError } from "./error.js";
export type { Point, Rect } from "./geometry.js";
export type { Ownable } from "./scope.js";
