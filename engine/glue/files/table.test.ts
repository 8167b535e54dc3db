import { expect, test } from "vitest";
import { readTable } from "./table.js";

const rowsOf = (text) => readTable(text, ",").rows.map((row) => ({ ...row }));

test.for([",", ";", "\t", "|"])("typed headers show their delimiter: %j", (delimiter) => {
  const text = '"Name (string, required)"~Speed (float)~Note\nBat~1.5~"a, b; c"\n'.replaceAll("~", delimiter);
  expect(rowsOf(text)).toEqual([{ Name: "Bat", Speed: 1.5, Note: "a, b; c" }]);
});

test("a line with only items of lists carries on the row above, with or without a key column", () => {
  const body = ",Drops (List<int>)\nBat,1\n,2\nRat,\n";
  for (const name of ["Name", "Name (required)"]) {
    expect(rowsOf(name + body)).toEqual([
      { Name: "Bat", Drops: [1, 2] },
      { Name: "Rat", Drops: [] },
    ]);
  }
});

test("a line with no key is a row that cannot be looked up, and a comment is none", () => {
  const { rows, byKey } = readTable("Id (required),Text\nHello,One\n// Old,Gone\n,Two\n", ",");
  expect([rows.map(({ Text }) => Text), [...byKey.keys()]]).toEqual([["One", "Two"], ["Hello"]]);
});

test.for([
  ["Monsters,\nName (required),Speed (float)\nBat,1", /line 2, there are headers, which must come first/],
  ["Name (required)\nBat\nBat", /line 3, the key "Bat" is used a second time/],
  ["Name;Speed (float)\nBat;1", /line 1.*delimiter/],
  ["Name (required);Speed (float)\nBat;1,5", /line 2, "Speed" is "1,5"/],
  ['Name\n"Bat', /line 2, a quote is never closed/],
])("what would be misread is refused: %j", ([text, cause]) => {
  expect(() => readTable(text, ",")).toThrow(cause);
});
