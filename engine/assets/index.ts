export type { LoadedGroup } from "./group.js";
