import { checkLimit } from "../limits.js";
import type { Properties, PropertyValue } from "../model.js";
import { Fields, isRaw, type Raw, show } from "./fields.js";
import type { Source } from "./source.js";

/** The custom properties of any element. */
export function readProperties(holder: Fields, source: Source): Properties {
  const { properties } = holder.raw;
  // Before version 1.2, JSON had them as an object, with their types beside it.
  const list = isRaw(properties)
    ? Object.entries(properties).map(([name, value]) => {
        const type = holder.child("propertytypes").raw[name];
        return new Fields(
          { name, value, type: typeof type === "string" ? type : null },
          `property ${show(name)} of ${holder.label}`,
        );
      })
    : holder.children("properties", "property");
  return bagOf(list.map((property) => [property.string("name"), readValue(property, 0, source)]));
}

/** Later ones override earlier ones. */
export function mergeProperties(...bags: (Properties | undefined)[]): Properties {
  const filled = bags.filter((bag): bag is Properties => !!bag && Object.keys(bag).length > 0);
  return filled.length === 1 ? filled[0] : bagOf(filled.flatMap((bag) => Object.entries(bag)));
}

export function bagOf(entries: [string, PropertyValue | undefined][]): Properties {
  return Object.freeze(Object.setPrototypeOf(Object.fromEntries(entries), null));
}

/** JSON gives no types for the members of a class. So that both formats agree, colours and files there stay as written. */
function readValue(property: Fields, depth: number, source?: Source): PropertyValue {
  checkLimit("levels of nesting", depth);
  const type = property.string("type", "");
  const { value } = property.raw;
  if (type === "int" || type === "float" || type === "object") return property.number("value", 0);
  if (type === "bool") return property.boolean("value");
  if (type === "color" && source) return property.color("value") ?? "";
  if (type === "file" && source) return property.string("value", "") && source.urlOf(property.string("value"));
  if (Array.isArray(value)) {
    const items = property.children("value", "member");
    if (type === "class") return bagOf(items.map((item) => [item.string("name"), readValue(item, depth + 1)]));
    return Object.freeze(items.map((item) => readValue(item, depth + 1, source)));
  }
  if (type === "class" || isRaw(value)) return readMembers(property.child("value").raw, property.label, depth + 1);
  return typeof value === "number" || typeof value === "boolean" ? value : property.string("value", "");
}

function readMembers(members: Raw, label: string, depth: number): Properties {
  return bagOf(Object.entries(members).map(([name, value]) => [name, readValue(new Fields({ value }, label), depth)]));
}
