export { formatRecording } from "../recording/format.js";
export type { Recording } from "../recording/recording.js";
export { type RecorderOptions, takeRecording, withRecorder } from "./with-recorder.js";
