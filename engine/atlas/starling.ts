import { type Fields, type Raw, show } from "../assets/fields.js";
import { parseShallowXml } from "../assets/shallow-xml.js";
import { elementsOf } from "../assets/xml-elements.js";
import { fail, fieldsOf } from "./json.js";

/** Rewrites the XML of Starling and Sparrow in the shape of TexturePacker's JSON, so that one reader serves both. */
export function fromStarling(bytes: Uint8Array): Fields {
  const root = parseShallowXml(bytes, (cause) => fail(`${cause}.`));
  const fix = "Export it as JSON, or as XML for Starling or Sparrow";
  if (root.name !== "TextureAtlas") fail(`its root is ${show(root.name)}, not "TextureAtlas". ${fix}.`);
  const entries = elementsOf(root, "SubTexture").map(({ attributes }) => attributes);
  const frames = withPivots(entries).map(entryOf);
  const [first] = elementsOf(root);
  if (first && !frames.length) fail(`it has ${show(first.name)} in place of "SubTexture". ${fix}.`);
  const { imagePath, width, height, scale } = root.attributes;
  return fieldsOf({
    frames,
    meta: { isStarling: true, image: imagePath, scale, size: width && height && { w: width, h: height } },
  });
}

/** Adobe Animate writes a symbol's pivot on its first frame only. */
function withPivots(entries: readonly Record<string, string>[]): Raw[] {
  const pivots = new Map<string, Raw>();
  return entries.map((entry) => {
    const { name = "", pivotX, pivotY } = entry;
    const symbol = name.replace(/\d{4}$/, "");
    if (pivotX ?? pivotY) pivots.set(symbol, { pivotX, pivotY });
    return { ...pivots.get(symbol), ...entry };
  });
}

function entryOf(attributes: Raw): Raw {
  const it = fieldsOf(attributes, `SubTexture[${show(attributes.name ?? "")}]`);
  for (const flip of ["flipX", "flipY"]) if (it.boolean(flip)) it.refuse(flip, "false, as flipped frames are not read");
  const rotated = it.boolean("rotated");
  // Here the size is that of the rectangle in the image, and the trim is the whole picture as seen from it.
  const [w, h] = (rotated ? ["height", "width"] : ["width", "height"]).map((side) => it.number(side));
  const source = { w: it.number("frameWidth", 0) || w, h: it.number("frameHeight", 0) || h };
  const hasPivot = (it.has("pivotX") || it.has("pivotY")) && source.w > 0 && source.h > 0;
  return {
    filename: it.string("name"),
    frame: { x: it.number("x"), y: it.number("y"), w, h },
    rotated,
    spriteSourceSize: { x: 0 - it.number("frameX", 0), y: 0 - it.number("frameY", 0) },
    sourceSize: source,
    pivot: hasPivot ? { x: it.number("pivotX", 0) / source.w, y: it.number("pivotY", 0) / source.h } : undefined,
  };
}
