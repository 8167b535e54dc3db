// npm run test:firefox, test:gles or test:webkit [-- path ...]: the browser tests and the samples' recordings, elsewhere.
import { runTool } from "../run-tool.js";
import { setUpOtherBrowser } from "../set-up-browser.js";

const CHROME_TOOLS = "{engine/{cli,dev,testing,tooling}/**,scripts/{play.*,recipes/**,samples/phones.*}}";

const [name, ...rest] = process.argv.slice(2);
const version = await setUpOtherBrowser(name);
console.log(`Testing in ${version}. Left out, as tests of the tools that drive Chrome: ${CHROME_TOOLS}`);
// The verbose reporter names each skipped test with its reason.
await runTool("vitest", "run", "--project=browser", "--reporter=verbose", `--exclude=${CHROME_TOOLS}`, ...rest).catch(
  () => {
    process.exitCode = 1;
  },
);
