import { XmlElement } from "@rgrove/parse-xml";

/** The elements directly inside one, or those of them that have a name. */
export function elementsOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const isWanted = (it: unknown): it is XmlElement => it instanceof XmlElement && (!name || it.name === name);
  return parent?.children.filter(isWanted) ?? [];
}
