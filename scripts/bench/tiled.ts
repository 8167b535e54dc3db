/** Times whole frames of a small and a large map through the same view, in one page: `npm run bench:tiled`. */
import { cpus } from "node:os";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { launchBrowser } from "../../engine/testing/chrome/launch.js";
import { serve } from "../../engine/testing/chrome/server.js";
import { ROOT } from "../files.js";
import { FROM_SOURCE } from "../source-bundle.js";

const SIDES = [100, 1000];
const MOST_RATIO = 1.2;

/** The maps take turns frame by frame, so that other work on the machine weighs on both alike. */
const PAGE = `
import { Application, Scene } from "greenroom-engine";
import { TileMap, tiledLoader } from "greenroom-engine/tiled";

globalThis.measure = async (sides) => {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const app = new Application({ canvas, width: 640, height: 360, pixelRatio: 1, loop: "manual", filter: "nearest" });
  app.scenes.register("main", Scene);
  await app.start();
  const { active: scene } = app.scenes;
  const { gl } = app.gpu;
  const runs = [];
  for (const side of sides) {
    const start = performance.now();
    const map = new TileMap(scene, await scene.assets.load(tiledLoader, side + ".tmx"));
    runs.push({ side, map, load: performance.now() - start, script: [], frame: [] });
  }
  const pixel = new Uint8Array(4);
  for (let frame = -100; frame < 400; frame++) {
    for (const run of frame % 2 ? runs : runs.toReversed()) {
      for (const { map } of runs) for (const layer of map.layers) layer.visible = map === run.map;
      scene.camera.x = run.side * 8 + frame * 0.7;
      scene.camera.y = run.side * 8 + frame * 0.3;
      const start = performance.now();
      app.step(1 / 60);
      const sent = performance.now();
      gl.readPixels(320, 180, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      if (!pixel[0]) throw new Error("The map was not drawn");
      if (frame < 0) continue;
      run.script.push(sent - start);
      run.frame.push(performance.now() - start);
    }
  }
  // The mean of the middle half: as steady as a median, but finer than the page's clock.
  const typical = (times) => times.sort((a, b) => a - b).slice(100, 300).reduce((a, b) => a + b) / 200;
  const renderer = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
  return runs.map(({ side, load, script, frame }) => ({ side, load, script: typical(script), frame: typical(frame), renderer }));
};`;

interface Result {
  side: number;
  load: number;
  script: number;
  frame: number;
  renderer: string;
}

/** Three layers of 16-pixel tiles: full, a half and a quarter. Some tiles are flipped and some animated. */
function mapOf(side: number): string {
  const layers = [1, 2, 4].map((every) => {
    const gids = Array.from({ length: side * side }, (_, i) => {
      const mix = (i % side) * 7 + Math.floor(i / side) * 13;
      return mix % every ? 0 : (mix % 61) + 1 + (mix % 5 ? 0 : 0xa0000000);
    });
    return `<layer><data encoding="csv">${gids}</data></layer>`;
  });
  const animation = `<animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation>`;
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/><tile id="0">${animation}</tile></tileset>
    ${layers.join("")}</map>`;
}

const sheet = new PNG({ width: 128, height: 128 });
for (let i = 0; i < sheet.data.length; i++) sheet.data[i] = i % 4 === 3 ? 255 : 64 + (i % 191);
const bundle = await build({ ...FROM_SOURCE, stdin: { contents: PAGE, resolveDir: ROOT } });
const files = new Map<string, string | Buffer>([
  ["", `<!doctype html><meta charset="utf-8"><body><script type="module" src="page.js"></script>`],
  ["page.js", bundle.outputFiles[0].text],
  ["sheet.png", PNG.sync.write(sheet)],
  ...SIDES.map((side): [string, string] => [`${side}.tmx`, mapOf(side)]),
]);
const server = await serve((path, _request, response) => {
  const name = path.replace(/^\//, "");
  const type = name ? (name.endsWith(".js") ? "text/javascript" : "application/octet-stream") : "text/html";
  response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": type }).end(files.get(name));
});
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  const [small, large] = (await page.evaluate(`measure([${SIDES}])`)) as Result[];
  console.log(`${cpus()[0].model}, ${await browser.version()}, ${small.renderer}`);
  for (const { side, load, script, frame } of [small, large]) {
    const times = `${script.toFixed(3)} ms of script and ${frame.toFixed(2)} ms in all a frame`;
    console.log(`${side}×${side}: ${times}; loaded in ${load.toFixed(0)} ms`);
  }
  const ratios = [large.script / small.script, large.frame / small.frame];
  console.log(`Large over small: ${ratios[0].toFixed(2)} and ${ratios[1].toFixed(2)}; the limit is ${MOST_RATIO}`);
  if (!ratios.every((ratio) => ratio <= MOST_RATIO)) process.exitCode = 1;
} finally {
  await browser.close();
  await server.close();
}
