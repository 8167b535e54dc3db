// npm run size [-- --files]: where the bytes of the two-scene game go.
import { measureBundle, sizeFaults, sizeReport } from "./checks/size.js";

const size = await measureBundle();
console.log(sizeReport(size, process.argv.includes("--files")));
for (const fault of sizeFaults(size)) {
  console.error(fault);
  process.exitCode = 1;
}
