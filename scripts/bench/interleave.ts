import { type Series, seriesOf } from "./figure.js";

/** Gives each contestant `rounds` turns. The order flips from round to round, so that a drift weighs on all alike. */
export async function interleave<T extends { name: string }>(
  contestants: T[],
  rounds: number,
  turn: (contestant: T) => Promise<number[]>,
): Promise<Series[]> {
  const samples = new Map(contestants.map((contestant) => [contestant, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (const contestant of round % 2 ? contestants.toReversed() : contestants) {
      samples.get(contestant)?.push(...(await turn(contestant)));
    }
  }
  return [...samples].map(([{ name }, values]) => seriesOf(name, values));
}
