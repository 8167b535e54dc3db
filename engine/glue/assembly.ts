import { refuse } from "../core/validate.js";
import type { GlueValues } from "./members.js";
import type { GlueElement } from "./model.js";
import { oneOf } from "./names.js";
import type { Variables } from "./variables.js";

/** The built objects of a screen or an entity by name, with the members of lists. It has no prototype. */
export type GlueObjects = Readonly<Record<string, GlueValues | undefined>>;

/** Any class, abstract or not. */
export type ClassOf<T> = abstract new (...parameters: never[]) => T;

/** @internal What has been built for one screen or entity. */
export interface Assembly {
  readonly element: GlueElement;
  readonly objects: GlueObjects;
  readonly variables: Variables;
}

/** @internal Throws unless the object exists and is of that class. */
export function objectOf<T>({ element, objects }: Assembly, name: string, type: ClassOf<T>): T {
  const object = objects[name] ?? refuse(`The object asked of ${element.name}`, name, oneOf(Object.keys(objects)));
  if (object instanceof type) return object;
  return refuse(`The class of "${name}" in ${element.name}`, object.constructor.name, type.name);
}
