export {
  type BootOptions,
  bootGame,
  type GameSource,
  type LiveGame,
  record,
  recordLive,
  replay,
} from "./boot.js";
export type { GameDriver } from "./driver.js";
export type { EntityData, EntitySnapshot } from "./entities.js";
export { explore } from "./explore/explore.js";
export type * from "./explore/types.js";
export type { HeadlessGame } from "./headless-game.js";
export { readRecording, writeRecording } from "./node.js";
export { formatRecording, parseRecording } from "./recording/format.js";
export type { Recording } from "./recording/recording.js";
export type * from "./types.js";
