import { GreenroomError } from "../core/error.js";

function needsNode(): never {
  throw new GreenroomError(
    "NEEDS_NODE",
    "This part of greenroom-engine/testing runs in Node. A page can use recordLive.",
  );
}

export {
  needsNode as checkRecordingFile,
  needsNode as linkerInNode,
  needsNode as linkInNode,
  needsNode as locateInNode,
  needsNode as watchInNode,
  needsNode as readRecording,
  needsNode as recordingOf,
  needsNode as writeRecording,
};
