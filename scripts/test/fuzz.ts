import fc from "fast-check";

/** Another `FUZZ_SEED` gives other cases. */
export const SEED: number = Number(process.env.FUZZ_SEED ?? 1);
/** These catch a blow-up, not a slow reader: a case takes milliseconds. Processor time ignores a busy machine. */
const MOST_SECONDS = 5;
const MOST_MEGABYTES = 256;

/** How many cases a fuzz test tries: `quick`, times `FUZZ`, which the soak sets. */
export function caseCount(quick: number): number {
  return Math.ceil(quick * Number(process.env.FUZZ ?? 1));
}

/** Runs `check` on seeded cases, each within the bounds. A failure shows the smallest case that fails. */
export function fuzz<Case>(quick: number, cases: fc.Arbitrary<Case>, check: (one: Case) => unknown): Promise<void> {
  const property = fc.asyncProperty(cases, async (one) => void (await bounded(() => check(one))));
  return fc.assert(property, { seed: SEED, numRuns: caseCount(quick) });
}

/** Fails if `work` takes too much processor time, or raises the process's peak memory too far. */
export async function bounded<Result>(work: () => Result): Promise<Awaited<Result>> {
  const before = process.resourceUsage();
  const result = await work();
  const after = process.resourceUsage();
  const seconds = (after.userCPUTime - before.userCPUTime) / 1e6;
  const megabytes = (after.maxRSS - before.maxRSS) / 1024;
  if (seconds > MOST_SECONDS || megabytes > MOST_MEGABYTES) {
    throw new Error(`One case took ${seconds.toFixed(1)} s and ${Math.round(megabytes)} MB`);
  }
  return result;
}

const ODD_VALUES = [
  ...["null", "true", "[]", "{}", "[[]]", '""', '"x"', '"__proto__"', '"constructor"', '"\\ud800"', '"%"', '"9"'],
  ...["0", "-1", "0.5", "1", "3", "1e-320", "1e308", "1e999", "4294967295", "99999999999"],
];
/** A string, or a number or keyword. */
const TOKEN = /"(?:[^"\\]|\\.)*"|[\w.+-]+/g;
/** An innermost object or array. */
const LEAF = /\{[^{}]*\}|\[[^[\]]*\]/g;

/** A JSON file after one to three accidents, most of which leave it valid JSON, so that they reach the reader. */
export function damagedJson(text: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(1e6));
  const accident = fc.record({
    way: fc.noBias(fc.nat(9)),
    at: place,
    from: place,
    odd: fc.constantFrom(...ODD_VALUES),
  });
  return fc.array(accident, { minLength: 1, maxLength: 3 }).map((accidents) =>
    accidents.reduce((damaged, { way, at, from, odd }) => {
      const parts = [...damaged.matchAll(way < 6 ? TOKEN : LEAF)];
      if (way === 9 || parts.length === 0) return damaged.slice(0, at % (damaged.length + 1));
      const { index, 0: old } = parts[at % parts.length];
      return (
        damaged.slice(0, index) +
        (way % 3 === 2 ? parts[from % parts.length][0] : odd) +
        damaged.slice(index + old.length)
      );
    }, text),
  );
}

/** A copy with up to four of its first `reach` bytes overwritten. */
export function damagedBytes(bytes: Uint8Array, reach = bytes.length): fc.Arbitrary<Uint8Array<ArrayBuffer>> {
  const value = fc.oneof(fc.constantFrom(0, 1, 8, 127, 255), fc.nat(255));
  return fc.array(fc.tuple(fc.noBias(fc.nat(reach - 1)), value), { minLength: 1, maxLength: 4 }).map((changes) => {
    const copy = new Uint8Array(bytes);
    for (const [at, byte] of changes) copy[at % copy.length] = byte;
    return copy;
  });
}
