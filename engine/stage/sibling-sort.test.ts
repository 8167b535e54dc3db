import fc from "fast-check";
import { expect, test } from "vitest";
import { SiblingSort } from "./sibling-sort.js";

test("siblings come out by z, then by y where that counts, then as added", () => {
  const y = fc.oneof(fc.integer({ min: 0, max: 3 }), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const lists = fc.array(fc.record({ z: fc.integer({ min: 0, max: 1 }), y }), { maxLength: 200, size: "max" });
  const sorter = new SiblingSort();
  const property = fc.property(lists, fc.constantFrom(-1, 0, 1), (given, yWeight) => {
    const items = given.map((item, turn) => ({ ...item, yWeight, turn }));
    const wanted = items.toSorted((a, b) => a.z - b.z || (yWeight && yWeight * (a.y - b.y))).map(({ turn }) => turn);
    sorter.run(items.reverse());
    expect(items.map(({ turn }) => turn)).toEqual(wanted);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
