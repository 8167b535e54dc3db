import { expect, test } from "vitest";
import { exampleFaults } from "./docs.js";

const block = (code, language = "ts") => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test("each example is a module of its own, and a fault is given by page and line", async () => {
  const faults = await exampleFaults({
    "good.md": block("// boss.ts\nexport const a = 1;") + block('const { a } = await import("./boss.js");'),
    "docs/bad.md": `# Title\n${block("const a = 1;")}${block("not code", "sh")}${block("const b = 1;\nb + a;")}`,
  });
  expect(faults).toEqual([expect.stringMatching(/^docs\/bad\.md:10: .*Cannot find name 'a'/)]);
});
