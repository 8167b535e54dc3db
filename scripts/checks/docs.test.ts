import { expect, test } from "vitest";
import { exampleFaults } from "./docs.js";
import { errorCodeFaults } from "./error-codes.js";
import { linkFaults } from "./links.js";

const block = (code, language = "ts") => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test("each example is a module of its own, and a fault is given by page and line", async () => {
  const faults = await exampleFaults({
    "good.md": block("// src/boss.ts\nexport const a = 1;") + block('const { a } = await import("./src/boss.js");'),
    "docs/bad.md": `# Title\n${block("const a = 1;")}${block("not code", "sh")}${block("const b = 1;\nb + a;")}`,
  });
  expect(faults).toEqual([expect.stringMatching(/^docs\/bad\.md:10: .*Cannot find name 'a'/)]);
});

test("a link must lead to a file, and to a heading if it names one", () => {
  const pages = {
    "README.md": "[a](docs/a.md#inside-load) ![b](b.png) [c](https://example.com) `[d](d)`\n[e](docs/a.md#comment)",
    "docs/a.md": `# Inside \`load()\`\n${block("# comment\n[f](f)", "sh")}[g](#inside-load) [h](../README.md) [i](b.png)`,
  };
  expect(linkFaults(pages, (path) => path === "b.png")).toEqual([
    "README.md:2: docs/a.md#comment leads nowhere",
    "docs/a.md:6: b.png leads nowhere",
  ]);
});

test("the page of errors explains every code, and no page lists one that is gone", () => {
  const table = (rows) => `| Code | Cause | Fix |\n| - | - | - |\n${rows}\n`;
  const pages = {
    "docs/errors.md": table("| `A_B`, `WORD` | x | y |\n| `NO_FIX` | x | |"),
    "docs/topic.md": table("| `LOCAL_ONLY`, `GONE` | x | y |"),
  };
  const source = 'fail("A_B", "JSON"); new GreenroomError("WORD"); f("NO_FIX", "LOCAL_ONLY", "GREENROOM_UPDATE")';
  expect(errorCodeFaults(pages, { "a.ts": source })).toEqual([
    "docs/topic.md lists GONE, which the engine never raises",
    "a.ts: NO_FIX has no cause and fix in docs/errors.md",
    "a.ts: LOCAL_ONLY has no cause and fix in docs/errors.md",
  ]);
});
