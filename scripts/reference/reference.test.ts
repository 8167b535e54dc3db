import { describe, expect, it } from "vitest";
import { linkFaults } from "../checks/links.js";
import { readApi, undocumented } from "./api.js";
import { renderPages } from "./pages.js";
import { stalePages } from "./reference.js";

const FILES = {
  "engine/index.ts": `export * from "./stage/index.js"; export type { Tone as Colour } from "./gl/tone.js";`,
  "engine/stage/index.ts": `export { Dot, dot, Shape } from "./dot.js"; export type { Handle } from "./dot.js";`,
  "engine/gl/tone.ts": `/** A number or a name. */ export type Tone = number | string;`,
  "engine/stage/dot.ts": `
    import type { Tone } from "../gl/tone.js";
    declare const SECRET: unique symbol;
    interface Fit { width: number; }
    /** Anything drawn. */
    export declare class Shape { /** Takes it away. */ destroy(): void; }
    declare class Painted extends Shape { /** Its paint. */ tone: Tone; }
    /** A round {@link Shape}. */
    export declare class Dot extends Painted {
      #private;
      private hidden;
      [SECRET](): void;
      /** In pixels. */
      get radius(): number;
      set radius(value: number);
      get area(): number | undefined;
      constructor(fit: Fit);
      destroy(): void;
    }
    /** Makes one. */
    export declare function dot(): Dot;
    export declare function dot(radius: number): Dot;
    /** Only the engine makes one. */
    export declare class Handle { constructor(secret: number); }`,
};
const apiOf = (files = {}) => readApi({ game: "engine/index.ts" }, (path) => ({ ...FILES, ...files })[path]);
const pages = renderPages(apiOf());
const section = (name) => pages["stage.md"].split("\n## ").find((text) => text.startsWith(`${name}\n`));

describe("the reference", () => {
  it("shows the members that a user can name, with those of hidden bases and the comments of overridden ones", () => {
    expect(section("Dot")).toContain("A round `Shape`.\n\n```ts\nclass Dot extends Shape\n```");
    expect(section("Dot").match(/^\| `.*/gm)).toEqual([
      "| `constructor(fit: Fit)` |  |",
      "| `radius: number` | In pixels. |",
      "| `readonly area: number \\| undefined` |  |",
      "| `destroy(): void` | Takes it away. |",
      "| `tone: Tone` | Its paint. |",
    ]);
  });

  it("explains a property by the option of its name, and the other way round", () => {
    const text = renderPages(
      apiOf({
        "engine/index.ts": `export * from "./gl/tone.js";`,
        "engine/gl/tone.ts": `
          /** A colour. */ export declare class Tone { constructor(options: ToneOptions); red: number; /** Hue. */ hue: number; }
          export interface ToneOptions { /** Default 1. */ red?: number; hue?: number; }`,
      }),
    )["gl.md"];
    expect(text).toContain("| `red: number` | Default 1. |");
    expect(text).toContain("| `hue?: number` | Hue. |");
  });

  it("shows a type once, with its members, where an alias of its name fills in its parameters", () => {
    const all = renderPages(
      apiOf({
        "engine/index.ts": `export * from "./app/types.js";`,
        "engine/app/types.ts": `import type * as gl from "../gl/frame.js"; export type Frame = gl.Frame<string>;`,
        "engine/gl/frame.ts": `/** What is drawn with. */ export interface Frame<G> { g: G; }`,
      }),
    );
    expect(Object.keys(all)).toEqual(["README.md", "gl.md"]);
    expect(all["gl.md"]).toContain("What is drawn with.\n\n```ts\ntype Frame\n```");
    expect(all["gl.md"]).toContain("| `g: string` |");
  });

  it("shows every overload, and no constructor for a class that is exported as a type", () => {
    expect(section("dot")).toContain("function dot(): Dot\nfunction dot(radius: number): Dot");
    expect(section("Handle")).toContain("as a type only");
    expect(section("Handle")).not.toContain("constructor");
  });

  it("goes by exported names, and explains the types that only signatures show", () => {
    expect(pages["gl.md"]).toContain("type Colour = number | string");
    expect(section("Fit")).toContain("Not exported");
    expect(pages["README.md"]).not.toContain("Fit");
  });

  it("links to the right one of two names that differ only in case", () => {
    expect(pages["README.md"]).toContain("[`dot`](stage.md#dot), [`Dot`](stage.md#dot-1)");
    expect(pages["stage.md"].match(/^## dot$/gim)).toEqual(["## dot", "## Dot"]);
    expect(linkFaults(pages, (path) => path.startsWith("../"))).toEqual([]);
  });

  it("fails on an export or a method with no doc comment", () => {
    expect(undocumented(apiOf())).toEqual([]);
    const bare = "// Not a doc comment.\nexport interface Tone { red: number; mix(): void }";
    expect(undocumented(apiOf({ "engine/gl/tone.ts": bare }))).toEqual([
      "engine/gl/tone.ts: Colour has no doc comment",
      "engine/gl/tone.ts: Colour.mix has no doc comment",
    ]);
  });

  it("fails on a page that differs, is missing or is left over, but not on Windows line ends", () => {
    const wanted = { "same.md": "a\n", "changed.md": "b\n", "missing.md": "c\n" };
    const faults = stalePages(wanted, { "same.md": "a\r\n", "changed.md": "old\n", "extra.md": "d\n" });
    expect(faults.map((fault) => /\w+\.md/.exec(fault)[0])).toEqual(["changed.md", "missing.md", "extra.md"]);
  });
});
