import type { Pause } from "../shared/pause.js";
import type { Room } from "./scenes/room.js";
import type { Title } from "./scenes/title.js";

export interface Game {
  main: Title;
  room: Room;
  pause: Pause;
}
