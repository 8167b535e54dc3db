import type { XmlElement } from "@rgrove/parse-xml";
import { isRaw, type Raw, show } from "../../assets/fields.js";
import { parseShallowXml } from "../../assets/shallow-xml.js";
import { elementsOf } from "../../assets/xml-elements.js";
import { GreenroomError } from "../../core/error.js";
import { checkLength, parseObject } from "../read/fields.js";

/** An animation file, a chain or a frame, in XML or in JSON. Names are those of the XML. */
export interface Part {
  /** Empty if it is left out. */
  text(name: string): string;
  children(name: "AnimationChain" | "Frame"): Part[];
}

/** The whole of an `.achx`, or of an `.achj`. Errors give the cause alone. */
export function readParts(bytes: Uint8Array, isJson: boolean): Part {
  if (isJson) {
    const root = parseObject(bytes);
    if (!Array.isArray(root.animationChains)) throw new TypeError('it has no list "animationChains"');
    return fromJson(root);
  }
  checkLength(bytes);
  const root = parseShallowXml(bytes, (cause) => {
    throw new GreenroomError("GLUE_TOO_LARGE", `${cause}.`);
  });
  if (root.name !== "AnimationChainArraySave") throw new TypeError(`its root is ${show(root.name)}`);
  return fromXml(root);
}

function fromXml(element: XmlElement): Part {
  return {
    text: (name) => elementsOf(element, name).at(-1)?.text.trim() ?? "",
    children: (name) => elementsOf(element, name).map(fromXml),
  };
}

function fromJson(raw: Raw): Part {
  const valueFor = (name: string): unknown => raw[name[0].toLowerCase() + name.slice(1)] ?? "";
  return {
    text(name) {
      const value = valueFor(name);
      return typeof value === "string" ? value : show(value);
    },
    children(name) {
      const list = valueFor(`${name}s`);
      return Array.isArray(list) ? list.filter(isRaw).map(fromJson) : [];
    },
  };
}
