// npm run reference: writes docs/reference from the doc comments.
import { writeReference } from "./reference.js";

const faults = await writeReference();
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
