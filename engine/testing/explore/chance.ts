import { pow } from "../../core/math.js";
import type { Random } from "../../core/random.js";

/** One of the items, each as likely as its weight says. */
export function pickByWeight<Item>(random: Random, items: readonly Item[], weigh: (item: Item) => number): Item {
  const weights = items.map(weigh);
  let left = random.next() * weights.reduce((sum, weight) => sum + weight, 0);
  for (let i = 0; i < items.length - 1; i++) {
    left -= weights[i];
    if (left < 0) return items[i];
  }
  return items[items.length - 1];
}

/** A whole number from `least` to `most`, as likely to be about 3 as about 30. */
export function anySize(random: Random, least: number, most: number): number {
  return Math.floor(least * pow((most + 1) / least, random.next()));
}

/** The entry of a key, which is made if there is none. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}
