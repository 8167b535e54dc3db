import { mayReject, onRejection } from "../core/rejection.js";
import { refuse } from "../core/validate.js";
import type { MapLayer } from "./map-layer.js";
import type { Described } from "./model.js";

/** Picks tiles or objects. All that is given must hold, so `{}` picks everything. Hidden layers count. */
export interface Filter<T> {
  /** The names of layers, or of groups round them. */
  layer?: string | readonly string[];
  class?: string | readonly string[];
  /** It has a property of this name, which is not `false`. */
  property?: string;
  /** A test of your own. It must not be async. For tiles it is asked once for each kind, not for each cell. */
  where?(item: T, layer: MapLayer): boolean;
}

export function namesOf(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === "string" ? [names] : (names ?? []);
}

export function isNamed(layer: MapLayer, name: string): boolean {
  return layer.name === name || layer.groups.some((group) => group.name === name);
}

export function picksLayer<T>(filter: Filter<T> | undefined, layer: MapLayer): boolean {
  return !!filter && (filter.layer === undefined || namesOf(filter.layer).some((name) => isNamed(layer, name)));
}

export function picks<T extends Described>(filter: Filter<T> | undefined, item: T, layer: MapLayer): boolean {
  if (!filter || !picksLayer(filter, layer)) return false;
  if (filter.class !== undefined && !namesOf(filter.class).includes(item.class)) return false;
  if (filter.property !== undefined && (item.properties[filter.property] ?? false) === false) return false;
  const isPicked: unknown = filter.where ? filter.where(item, layer) : true;
  return mayReject(isPicked) ? refuseAsync(isPicked) : !!isPicked;
}

/** A promise is truthy, and would pick everything. The refusal stands for its own failure too. */
function refuseAsync(result: unknown): never {
  onRejection(result, () => {});
  return refuse("The where of a filter", "async", "synchronous");
}
