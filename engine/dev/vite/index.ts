import { greenroom } from "./plugin.js";

export { greenroom } from "./plugin.js";
export default greenroom;
