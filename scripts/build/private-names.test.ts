import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { checkNames } from "../checks/names.js";
import { OUT, writeText } from "../files.js";
import { shortNames } from "./private-names.js";
import { readSources } from "./program.js";
import { simplify, withNames } from "./shrink.js";

// In each of these entry points, every member called kept… must keep its name, and every short… must lose it.
const CASES = {
  "a class that no public type reaches": `
    class Box { shortSize: number; #shortCount = 2; constructor() { this.shortSize = 3; } shortSum() { return this.shortSize + this.#shortCount; } }
    export function run(): unknown { const { shortSize } = new Box(); return [shortSize, new Box().shortSum()]; }`,
  "a type that users only receive": `
    class Handle { keptSize = 1; #keptSecret = 2; /** @internal */ shortPeek(): number { return this.#keptSecret; } }
    export function make(): Handle { return new Handle(); }
    export function run(): unknown { return make().shortPeek(); }`,
  "a class that users extend, and its base": `
    class Base { /** @internal */ keptState = 1; /** @internal */ static shortAttach(): number { return 2; } }
    export class Scene extends Base {}
    export function run(): unknown { return [new Scene().keptState, Base.shortAttach()]; }`,
  "a private type that passes for a public one": `
    export interface Options { keptInner?: { keptDepth?: number } }
    interface Mine { keptInner?: { keptDepth?: number }; keptExtra?: number }
    const depth = (mine: Mine): number => (mine.keptInner?.keptDepth ?? 0) + (mine.keptExtra ?? 0);
    export function run(options: Options = JSON.parse('{"keptInner":{"keptDepth":4}}')): unknown { return depth(options); }`,
  "data that comes from JSON or goes to it": `
    interface Saved { keptLevel: { keptNumber: number } }
    export function run(): string {
      const saved = JSON.parse('{"keptLevel":{"keptNumber":4}}') as Saved;
      return JSON.stringify([{ keptOuter: { keptValue: saved.keptLevel.keptNumber } }]);
    }`,
  "what is thrown, and what a cast from unknown reads": `
    export function run(): unknown {
      try { throw Object.assign(new Error(), { keptStatus: 404, keptDetail: 1 }); }
      catch (thrown) { return [(thrown as { keptStatus?: number }).keptStatus, JSON.stringify(thrown)]; }
    }`,
  "a subclass's member that is sought through its base": `
    export class Base { keptX = 1; }
    export class Moving extends Base { /** @internal */ keptAdvance(): number { return 2; } keptReach = 3; }
    interface Hooks { keptX: number; keptAdvance?(): number }
    const call = (hooks: Hooks): number | undefined => hooks.keptAdvance?.();
    export function run(node: Base = new Moving()): unknown { return [call(node), (node as Base & { keptReach: number }).keptReach]; }`,
  "names that are listed or looked up": `
    const names = (uniforms: Record<string, number>): string[] => Object.keys(uniforms);
    const pick = <T, K extends keyof T>(from: T, key: K): T[K] => from[key];
    export function run(): unknown {
      const found = Object.keys({ keptKey: 1 });
      for (const key in { keptLooped: 1 }) found.push(key);
      return [found, names({ keptUniform: 1 }), pick({ keptPicked: 1 }, "keptPicked")];
    }`,
  "values that pass through generics, spreads and Object.assign": `
    const size = <T extends { shortSize?: number }>(item: T): number => item.shortSize ?? 0;
    export function run(): unknown {
      const first = { shortOther: 1, shortSize: 2 };
      const spread = { shortMore: 3, ...first };
      const target = { keptLeft: 4, keptRight: 5 };
      Object.assign(target, { keptRight: 6 });
      let read = 0;
      ({ shortSize: read } = spread);
      return [size(first), spread.shortMore, spread.shortOther, target, read];
    }`,
  "a base and a subclass with the same #private name": `
    class Base { #shortValue = 1; shortBase() { return this.#shortValue; } }
    class Derived extends Base { #shortValue = 2; shortBoth() { return [this.shortBase(), this.#shortValue]; } }
    export function run(): unknown { return new Derived().shortBoth(); }`,
  "constants, and a function that is called above its declaration": `
    const SIZE = 4;
    const early = late();
    function late(): number { return SIZE ** 2 - SIZE; }
    export function run(): unknown { return [early, { SIZE }]; }`,
};

await mkdir(OUT, { recursive: true });
const folder = await mkdtemp(join(OUT, "names-test-"));
afterAll(() => rm(folder, { recursive: true }));
for (const [i, source] of Object.values(CASES).entries()) await writeText(join(folder, `${i}.ts`), source);
const compilerOptions = { strict: true, lib: ["ES2023"], types: [] };
await writeText(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
const sources = readSources(join(folder, "tsconfig.json"));
const names = shortNames(sources);

function resultOf(source) {
  const module = { exports: {} };
  new Function("module", transformSync(source, { loader: "ts", format: "cjs" }).code)(module);
  return module.exports.run();
}

test.for(Object.entries(CASES))("%s", ([, source]) => {
  const file = sources.files.find(({ text }) => text === source);
  const text = withNames(file, names);
  expect(text.toString().match(/kept\w+/g)).toEqual(source.match(/kept\w+/g));
  expect(text.toString()).not.toMatch(/[.#]short/);
  simplify(file, text, sources.checker);
  expect(resultOf(text.toString())).toEqual(resultOf(source));
});

test("the second opinion finds a member that is shortened in one place only", async () => {
  expect(await checkNames(sources, names)).toEqual([]);
  expect(await checkNames(sources, new Map([...names].slice(1)))).toEqual([expect.stringContaining("error TS")]);
});
