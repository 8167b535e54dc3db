export { greenroom, greenroom as default } from "./plugin.js";
