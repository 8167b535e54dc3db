import type { XmlElement } from "@rgrove/parse-xml";
import { booleanOf, numberOf } from "../../assets/fields.js";
import { elementsOf } from "../../assets/xml-elements.js";
import { checkLimit } from "../limits.js";
import { type Assignment, type ElementFile, type State, tidyVariable } from "../model.js";
import { fieldOf } from "./xml.js";

/** Reads the root of a `.gusx`, `.gucx` or `.gutx`. Its name and kind are the project's to give. */
export function readElement(root: XmlElement): Omit<ElementFile, "name" | "kind"> {
  const exposed = new Map<string, string>();
  const statesOf = (holder: XmlElement): Map<string, State> =>
    new Map(elementsOf(holder, "State").map((state) => [fieldOf(state, "Name"), readState(state, exposed)]));
  const loose = statesOf(root);
  // The first is the default, whatever it is called.
  const [defaults = []] = loose.values();
  const named = elementsOf(root, "Category").map(
    (category) => [tidyVariable(`${fieldOf(category, "Name")}State`), statesOf(category)] as const,
  );
  const instances = elementsOf(root, "Instance").map(
    (instance) => [fieldOf(instance, "Name"), fieldOf(instance, "BaseType")] as const,
  );
  return {
    base: fieldOf(root, "BaseType"),
    instances: new Map(instances),
    defaults,
    categories: new Map([...named, ["State", loose]]),
    exposed,
    behaviors: elementsOf(elementsOf(root, "Behaviors")[0]).map((it) => fieldOf(it, "BehaviorName")),
  };
}

function readState(state: XmlElement, exposed: Map<string, string>): State {
  const entering: Assignment[] = [];
  const plain: Assignment[] = [];
  for (const variable of elementsOf(state, "Variable")) {
    const path = tidyVariable(fieldOf(variable, "Name"));
    const alias = tidyVariable(fieldOf(variable, "ExposedAsName"));
    if (alias && path.includes(".")) exposed.set(alias, path);
    const value = readValue(elementsOf(variable, "Value")[0]);
    // An element's own "State" is only what the editor has selected.
    if (value === undefined || path === "State" || booleanOf(fieldOf(variable, "SetsValue")) === false) continue;
    const entersState = path.endsWith("State") || /(Category|State)$/.test(fieldOf(variable, "Type"));
    (entersState ? entering : plain).push({ path, value });
  }
  for (const list of elementsOf(state, "VariableList")) {
    const path = fieldOf(list, "Name");
    if (!/(^|\.)Points$/.test(path)) continue;
    const points = elementsOf(elementsOf(list, "Value")[0]);
    checkLimit("it", "points in one polygon", points.length);
    const value = points.map((point) => ({ x: numberOf(fieldOf(point, "X")), y: numberOf(fieldOf(point, "Y")) }));
    plain.push({ path, value });
  }
  return [...entering, ...plain];
}

function readValue(element: XmlElement | undefined): unknown {
  if (!element) return undefined;
  // The prefix of these attributes is the writer's to choose.
  const attribute = (name: string): string =>
    Object.entries(element.attributes).find(([key]) => key.endsWith(`:${name}`))?.[1] ?? "";
  const { text } = element;
  if (attribute("nil") === "true") return undefined;
  if (attribute("type").endsWith(":boolean")) return booleanOf(text.trim()) ?? text;
  return /:(int|long|float|double|decimal)$/.test(attribute("type")) ? (numberOf(text) ?? text) : text;
}
