import { parseXml, type XmlElement, XmlText } from "@rgrove/parse-xml";
import type { Raw } from "../../assets/fields.js";
import { elementsOf } from "../../assets/xml-elements.js";
import { checkLimit } from "../limits.js";

/** The `type` that the JSON format gives each kind of layer. */
const LAYER_TYPES: Raw = { layer: "tilelayer", objectgroup: "objectgroup", imagelayer: "imagelayer", group: "group" };

/**
 * Rewrites a TMX, TSX or TX file in the shape of Tiled's JSON format, so that one reader serves both. Nothing is checked
 * here but the XML itself. Unknown elements are dropped, as the format asks.
 */
export function fromXml(text: string): Raw {
  let tags = 0;
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) checkLimit("XML tags", ++tags);
  const root = parseXml(text).root as XmlElement;
  return { ...convert(root, 0), type: root.name };
}

function convert(element: XmlElement, depth: number): Raw {
  checkLimit("levels of nesting", depth);
  const raw: Raw = { ...element.attributes };
  const lists: Record<string, Raw[]> = {};
  const append = (key: string, item: Raw): void => {
    lists[key] ??= [];
    lists[key].push(item);
  };
  for (const child of elementsOf(element)) {
    const { name, attributes } = child;
    const inner = (): Raw => convert(child, depth + 1);
    if (element.name === "template" || (element.name === "tile" && name === "objectgroup")) {
      if (/^(object|tileset|objectgroup)$/.test(name)) raw[name] = inner();
    } else if (Object.hasOwn(LAYER_TYPES, name)) append("layers", { ...inner(), type: LAYER_TYPES[name] });
    else if (name === "tileset" || name === "tile" || name === "object") append(`${name}s`, inner());
    else if (name === "properties") raw.properties = elementsOf(child, "property").map((it) => property(it, depth));
    else if (name === "data") Object.assign(raw, layerData(child));
    else if (name === "image") Object.assign(raw, image(child));
    else if (name === "tileoffset" || name === "grid") raw[name] = attributes;
    else if (name === "animation") raw.animation = elementsOf(child, "frame").map((frame) => frame.attributes);
    else if (name === "ellipse" || name === "point" || name === "capsule") raw[name] = true;
    else if (name === "polygon" || name === "polyline") raw[name] = points(attributes.points ?? "");
    else if (name === "text") raw.text = { ...attributes, text: textOf(child) };
  }
  return Object.assign(raw, lists);
}

/** A string of several lines is the element's text, and the members of a class are properties in their turn. */
function property(element: XmlElement, depth: number): Raw {
  const { name, type, propertytype, value = textOf(element) || undefined } = element.attributes;
  const each = (items: XmlElement[]): Raw[] => items.map((item) => property(item, depth + 1));
  checkLimit("levels of nesting", depth);
  if (type === "list") return { name, type, value: each(elementsOf(element, "item")) };
  if (type !== "class") return { name, type, value };
  const members = elementsOf(element, "properties").flatMap((it) => elementsOf(it, "property"));
  return { name, type, propertytype, value: each(members) };
}

function layerData(element: XmlElement): Raw {
  const { encoding, compression } = element.attributes;
  const cells = (holder: XmlElement): unknown =>
    encoding ? textOf(holder) : elementsOf(holder, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = elementsOf(element, "chunk").map((chunk) => ({ ...chunk.attributes, data: cells(chunk) }));
  return chunks.length ? { encoding, compression, chunks } : { encoding, compression, data: cells(element) };
}

function image(element: XmlElement): Raw {
  const { source, trans, format, width } = element.attributes;
  const [data] = elementsOf(element, "data");
  const embedded = data && `data:image/${format ?? "png"};base64,${textOf(data).replace(/\s/g, "")}`;
  return { image: source || embedded, imagewidth: width, transparentcolor: trans };
}

function points(text: string): Raw[] {
  const pairs = text.split(/\s+/).filter(Boolean);
  checkLimit("points in one object", pairs.length);
  return pairs.map((pair) => {
    const [x, ...y] = pair.split(",");
    return { x, y: y.join() };
  });
}

/** Its own text, without that of stray elements inside it. */
function textOf(element: XmlElement): string {
  return element.children.map((child) => (child instanceof XmlText ? child.text : "")).join("");
}
