import { expect, test } from "vitest";
import { useBrowser } from "../../../scripts/test/browser.js";
import { BLACK, BLUE, GREEN, near, RED, WHITE } from "../fixtures/colors.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/render/fixtures/rig.ts"] });

/** The pixels at `points` of one rectangle, drawn over `background` through a scene's effect. */
const through = (name, settings, rect, points, options = {}) =>
  browser.run(
    async (kit, name, settings, rect, points, options) => {
      const { app, gl, step } = await kit.rig({ main: kit.plain(...rect) }, options);
      // Set after the fact, as a tween would.
      Object.assign(app.scenes.active.effects.add(kit[name]()), settings);
      step();
      return points.map(([x, y = 32]) => kit.pixel(gl, x, y));
    },
    name,
    settings,
    rect,
    points,
    options,
  );

test("each chain takes in what it should and nothing else", async () => {
  const looks = await browser.run(async (kit) => {
    // Stripes from the left: the lower world and interface, the upper world and interface, the application.
    const stripe = (g, i) => g.rect(i * 10, 0, 10, 64, "#f00");
    const scene = (i) => ({ isOverlay: true, draw: (g) => stripe(g, i), drawUi: (g) => stripe(g, i + 1) });
    const { app, gl, step } = await kit.rig({ main: scene(0), over: scene(2) }, {}, "width: 64px; height: 80px");
    const hud = app.createPipeline({ draw: ({ g }) => stripe(g, 4) });
    app.scenes.push("over");
    step();
    const [main, over] = app.scenes.stack;
    const toGreen = kit.colorGrade({ hue: (2 * Math.PI) / 3 });
    const chains = [main.worldPipeline.effects, main.effects, over.effectsBelow, over.effects, hud.effects];
    return [...chains, app.compositor.effects].map((chain) => {
      chain.add(toGreen);
      step();
      chain.remove(toGreen);
      const names = { "255,0,0,255": "r", "0,255,0,255": "G" };
      return [5, 15, 25, 35, 45].map((x) => names[kit.pixel(gl, x, 8)]).join("");
    });
  });
  expect(looks).toEqual(["Grrrr", "GGrrr", "GGrrr", "rrGGr", "rrrrG", "GGGGG"]);
});

test("an overlay with effects stays above the interface beneath it", async () => {
  const pixel = await browser.run(async (kit) => {
    const over = {
      isOverlay: true,
      drawUi: (g) => g.rect(0, 0, 64, 64, "#00f"),
      load() {
        this.effects.add(kit.colorGrade());
      },
    };
    const { app, gl, step } = await kit.rig({ main: { drawUi: (g) => g.rect(0, 0, 64, 64, "#f00") }, over });
    app.scenes.push("over");
    step();
    return kit.pixel(gl, 5, 5);
  });
  expect(pixel).toEqual(BLUE);
});

test.each([
  [2, 1],
  [5, 1],
  [5, 3],
  [12, 2],
])("blur is a Gaussian of %d logical pixels at pixel ratio %d", async (radius, pixelRatio) => {
  const points = [-1, 0, 1].map((deviations) => [(32 + deviations * radius) * pixelRatio]);
  const pixels = await through("blur", { radius }, ["#fff", 32, 0, 32, 64], points, { pixelRatio });
  // The normal distribution's integral, half a pixel further on, where the pixel's centre is.
  const shift = 0.5 / (radius * pixelRatio);
  const levels = [0.1587 + 0.242 * shift, 0.5 + 0.399 * shift, 0.8413 + 0.242 * shift].map((share) => share * 255);
  expect(pixels).toEqual(levels.map((level) => near([level, level, level], 7)));
});

test.each([
  ["blur", {}],
  ["bloom", {}],
  ["colorGrade", { contrast: 2 }],
  ["vignette", { color: "#fff", strength: 1 }],
  ["crt", { scanlines: 0 }],
])("alpha is premultiplied all the way through %s: no dark fringes", async (name, settings) => {
  const row = Array.from({ length: 64 }, (_, x) => [x]);
  const pixels = await through(name, settings, ["#fffc", 20, 20, 24, 24], row, { background: "#fff" });
  expect(pixels).toEqual(row.map(() => near(WHITE, 1)));
});

test("bloom spreads what is above the threshold, and only that", async () => {
  const points = [[32], [44]];
  const [inside, beside] = await through("bloom", { radius: 4 }, ["#f00", 24, 24, 16, 16], points);
  expect(inside).toEqual(RED);
  expect(beside).toEqual(near([32, 0, 0], 8));
  expect(await through("bloom", { radius: 4 }, ["#800", 24, 24, 16, 16], points)).toEqual([[136, 0, 0, 255], BLACK]);
});

test.each([
  [{}, [200, 100, 50]],
  [{ brightness: 0.5 }, [100, 50, 25]],
  [{ contrast: 0 }, [128, 128, 128]],
  [{ saturation: 0 }, [118, 118, 118]],
  [{ hue: (2 * Math.PI) / 3 }, [50, 200, 100]],
  [{ tint: "#ff000080" }, [200, 50, 25]],
])("colorGrade %j", async (settings, expected) => {
  expect(await through("colorGrade", settings, [0xc86432], [[5]])).toEqual([near(expected, 1)]);
});

test("vignette shades the corners and crt draws lines inside curved glass", async () => {
  const shaded = await through("vignette", { strength: 1, color: "#00f" }, ["#0f0"], [[32], [0, 0]]);
  expect(shaded).toEqual([GREEN, near(BLUE)]);
  const tube = await through(
    "crt",
    { scanlines: 0.5 },
    ["#fff"],
    [
      [32, 30],
      [32, 31],
      [0, 0],
    ],
  );
  expect(tube).toEqual([WHITE, near([128, 128, 128]), BLACK]);
});

test("shader effects run in order, follow their uniforms, and can be switched off", async () => {
  const pixels = await browser.run(async (kit) => {
    const head = "precision highp float; uniform sampler2D picture; uniform float k, time; varying vec2 uv;";
    const make = (body, k) => kit.shaderEffect({ fragment: `${head} void main() { ${body} }`, uniforms: { k } });
    const { app, gl, step } = await kit.rig({ main: kit.plain("#f00") });
    const { effects } = app.compositor;
    const dim = effects.add(make("gl_FragColor = texture2D(picture, uv) * vec4(k, 1, 1, 1);", 0.5));
    const swap = effects.add(make("gl_FragColor = vec4(time, texture2D(picture, uv).r, 0, 1);", 0));
    const look = () => step() ?? kit.pixel(gl, 5, 5);
    const pixels = [look()];
    dim.uniforms.k = 0.2;
    swap.enabled = false;
    return [...pixels, look()];
  });
  expect(pixels).toEqual([near([51, 128, 0]), near([51, 0, 0])]);
});

test("a bad effect gets one coded error, is left out and leaks nothing", async () => {
  const seen = await browser.run(async (kit) => {
    const { app, gl, step, errors } = await kit.rig({ main: kit.plain("#f00") });
    const before = kit.liveGlObjects();
    const { effects } = app.scenes.active;
    const attempts = [
      () => effects.add(kit.shaderEffect({ fragment: "nonsense" })),
      () => effects.add(kit.blur),
      () => kit.blur({ radius: NaN }),
      () => kit.blur({ raduis: 1 }),
    ];
    const codes = attempts.map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return error.code;
      }
    });
    effects.add(kit.bloom());
    effects.add(kit.defineEffect({ draw: ({ borrow }) => borrow(8, 8).nothing() }));
    step(3);
    const pixel = kit.pixel(gl, 5, 5);
    effects.clear();
    step();
    return { codes, pixel, errors, before, after: kit.liveGlObjects() };
  });
  expect(seen.codes).toEqual(["SHADER_FAILED", "BAD_ARGUMENT", "BAD_ARGUMENT", "BAD_ARGUMENT"]);
  expect(seen.errors).toEqual([expect.stringMatching(/^DRAW_FAILED: An effect of scene "main"/)]);
  expect(seen.pixel).toEqual(RED);
  expect(seen.after).toEqual(seen.before);
});
