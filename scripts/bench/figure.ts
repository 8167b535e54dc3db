/** What the samples of one contestant come to. */
export interface Series {
  name: string;
  median: number;
  least: number;
  /** Half the distance between the quartiles, as a share of the median. */
  spread: number;
  samples: number;
}

/** So many times faster than the fastest of the others, within so many times it, or under an amount. */
export type Target = { faster: number } | { within: number } | { under: number };

/** One line of the table. */
export interface Figure {
  work: string;
  unit: string;
  target: Target;
  ours: Series;
  /** Fastest first. With a target of `under` they are only for comparison. */
  others: Series[];
  /** What the target is held against: a ratio of medians, or for `under` our median. */
  value: number;
  isMet: boolean;
}

export function seriesOf(name: string, samples: number[]): Series {
  const sorted = samples.toSorted((a, b) => a - b);
  const quantile = (share: number): number => {
    const at = (sorted.length - 1) * share;
    return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
  };
  const median = quantile(0.5);
  const spread = median && (quantile(0.75) - quantile(0.25)) / 2 / median;
  return { name, median, least: sorted[0], spread, samples: sorted.length };
}

export function figureOf(work: string, target: Target, [ours, ...rest]: Series[], unit = "ms"): Figure {
  const others = rest.toSorted((a, b) => a.median - b.median);
  const common = { work, unit, target, ours, others };
  if ("under" in target) return { ...common, value: ours.median, isMet: ours.median < target.under };
  const ratio = ours.median / others[0].median;
  if ("faster" in target) return { ...common, value: 1 / ratio, isMet: 1 / ratio >= target.faster };
  return { ...common, value: ratio, isMet: ratio <= target.within };
}

export function amount(value: number): string {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function targetText({ target, unit }: Figure): string {
  if ("under" in target) return `under ${amount(target.under)} ${unit}`;
  return "faster" in target ? `${target.faster}× faster` : `within ${target.within}×`;
}

export function valueText({ target, unit, value, isMet }: Figure): string {
  const suffix = "under" in target ? ` ${unit}` : "faster" in target ? "× faster" : "×";
  return `${amount(value)}${suffix}${isMet ? "" : ", missed"}`;
}

export function seriesText({ name, median, spread, samples }: Series, unit: string): string {
  return `${name} ${amount(median)} ${unit}${samples > 1 ? ` ±${Math.round(spread * 100)}%` : ""}`;
}
