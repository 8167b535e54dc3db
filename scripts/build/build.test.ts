import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { OUT, writeText } from "../files.js";
import { rewriteImports } from "./rewrite-imports.js";
import { shaderModule } from "./shader-module.js";
import { shakableTwgl } from "./twgl.js";

await mkdir(OUT, { recursive: true });
const folder = await mkdtemp(join(OUT, "build-test-"));
const twgl = await shakableTwgl();
for (const [name, text] of Object.entries(twgl.files)) await writeText(join(folder, "twgl", name), text);
afterAll(() => rm(folder, { recursive: true }));

const packaged = (source) => rewriteImports(source, "./twgl", twgl.namespaces);

async function bundle(contents) {
  const stdin = { contents, resolveDir: folder };
  const options = { stdin, bundle: true, minify: true, format: "esm", legalComments: "none", write: false };
  return (await build(options)).outputFiles[0].text;
}

function printedByNode(source) {
  const { execPath } = process;
  return JSON.parse(execFileSync(execPath, ["--input-type=module", "-e", source], { cwd: folder, encoding: "utf8" }));
}

const minified = (glsl) => JSON.parse(shaderModule(glsl).slice("export default ".length, -2));

test("a shader loses its comments and spare space, and its directives keep their lines", () => {
  const glsl =
    "\uFEFF#version 300 es\r\n/* one\r\n // two */ float/**/a; // /* three\r\n#define B (1)\nfloat  b = 1.0 - -0.5;";
  expect(minified(glsl)).toBe("#version 300 es\nfloat a;\n#define B (1)\nfloat b=1.- -.5;\n");
});

test("a shader's locals get short names, unless a macro or a global goes by the same one", () => {
  const body = "vec2 uv = uv * 2.; float size = amount; float kind = size; { float glow = 1.; } return glow + v.size;";
  expect(minified(`#define K kind\nfloat shade(float amount) {\n  ${body}\n}\n`)).toBe(
    "#define K kind\nfloat shade(float e){vec2 uv=uv*2.;float t=e;float kind=t;{float glow=1.;}return glow+v.size;}\n",
  );
});

test("rewritten imports keep their line numbers and leave types out", () => {
  const source = 'import {\n  mat4 as m,\n  type ReadonlyVec3,\n} from "gl-matrix";\nimport s from "../a.glsl";';
  expect(packaged(source)).toBe('import * as m from "gl-matrix/esm/mat4.js";\n\n\n\nimport s from "../a.glsl.js";');
});

test("nothing of twgl stays in a bundle that uses none of it", async () => {
  expect(await bundle(twgl.files["index.js"].replace(/^export \{[^}]*\};/gm, ""))).toBe("");
});

test.for([
  ['import { primitives } from "twgl.js"; console.log(primitives.createSphereVertices);', 1000],
  ['import { mat4, vec3 } from "gl-matrix"; console.log(mat4.multiply, vec3.cross);', 1000],
])("a bundle pays only for what it uses: %s", async ([source, limit]) => {
  expect(gzipSync(await bundle(packaged(source))).length).toBeLessThan(limit);
});

test("the packaged libraries give the results of the published ones, in plain Node", () => {
  const use = `console.log(JSON.stringify([primitives.createSphereVertices(1, 4, 3), primitives.createCubeVertices(2),
    typedarrays.getTypedArrayTypeForGLType(0x1406).name, getNumComponentsForFormat(0x1908),
    glEnumToString({ ONE: 1 }, 1), mat4.fromScaling(mat4.create(), vec3.fromValues(1, 2, 3))]));`;
  const names = "{ primitives, typedarrays, getNumComponentsForFormat, glEnumToString }";
  const published = `import twgl from "twgl.js"; import { mat4, vec3 } from "gl-matrix"; const ${names} = twgl;`;
  const ours = packaged(`import ${names} from "twgl.js";\nimport { mat4, vec3 } from "gl-matrix";`);
  expect(printedByNode(ours + use)).toEqual(printedByNode(published + use));
});
