import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { show } from "../../assets/fields.js";
import { isPage, type LoadedFile } from "../../assets/loader.js";
import { elementsOf } from "../../assets/xml-elements.js";
import { GreenroomError, messageOf } from "../../core/error.js";
import { checkLimit } from "../limits.js";

/** The root of a Gum file, which must have that name. */
export function readXml(file: Pick<LoadedFile, "bytes" | "text">, rootName: string): XmlElement {
  checkLimit("it", "bytes in one file", file.bytes.length);
  // The asset cache has the words for these two.
  if (!file.bytes.length || isPage(file.bytes)) throw new TypeError("not a Gum file");
  const text = file.text().trim();
  let tags = 0;
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) tags++;
  checkLimit("it", "XML tags in one file", tags);
  const root = parse(text);
  checkDepth(root, 1);
  return root.name === rootName ? root : corrupt(`it holds a ${show(root.name)}, not a ${rootName}`);
}

/** Newer files have as an attribute what older ones have as an element. */
export function fieldOf(parent: XmlElement, name: string): string {
  return (parent.attributes[name] ?? elementsOf(parent, name)[0]?.text ?? "").trim();
}

function parse(text: string): XmlElement {
  try {
    return parseXml(text).root as XmlElement;
  } catch (thrown) {
    // The parser recurses, and has run out of stack.
    if (/call stack|recursion/.test(messageOf(thrown))) checkLimit("it", "levels of XML", Infinity);
    return corrupt(`the file is truncated or is not valid XML (${messageOf(thrown).split("\n")[0]})`, thrown);
  }
}

function checkDepth(element: XmlElement, depth: number): void {
  checkLimit("it", "levels of XML", depth);
  for (const child of element.children) if (child instanceof XmlElement) checkDepth(child, depth + 1);
}

function corrupt(cause: string, thrown?: unknown): never {
  throw new GreenroomError("ASSET_CORRUPT", `${cause}. Save it again from Gum.`, thrown);
}
