import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.js";

/** Prints the stack of a scene's `update`. It makes a mesh too, which shows that Node can call twgl.js and gl-matrix. */
const GAME = `
  import { Application, Group3D, Scene, sphere } from "greenroom-engine";
  sphere();
  new Group3D().lookAt({ x: 1, y: 2, z: 3 });
  Error.stackTraceLimit = Infinity;
  const app = new Application({ width: 8, height: 8, loop: "manual" });
  app.scenes.register("main", class extends Scene { update() { console.log(new Error().stack); } });
  await app.start();
  app.step(1 / 60);
  app.dispose();`;
const FRAME = /at (?:[\w$]+\.)*(#?[\w$]+) \(.*\/(engine\/.*)\.[jt]s:/g;

/** Runs a game on dist/: each of the engine's frames in its stack must have a name from its source file. */
export function checkStackTrace(): string[] {
  // The modules that a bundler takes, and Node's own chunks, whose maps lead to the source.
  return ["--conditions=module", "--enable-source-maps"].flatMap((flag) => {
    const args = [flag, "--input-type=module", "-e", GAME];
    const stack = execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
    const frames = [...stack.matchAll(FRAME)];
    if (frames.length < 3) return [`A stack trace hardly names the engine's functions:\n${stack}`];
    return frames
      .filter(([, name, file]) => !new RegExp(`\\s${name}\\b`).test(readFileSync(join(ROOT, `${file}.ts`), "utf8")))
      .map(([, name, file]) => `A stack trace names ${name}, which ${file}.ts does not declare`);
  });
}
