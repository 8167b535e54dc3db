import { greenroom } from "./plugin.js";

export { greenroom };
export default greenroom;
