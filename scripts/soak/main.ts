// npm run soak [-- --scale 0.1 --seed 2 model browser explore fuzz]: the long runs, or those named.
import { parseArgs } from "node:util";
import { runTool } from "../run-tool.js";
import { setUpBrowser } from "../set-up-browser.js";

const { values, positionals } = parseArgs({
  options: { scale: { type: "string", default: "1" }, seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
if (!(Number(values.scale) > 0 && /^\d+$/.test(values.seed))) {
  console.error(`--scale takes a number above 0 and --seed a whole number, not ${values.scale} and ${values.seed}.`);
  process.exit(2);
}
Object.assign(process.env, { SOAK_SCALE: values.scale, FUZZ_SEED: values.seed });

await setUpBrowser();
await runTool("vitest", "run", "--config", "scripts/soak/vitest.config.ts", ...positionals).catch(() => {
  process.exitCode = 1;
});
