import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/files.js";
import { FROM_SOURCE } from "../../../scripts/source-bundle.js";

async function filesIn(contents) {
  const { metafile } = await build({ ...FROM_SOURCE, stdin: { contents, resolveDir: ROOT }, metafile: true });
  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
}

test("a game that does not ask for the recorder has none of it", async () => {
  const files = await filesIn('export * from "greenroom-engine";');
  expect(files.filter((path) => /^engine\/(testing|dev|tooling)\//.test(path))).toEqual([]);
});

test("the recorder brings no driver with it, and none of the features that it can record", async () => {
  const files = await filesIn('export * from "./engine/testing/flight/index.ts";');
  const strays = files.filter((path) => /^engine\/(stage|world|widgets|tooling)\/|driver|player|runner\.ts/.test(path));
  expect(strays.sort()).toEqual(["engine/widgets/events.ts", "engine/world/view-centre.ts"]);
});
