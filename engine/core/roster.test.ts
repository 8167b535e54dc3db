import { expect, test } from "vitest";
import { Random } from "./random.js";
import { Roster } from "./roster.js";

test("it has the items that a plain array would, and an array that was lent is always right", () => {
  const random = new Random(1);
  const roster = new Roster();
  const plain = [];
  let lent: unknown;
  for (let step = 0; step < 6000; step++) {
    const item = random.chance(0.2) ? (random.pick([plain[0], plain.at(-1)]) ?? 0) : random.int(0, 300);
    if (plain.includes(item)) {
      plain.splice(plain.indexOf(item), 1);
      roster.remove(item);
    }
    if (random.chance(0.6)) {
      plain.push(item);
      roster.add(item);
    }
    if (step === 5500) lent = roster.lend();
    if (lent || random.chance(0.01)) expect(lent ?? roster.items).toEqual(plain);
  }
});
